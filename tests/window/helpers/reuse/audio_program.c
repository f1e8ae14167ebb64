// Plays a 480 Hz square wave for a minute, with only audio.c.
#include "audio.h"

#include <windows.h>

static bool generate_square_wave(int16_t *samples, int frame_count, void *data) {
    enum { PERIOD_FRAMES = AUDIO_FRAMES_PER_SECOND / 480, AMPLITUDE = 3000 };
    int *phase = data;
    for (int i = 0; i < 2 * frame_count; i += 2) {
        *phase = (*phase + 1) % PERIOD_FRAMES;
        samples[i] = samples[i + 1] = *phase < PERIOD_FRAMES / 2 ? AMPLITUDE : -AMPLITUDE;
    }
    return true;
}

int main(void) {
    static int phase;
    audio_start(generate_square_wave, &phase);
    audio_wake();
    Sleep(60'000);
}
