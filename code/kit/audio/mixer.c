// Audio mixing: a lock-free ring buffer of messages, voice allocation, and a peak limiter.
#include "kit/audio/mixer.h"

#include <assert.h>

constexpr int BLOCK_SAMPLES = 256;
constexpr float LIMITER_RELEASE_SAMPLES = 0.25f * (float)SAMPLES_PER_SECOND;

int loop_list_find(const LoopList *loops, const Sound *sound) {
    for (int i = 0; i < loops->count; i++) {
        if (loops->items[i].sound == sound) {
            return i;
        }
    }
    return -1;
}

// The game thread.

static bool push_message(Mixer *mixer, MixerMessage message) {
    unsigned write_count = mixer->write_count;
    if (write_count - mixer->read_count == MIXER_QUEUE_SIZE) {
        return false;
    }
    mixer->queue[write_count % MIXER_QUEUE_SIZE] = message;
    mixer->write_count = write_count + 1; // This atomic store publishes the message.
    return true;
}

void mixer_play(Mixer *mixer, Tone tone) {
    // A duration of 0 would divide by zero, and the NaN would spread to the whole mix.
    if (tone.seconds > 0) {
        push_message(mixer, (MixerMessage){MIXER_TONE, .tone = tone});
    }
}

void mixer_send_command(Mixer *mixer, SoundCommand command) {
    push_message(mixer, (MixerMessage){MIXER_COMMAND, .command = command});
}

static bool are_loops_equal(const LoopList *a, const LoopList *b) {
    bool equal = a->count == b->count;
    for (int i = 0; equal && i < a->count; i++) {
        SoundPlayback x = a->items[i];
        SoundPlayback y = b->items[i];
        equal = x.sound == y.sound && x.volume == y.volume && x.pan == y.pan && x.pitch == y.pitch;
    }
    return equal;
}

bool mixer_set_loops(Mixer *mixer, const LoopList *loops) {
    if (are_loops_equal(loops, &mixer->sent_loops) ||
        !push_message(mixer, (MixerMessage){MIXER_LOOPS, .loops = *loops})) {
        return false;
    }
    mixer->sent_loops = *loops;
    return loops->count > 0;
}

// The audio thread.

static void start_voice(Mixer *mixer, SoundPlayback playback, bool is_looping) {
    assert(playback.sound->sample_count > 0);
    if (mixer->sound_voice_count < MAX_SOUND_VOICES) {
        mixer->sound_voices[mixer->sound_voice_count++] = sound_voice_start(playback, is_looping);
    }
}

// Voice stealing: at the limit, stop the sound that loses least by it. A loop is never stolen.
static void steal_voice_if_full(Mixer *mixer) {
    SoundVoice *shortest = nullptr;
    int playing_count = 0;
    for (int i = 0; i < mixer->sound_voice_count; i++) {
        SoundVoice *voice = &mixer->sound_voices[i];
        if (!voice->is_looping && !voice->is_stopping) {
            playing_count++;
            if (!shortest ||
                sound_voice_get_remaining(voice) < sound_voice_get_remaining(shortest)) {
                shortest = voice;
            }
        }
    }
    if (playing_count == MAX_PLAYING_SOUNDS) {
        sound_voice_stop(shortest);
    }
}

static void run_command(Mixer *mixer, SoundCommand command) {
    if (command.action == SOUND_PLAY) {
        if (mixer->sound_voice_count < MAX_SOUND_VOICES) {
            steal_voice_if_full(mixer);
            start_voice(mixer, command.playback, false);
        }
        return;
    }
    for (int i = 0; i < mixer->sound_voice_count; i++) {
        SoundVoice *voice = &mixer->sound_voices[i];
        if (voice->sound != command.playback.sound || voice->is_stopping) {
            continue;
        }
        if (command.action == SOUND_STOP) {
            sound_voice_stop(voice);
        } else if (!voice->is_looping) {
            sound_voice_adjust(voice, command.playback);
        }
    }
}

static void read_messages(Mixer *mixer) {
    for (; mixer->read_count != mixer->write_count; mixer->read_count++) {
        const MixerMessage *message = &mixer->queue[mixer->read_count % MIXER_QUEUE_SIZE];
        switch (message->type) {
        case MIXER_TONE:
            if (mixer->tone_voice_count < MAX_TONES) {
                mixer->tone_voices[mixer->tone_voice_count++] = (ToneVoice){message->tone};
            }
            break;
        case MIXER_COMMAND:
            run_command(mixer, message->command);
            break;
        case MIXER_LOOPS:
            mixer->loops = message->loops;
            break;
        }
    }
}

