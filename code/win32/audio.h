// Audio output from a callback. See audio.c.
#pragma once

#include <stdint.h>

enum { AUDIO_FRAMES_PER_SECOND = 48'000 };

// Writes `frame_count` audio frames, each a left and then a right sample. Returns false if they
// are all silence. It is called on the audio thread, and must not block.
typedef bool AudioCallback(int16_t *samples, int frame_count, void *data);

// What happens after the callback has returned false for two seconds.
typedef enum {
    // The default. The stream uses no CPU time, and stays in the volume mixer.
    AUDIO_IDLE_STOP,
    // The stream keeps running. An HDMI receiver goes to standby when it stops, and then drops the
    // start of the next sound. But a running stream can keep the computer from sleeping.
    AUDIO_IDLE_PLAY_SILENCE,
    // The stream is closed, and releases the device.
    AUDIO_IDLE_CLOSE,
} AudioIdlePolicy;

// Starts the audio thread. The device is not opened before audio_wake or AUDIO_IDLE_PLAY_SILENCE.
void audio_start(AudioCallback *callback, void *data);

// Call this whenever the callback has something new to play.
void audio_wake(void);

void audio_set_idle_policy(AudioIdlePolicy policy);
