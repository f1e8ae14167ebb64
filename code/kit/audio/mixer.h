// A software mixer. The game thread sends it messages through a lock-free ring buffer with a single
// producer and a single consumer, because the audio thread must never wait for a lock.
#pragma once

#include "kit/audio/sampler.h"
#include "kit/audio/synthesizer.h"

#include <stdatomic.h>

constexpr int MAX_TONES = 16;          // One more is dropped.
constexpr int MAX_PLAYING_SOUNDS = 32; // One more replaces the sound that is nearest to its end.
constexpr int MAX_LOOPS = 8;           // One more is dropped.
// A voice that has been stopped still needs its slot while it fades out.
constexpr int MAX_SOUND_VOICES = 2 * (MAX_PLAYING_SOUNDS + MAX_LOOPS);
constexpr unsigned MIXER_QUEUE_SIZE = 128; // A power of two, so that the counters may wrap around.

typedef enum { SOUND_PLAY, SOUND_ADJUST, SOUND_STOP } SoundAction;

typedef struct {
    SoundAction action;
    SoundPlayback playback;
} SoundCommand;

typedef struct {
    SoundPlayback items[MAX_LOOPS];
    int count;
} LoopList;

// Returns the index of `sound`, or -1.
int loop_list_find(const LoopList *loops, const Sound *sound);

// A tagged union.
typedef struct {
    enum { MIXER_TONE, MIXER_COMMAND, MIXER_LOOPS } type;
    union {
        Tone tone;
        SoundCommand command;
        LoopList loops;
    };
} MixerMessage;

// All zeros is a silent mixer.
typedef struct {
    // The game thread writes these.
    MixerMessage queue[MIXER_QUEUE_SIZE];
    atomic_uint write_count;
    _Atomic float sound_gain; // The master gain of sounds. That of a tone is in its loudness.
    LoopList sent_loops;

    // The audio thread writes these.
    atomic_uint read_count;
    ToneVoice tone_voices[MAX_TONES];
    int tone_voice_count;
    SoundVoice sound_voices[MAX_SOUND_VOICES];
    int sound_voice_count;
    LoopList loops;
    float ramped_sound_gain;
    float gain_reduction; // The limiter's, from 0 to 1.
} Mixer;

// For the game thread. A tone or command is dropped if the queue is full.
void mixer_play(Mixer *mixer, Tone tone);
void mixer_send_command(Mixer *mixer, SoundCommand command);
// Call it every frame: it sends only a change, and retries if the queue was full. Returns whether
// it sent any loop.
bool mixer_set_loops(Mixer *mixer, const LoopList *loops);

// For the audio thread. Writes `count` samples, and returns false if no voice was playing.
bool mixer_mix(Mixer *mixer, Sample *samples, int count);
