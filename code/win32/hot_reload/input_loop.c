// Looped input playback. The game is deterministic, so a snapshot of its state and a recording of
// each frame's input are enough to repeat a stretch of play while its code is edited.
#include "win32/hot_reload/input_loop.h"
#include "kit/base.h"
#include "kit/input.h"

#include <stdlib.h>
#include <string.h>

constexpr int MAX_RECORDED_FRAMES = 20'000;

static enum { MODE_OFF, MODE_RECORDING, MODE_PLAYING } mode;
static bool is_frozen;
static void *snapshot;
static Input *recorded_frames;
static int frame_count, frame_index;

// The game clears a key's changes only when it ticks, so a frozen game would leave the press set.
static bool consume_press(Input *input, int key) {
    bool pressed = just_pressed(input, key);
    input->buttons[key].changes = 0;
    return pressed;
}

static void start_recording(const void *state, size_t state_size) {
    free(snapshot);
    snapshot = malloc(state_size);
    if (!recorded_frames) {
        recorded_frames = malloc(MAX_RECORDED_FRAMES * sizeof *recorded_frames);
    }
    if (snapshot && recorded_frames) {
        memcpy(snapshot, state, state_size);
        frame_count = 0;
        mode = MODE_RECORDING;
    }
}

// Returns the new mode's text for the title bar.
static const char *advance_mode(const void *state, size_t state_size) {
    static const char *const STATUS[] = {[MODE_OFF] = "running",
                                         [MODE_RECORDING] = "recording; F5 loops it",
                                         [MODE_PLAYING] = "looping; F5 ends it"};
    if (mode == MODE_OFF) {
        start_recording(state, state_size);
    } else {
        mode = mode == MODE_RECORDING && frame_count > 0 ? MODE_PLAYING : MODE_OFF;
        frame_index = frame_count; // So that playback begins by restoring the snapshot.
    }
    return STATUS[mode];
}

static InputLoopResult play_frame(InputLoopResult result, void *state, size_t state_size) {
    static Input copy; // The game modifies the input that it is given.
    if (frame_index == frame_count) {
        memcpy(state, snapshot, state_size);
        result.restored_state = true;
        frame_index = 0;
    }
    copy = recorded_frames[frame_index++];
    result.input = &copy;
    return result;
}

bool input_loop_is_playing(void) {
    return mode == MODE_PLAYING;
}

void input_loop_stop(void) {
    mode = MODE_OFF;
}

InputLoopResult input_loop_update(Input *input, void *state, size_t state_size) {
    InputLoopResult result = {.input = input};
    // Switching to the editor must not pause the game.
    input->interrupted = false;
    input->focused = true;
    bool is_step = consume_press(input, KEY_F7);
    if (consume_press(input, KEY_F6) || (is_step && !is_frozen)) {
        is_frozen = !is_frozen;
        result.status = is_frozen ? "frozen; F7 steps, F6 resumes" : "running";
    }
    if (is_frozen) {
        input->microseconds = is_step ? ONE_TICK_MICROSECONDS : 0;
    }
    bool is_full = mode == MODE_RECORDING && frame_count == MAX_RECORDED_FRAMES;
    if (consume_press(input, KEY_F5) || is_full) {
        result.status = advance_mode(state, state_size);
    }
    if (mode == MODE_RECORDING && input->microseconds > 0) {
        recorded_frames[frame_count++] = *input;
    } else if (mode == MODE_PLAYING) {
        input_clear_events(input);
        if (input->microseconds > 0) {
            result = play_frame(result, state, state_size);
        }
    }
    return result;
}
