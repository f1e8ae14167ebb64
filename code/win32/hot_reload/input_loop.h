// Looped input playback (F5), and freezing (F6) and single-stepping (F7) the game.
#pragma once

#include "platform.h"

typedef struct {
    Input *input;        // What the game should be given for this frame.
    bool restored_state; // The state has just been overwritten with the snapshot.
    const char *status;  // For the title bar, or nullptr if it has not changed.
} InputLoopResult;

InputLoopResult input_loop_update(Input *input, void *state, size_t state_size);
bool input_loop_is_playing(void);
// For when the snapshot's layout no longer matches the code.
void input_loop_stop(void);
