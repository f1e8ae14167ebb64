// The platform layer's interface: the whole boundary between the game and the operating system,
// and the first file to read. A platform layer owns the window and the memory, and calls
// game_simulate once a frame. The game reaches the system only through the function table in
// Platform, so the same game also runs without a window, in the tests.
#pragma once

#include "input.h"

#include <stddef.h>
#include <stdint.h>

enum { MICROSECONDS_PER_SECOND = 1000000, SAMPLES_PER_SECOND = 48000 };

// In pixels. The right and bottom edges are one past the last pixel.
typedef struct {
    int left, top, right, bottom;
} Rect;

enum { MAX_FRAME_SIDE = 16384, MAX_DIRTY_RECTS = 48 };

typedef struct {
    uint32_t *pixels; // 0xRRGGBB, row after row from the top left.
    int width, height;
    bool pixels_valid; // The pixels are as the previous frame left them. The platform clears this.
    // What the platform copies to the window: everything, unless the game narrows it. No overlaps.
    Rect dirty_rects[MAX_DIRTY_RECTS];
    int dirty_rect_count;
} Framebuffer;

static inline void frame_mark_all_dirty(Framebuffer *frame) {
    frame->dirty_rects[0] = (Rect){0, 0, frame->width, frame->height};
    frame->dirty_rect_count = 1;
}

// One sample of 16-bit stereo PCM audio.
typedef struct {
    int16_t left, right;
} Sample;

// The window's bounds when it is neither maximized nor fullscreen. A width of 0 means unset.
typedef struct {
    int x, y, width, height, maximized;
} WindowPlacement;

typedef enum {
    FILE_OK,
    FILE_MISSING,
    FILE_TOO_LARGE,
    FILE_DENIED,
    FILE_IN_USE, // Another program has it open or locked. A retry may succeed.
    FILE_ALREADY_EXISTS,
    FILE_BAD_NAME,
    FILE_IS_DIRECTORY,
    FILE_FAILED
} FileResult;
enum { MAX_PATH_SIZE = 1024 };

typedef struct {
    const char *name;
    int64_t size;
    int year, month, day; // Of the last write, in local time.
} FileInfo;

typedef void FileVisitor(const FileInfo *file, void *data);

// An IPv4 address, as in 0x7F000001 for 127.0.0.1, and a UDP port.
typedef struct {
    uint32_t host;
    uint16_t port;
} Address;

// Every address that begins with 127 means this machine.
static inline bool is_loopback(uint32_t host) {
    return host >> 24 == 127;
}

// One network adapter.
typedef struct {
    uint32_t host;           // This machine's address on that network.
    uint32_t broadcast_host; // Reaches every machine on that network.
} NetworkInterface;

enum { MAX_INTERFACES = 64 };

typedef struct {
    Address address; // To bind. Host 0 is every local address, and port 0 is any free port.
    // open_socket fills in the rest.
    uint64_t handle;
    NetworkInterface interfaces[MAX_INTERFACES]; // The default route's is first.
    int interface_count;                         // At least 1: loopback, if there is no other.
} Socket;

// The two ends of a packet. To reply from the address that a packet was sent to, pass its Route
// from receive_packet to send_packet.
typedef struct {
    Address remote;
    uint32_t local_host; // 0 lets the operating system choose.
} Route;

typedef enum {
    SOCKET_OK,
    SOCKET_PORT_IN_USE,
    SOCKET_ACCESS_DENIED,
    SOCKET_ADDRESS_NOT_LOCAL,
    SOCKET_FAILED
} SocketResult;

enum { EXIT_STATUS_ERROR = 2 };

