// The programs that the game is measured against: reference.exe KIND WIDTH HEIGHT.
//   empty   a window that waits
//   full    two paddles and a ball at 60 Hz, cleared and presented whole
//   moved   the same, touching only the pixels that they leave and enter
#include <windows.h>

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BACKDROP = 0x102030, INK = 0xFFC040, THINGS = 3 };

static int width, height;
static uint32_t *pixels;
static HDC bitmap_context;

static void fill(RECT rect, uint32_t color) {
    uint32_t *first = pixels + rect.top * width + rect.left;
    for (int x = 0; x < rect.right - rect.left; x++) {
        first[x] = color;
    }
    for (int y = 1; y < rect.bottom - rect.top; y++) {
        memcpy(first + y * width, first, (size_t)(rect.right - rect.left) * sizeof *first);
    }
}

static int bounce(int distance, int room) {
    return abs(distance % (2 * room) - room);
}

static RECT place(int thing, int frame) {
    int size = width / 96;
    if (thing == 2) {
        int x = bounce(frame * size, width - size);
        int y = bounce(frame * size / 2, height - size);
        return (RECT){x, y, x + size, y + size};
    }
    int x = thing == 0 ? size * 6 : width - size * 8;
    int y = bounce(frame * (6 + 3 * thing), height - size * 12);
    return (RECT){x, y, x + size * 5 / 2, y + size * 12};
}

static void draw(HDC context, int frame, BOOL whole) {
    RECT parts[THINGS] = {{0, 0, width, height}};
    int count = whole ? 1 : THINGS;
    for (int thing = 0; thing < count; thing++) {
        RECT before = place(thing, frame - 1);
        RECT now = place(thing, frame);
        fill(whole ? parts[0] : before, BACKDROP);
        if (!whole) {
            UnionRect(&parts[thing], &before, &now);
        }
    }
    for (int thing = 0; thing < THINGS; thing++) {
        fill(place(thing, frame), INK);
    }
    for (const RECT *part = parts; part < parts + count; part++) {
        BitBlt(context, part->left, part->top, part->right - part->left, part->bottom - part->top,
               bitmap_context, part->left, part->top, SRCCOPY);
    }
    GdiFlush();
}

// In a timer's units of 100 ns.
static int64_t now(void) {
    LARGE_INTEGER counter;
    LARGE_INTEGER frequency;
    QueryPerformanceCounter(&counter);
    QueryPerformanceFrequency(&frequency);
    return (int64_t)((double)counter.QuadPart * 1e7 / (double)frequency.QuadPart);
}

static void animate(HWND window, BOOL whole) {
    const int64_t period = 10000000 / 60;
    BITMAPINFO format = {{sizeof format.bmiHeader, width, -height, 1, 32, BI_RGB}};
    bitmap_context = CreateCompatibleDC(NULL);
    SelectObject(bitmap_context,
                 CreateDIBSection(NULL, &format, DIB_RGB_COLORS, (void **)&pixels, NULL, 0));
    HDC context = GetDC(window);
    HANDLE timer = CreateWaitableTimerW(NULL, FALSE, NULL);
    for (int frame = 1; IsWindow(window); frame++) {
        draw(context, frame, whole || frame == 1);
        LARGE_INTEGER due = {.QuadPart = now() % period - period};
        SetWaitableTimer(timer, &due, 0, NULL, NULL, FALSE);
        while (MsgWaitForMultipleObjects(1, &timer, FALSE, INFINITE, QS_ALLINPUT) !=
               WAIT_OBJECT_0) {
            for (MSG message; PeekMessageW(&message, NULL, 0, 0, PM_REMOVE);) {
                DispatchMessageW(&message);
            }
        }
    }
}

int main(int count, char **words) {
    if (count != 4) {
        return 2;
    }
    width = (int)strtol(words[2], NULL, 10);
    height = (int)strtol(words[3], NULL, 10);
    WNDCLASSW window_class = {.lpfnWndProc = DefWindowProcW,
                              .hCursor = LoadCursor(NULL, IDC_ARROW),
                              .hbrBackground = CreateSolidBrush(RGB(16, 32, 48)),
                              .lpszClassName = L"Reference"};
    RegisterClassW(&window_class);
    RECT outer = {0, 0, width, height};
    AdjustWindowRect(&outer, WS_OVERLAPPEDWINDOW, FALSE);
    HWND window =
        CreateWindowW(L"Reference", L"Pong reference", WS_OVERLAPPEDWINDOW | WS_VISIBLE, 0, 0,
                      outer.right - outer.left, outer.bottom - outer.top, NULL, NULL, NULL, NULL);
    if (strcmp(words[1], "empty") != 0) {
        animate(window, strcmp(words[1], "full") == 0);
    }
    for (MSG message; IsWindow(window) && GetMessageW(&message, NULL, 0, 0);) {
        DispatchMessageW(&message);
    }
}