// Makes the looping voices match `mixer->loops`.
static void update_loops(Mixer *mixer) {
    bool has_voice[MAX_LOOPS] = {};
    for (int i = 0; i < mixer->sound_voice_count; i++) {
        SoundVoice *voice = &mixer->sound_voices[i];
        if (!voice->is_looping || voice->is_stopping) {
            continue;
        }
        int index = loop_list_find(&mixer->loops, voice->sound);
        if (index < 0) {
            sound_voice_stop(voice);
        } else {
            sound_voice_adjust(voice, mixer->loops.items[index]);
            has_voice[index] = true;
        }
    }
    for (int i = 0; i < mixer->loops.count; i++) {
        if (!has_voice[i]) {
            start_voice(mixer, mixer->loops.items[i], true);
        }
    }
}

static void mix_sounds(Mixer *mixer, Stereo *block, int count) {
    int kept_count = 0;
    for (int i = 0; i < mixer->sound_voice_count; i++) {
        if (sound_voice_mix(&mixer->sound_voices[i], block, count)) {
            mixer->sound_voices[kept_count++] = mixer->sound_voices[i];
        }
    }
    mixer->sound_voice_count = kept_count;
    constexpr float MAX_GAIN_STEP = 1.0f / RAMP_SAMPLES;
    float target_gain = mixer->sound_gain;
    float gain = mixer->ramped_sound_gain;
    for (int i = 0; i < count; i++) {
        gain = clamp(target_gain, gain - MAX_GAIN_STEP, gain + MAX_GAIN_STEP);
        block[i] = (Stereo){block[i].left * gain, block[i].right * gain};
    }
    mixer->ramped_sound_gain = gain;
}

// Soft clipping: nearly linear for small values, and never beyond -1 or 1. The harmonics that it
// adds suit synthesized tones. They would distort recorded music, which does not pass through it.
static float soft_clip(float value) {
    return value / sqrtf(1 + value * value);
}

static void mix_tones(Mixer *mixer, Stereo *block, int count) {
    for (int i = 0; i < count && mixer->tone_voice_count > 0; i++) {
        Stereo sum = {};
        for (int j = 0; j < mixer->tone_voice_count; j++) {
            float value = tone_voice_advance(&mixer->tone_voices[j]);
            Stereo pan = get_pan_gains(mixer->tone_voices[j].tone.pan);
            sum.left += value * pan.left;
            sum.right += value * pan.right;
        }
        block[i].left += soft_clip(sum.left) * INT16_MAX;
        block[i].right += soft_clip(sum.right) * INT16_MAX;
    }
    int voice_count = mixer->tone_voice_count;
    assert(voice_count >= 0 && voice_count <= MAX_TONES);
    for (int i = voice_count - 1; i >= 0; i--) {
        if (tone_voice_is_finished(&mixer->tone_voices[i])) {
            mixer->tone_voices[i] = mixer->tone_voices[--voice_count];
        }
    }
    mixer->tone_voice_count = voice_count;
}

// A peak limiter. It lowers the gain at once when a sample would overflow 16 bits, and restores it
// slowly, so that a loud mix keeps its waveform. Below that level it changes nothing.
static Sample limit_sample(Mixer *mixer, Stereo value) {
    float gain = clamp(1 - mixer->gain_reduction + 1 / LIMITER_RELEASE_SAMPLES, 0, 1);
    float peak = fabsf(value.left) > fabsf(value.right) ? fabsf(value.left) : fabsf(value.right);
    if (peak * gain > INT16_MAX) {
        gain = INT16_MAX / peak;
    }
    mixer->gain_reduction = 1 - gain;
    return (Sample){(int16_t)(value.left * gain), (int16_t)(value.right * gain)};
}

bool mixer_mix(Mixer *mixer, Sample *samples, int count) {
    bool had_sound_voices = mixer->sound_voice_count > 0;
    read_messages(mixer);
    update_loops(mixer);
    if (!had_sound_voices) {
        mixer->ramped_sound_gain = mixer->sound_gain; // A ramp would soften the first attack.
    }
    bool is_playing = mixer->tone_voice_count > 0 || mixer->sound_voice_count > 0;
    for (int start = 0; start < count; start += BLOCK_SAMPLES) {
        int block_count = min_int(count - start, BLOCK_SAMPLES);
        Stereo block[BLOCK_SAMPLES] = {};
        mix_sounds(mixer, block, block_count);
        mix_tones(mixer, block, block_count);
        for (int i = 0; i < block_count; i++) {
            samples[start + i] = limit_sample(mixer, block[i]);
        }
    }
    return is_playing;
}