typedef struct Platform {
    // From the platform to the game. Paths and text are UTF-8 throughout.
    void *memory;                              // game_memory_size() bytes, zeroed at the start.
    uint64_t seed;                             // For the game's random number generator.
    char data_directory[MAX_PATH_SIZE];        // For saved files, or "" to save nothing.
    char saved_games_directory[MAX_PATH_SIZE]; // Its parent, or "" if --data has chosen it.
    char program_directory[MAX_PATH_SIZE];     // Where the exe is.

    // From the game to the platform. Zero is always a safe value.
    char name[64];             // For the title bar and messages. The default is the exe's name.
    int width, height;         // Of the window's client area, or 0 for the default.
    WindowPlacement placement; // The game sets it at the start, and the platform at the end.
    bool fullscreen;
    bool playing;       // Hide an idle mouse pointer, and keep the display on.
    bool is_idle;       // No frame is needed until there is input.
    bool muted;         // No sound will be played, so the audio device may sleep.
    bool has_new_sound; // This frame has given game_mix something to play.
    bool quit;          // The platform sets this too.
    char message[2048]; // Why game_start or game_stop returned false: help, or an error.
    int exit_status;    // 0 after help, or EXIT_STATUS_ERROR. With `quit`, that shows `message`.

    struct Storage *storage; // The kit's write queue. It is here so that it outlives a hot reload.

    // Files. Any thread may call these. None of them retries.
    // After FILE_TOO_LARGE, `*size` is the size of the file.
    FileResult (*read_file)(const char *path, void *bytes, size_t capacity, size_t *size);
    // An atomic write, through a temporary file named PATH.new. Creates missing directories.
    FileResult (*write_file)(const char *path, const void *bytes, size_t size);
    FileResult (*move_file)(const char *from, const char *to); // Never replaces a file.
    FileResult (*delete_file)(const char *path);
    FileResult (*list_files)(const char *directory, FileVisitor *visit, void *data);
    // Creates and holds an exclusive lock file, and missing directories, or returns FILE_IN_USE at
    // once. The operating system releases it if the process dies. unlock_file deletes the file.
    FileResult (*lock_file)(const char *path, intptr_t *lock);
    void (*unlock_file)(const char *path, intptr_t lock);

    // With no text on the clipboard, or more than `capacity`, this gives false and "".
    bool (*read_clipboard)(char *text, size_t capacity);
    bool (*write_clipboard)(const char *text);

    // Threads. A platform that has none makes the call before it returns.
    void (*wake_worker)(struct Platform *platform); // Calls game_think on the one worker thread.
    void (*start_thread)(void (*function)(void *data), void *data); // For blocking I/O.
    void (*sleep)(int milliseconds);

    void *(*allocate_memory)(size_t size); // Zeroed, and never freed. Exits if there is none.
    int64_t (*get_microseconds)(void);     // A monotonic clock, for profiling only.

    // Non-blocking UDP, or nullptr if there is no network. A packet may be lost, duplicated or
    // reordered. A socket on a loopback address sends only to loopback addresses.
    SocketResult (*open_socket)(Socket *socket);
    void (*send_packet)(const Socket *socket, Route route, const void *bytes, size_t size);
    // Returns the size, or 0 if none has arrived. It skips packets that are empty or too large.
    size_t (*receive_packet)(const Socket *socket, Route *route, void *bytes, size_t capacity);
    void (*close_socket)(const Socket *socket);
} Platform;

// The platform defines these two by name, so that their callers need no Platform.

// Writes `text` and a newline to standard error, flushed, and on Windows to the debugger.
void write_log_line(const char *text);

// Returns the length in bytes, or 0 if `units` is not valid UTF-16 or the result does not fit.
size_t utf16_to_utf8(const uint16_t *units, size_t count, char *text, size_t capacity);

// Also by name, so that only a program that loads an image links a decoder. Decodes a PNG file of
// `width` by `height` pixels to 0xAARRGGBB, not premultiplied. Returns an error message or nullptr.
const char *decode_png(const void *bytes, size_t size, int width, int height, uint32_t *pixels);

// The game defines the rest.

size_t game_memory_size(void);

// Called once, first, with the command-line arguments. After false, show the message and exit.
bool game_start(Platform *platform, int argument_count, char **arguments);

// Advances the game by input->microseconds, and draws a frame.
void game_simulate(Platform *platform, Input *input, Framebuffer *frame);

// Called before exiting. After false, something was not saved: show the message.
bool game_stop(Platform *platform);

// Writes the next `count` samples. Returns false if they are all silence.
// The platform may call this from its audio thread, at any time.
bool game_mix(Platform *platform, Sample *samples, int count);

// Work that takes longer than a frame. It runs on the worker thread, after wake_worker.
void game_think(Platform *platform);

// Writes the state as one line of text, for tests.
void game_describe(const Platform *platform, char *text, size_t size);
