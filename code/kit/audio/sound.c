// A command buffer for audio: the game thread's side of the mixer.
#include "kit/sound.h"
#include "kit/audio/wav.h"

#include <assert.h>
#include <stdlib.h>

constexpr float MAX_VOLUME = 4;
constexpr float MAX_PITCH = 16;

void sounds_add(Sounds *sounds, Tone tone) {
    if (sounds->count < MAX_TONES) {
        sounds->tones[sounds->count++] = tone;
    }
}

void sounds_add_note(Sounds *sounds, float hertz, float seconds, float pan) {
    sounds_add(sounds, (Tone){.hertz = hertz, .seconds = seconds, .loudness = 0.5f, .pan = pan});
}

void sounds_add_impact(Sounds *sounds, float hertz, float loudness, float pan) {
    sounds_add(sounds, (Tone){hertz * 8, 0.03f, loudness, .pan = pan, .noise = true});
    sounds_add(sounds, (Tone){hertz, 0.07f, loudness, .pan = pan, .slide = -0.6f * hertz});
}

static void add_jingle(Sounds *sounds, const float notes[4], float beat_seconds) {
    for (int i = 0; i < 4; i++) {
        sounds_add(sounds, (Tone){notes[i], 0.4f, 0.35f, .delay = 0.25f + beat_seconds * (float)i});
    }
}

void sounds_add_fanfare(Sounds *sounds) {
    add_jingle(sounds, (float[]){523, 659, 784, 1047}, 0.12f); // C, E, G, C.
}

void sounds_add_defeat(Sounds *sounds) {
    add_jingle(sounds, (float[]){392, 311, 294, 262}, 0.22f); // G, E flat, D, C.
}

const Sound *sound_load(Assets *assets, const char *path) {
    static const Sound EMPTY_SOUND;
    size_t size;
    uint8_t *bytes = assets_read_temporary(assets, path, MAX_WAV_FILE_SIZE, &size);
    const Sound *sound = bytes ? wav_decode(assets, path, bytes, size) : nullptr;
    free(bytes);
    return sound ? sound : &EMPTY_SOUND;
}

// One NaN would spread to the whole mix, so it is replaced with `fallback`.
static float clamp_parameter(float value, float low, float high, float fallback) {
    return isnan(value) ? fallback : clamp(value, low, high);
}

static SoundPlayback make_playback(const Sound *sound, float volume, float pan, float pitch) {
    assert(sound && "call sound_load in on_start");
    return (SoundPlayback){sound, clamp_parameter(volume, 0, MAX_VOLUME, 0),
                           clamp_parameter(pan, -1, 1, 0),
                           clamp_parameter(pitch, 1 / MAX_PITCH, MAX_PITCH, 1)};
}

static void keep_louder(SoundPlayback *kept, SoundPlayback other) {
    if (other.volume > kept->volume) {
        *kept = other;
    }
}

static void add_command(Sounds *sounds, SoundAction action, SoundPlayback playback) {
    // SOUND_PLAY may fill only half of the buffer, so that a burst cannot displace a SOUND_STOP.
    int capacity = action == SOUND_PLAY ? MAX_SOUND_COMMANDS / 2 : MAX_SOUND_COMMANDS;
    if (sounds->command_count < capacity && playback.sound->sample_count > 0) {
        sounds->commands[sounds->command_count++] = (SoundCommand){action, playback};
    }
}

void sounds_play(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch) {
    SoundPlayback playback = make_playback(sound, volume, pan, pitch);
    for (int i = sounds->command_count - 1; i >= 0; i--) {
        SoundCommand *earlier = &sounds->commands[i];
        if (earlier->playback.sound != sound) {
            continue;
        }
        if (earlier->action != SOUND_PLAY) {
            break; // It has stopped or changed the instances before it.
        }
        if (earlier->playback.pitch == playback.pitch) {
            keep_louder(&earlier->playback, playback);
            return;
        }
    }
    add_command(sounds, SOUND_PLAY, playback);
}

void sounds_loop(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch) {
    SoundPlayback playback = make_playback(sound, volume, pan, pitch);
    LoopList *loops = &sounds->loops;
    int index = loop_list_find(loops, sound);
    if (index >= 0) {
        keep_louder(&loops->items[index], playback);
    } else if (loops->count < MAX_LOOPS && sound->sample_count > 0) {
        loops->items[loops->count++] = playback;
    }
}

void sounds_adjust(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch) {
    add_command(sounds, SOUND_ADJUST, make_playback(sound, volume, pan, pitch));
}

void sounds_stop(Sounds *sounds, const Sound *sound) {
    add_command(sounds, SOUND_STOP, make_playback(sound, 0, 0, 1));
}

void sounds_begin_tick(Sounds *sounds) {
    sounds->loops.count = 0;
}

bool mixer_submit_sounds(Mixer *mixer, Sounds *sounds, float volume) {
    // Hearing is logarithmic, so equal steps of `volume` need a curve.
    float gain = volume > 0 ? volume * volume : 0;
    mixer->sound_gain = gain;
    bool has_new_sound = false;
    for (int i = 0; i < sounds->count && gain > 0; i++) {
        Tone tone = sounds->tones[i];
        tone.loudness *= gain;
        mixer_play(mixer, tone);
        has_new_sound = true;
    }
    for (int i = 0; i < sounds->command_count; i++) {
        if (gain > 0 || sounds->commands[i].action != SOUND_PLAY) {
            mixer_send_command(mixer, sounds->commands[i]);
            has_new_sound |= sounds->commands[i].action == SOUND_PLAY;
        }
    }
    sounds->count = 0;
    sounds->command_count = 0;
    // While muted no loop plays, so that the platform can close the audio device.
    has_new_sound |= mixer_set_loops(mixer, gain > 0 ? &sounds->loops : &(LoopList){});
    return has_new_sound;
}
