// Prints the microseconds that 31 frames take, with only frame_pacing.c.
#include "frame_pacing.h"

#include <stdio.h>
#include <windows.h>

int main(void) {
    frame_pacing_init();
    int64_t start_time = get_monotonic_microseconds();
    for (int frame_count = 0; frame_count < 31;) {
        frame_count += frame_pacing_wait(GetDesktopWindow());
        for (MSG message; PeekMessageW(&message, nullptr, 0, 0, PM_REMOVE);) {
            DispatchMessageW(&message);
        }
    }
    printf("%d\n", (int)(get_monotonic_microseconds() - start_time));
}
