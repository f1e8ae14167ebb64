// Audio for a game: synthesized tones and WAV files. During a tick the game records requests in a
// command buffer, Sounds. After the frame's ticks, the runtime submits them to the mixer.
#pragma once

#include "kit/assets.h"
#include "kit/audio/mixer.h"

constexpr size_t MAX_WAV_FILE_SIZE = 256 << 20; // In bytes: 23 minutes of 16-bit stereo at 48 kHz.
constexpr int MAX_SOUND_COMMANDS = 2 * MAX_PLAYING_SOUNDS;

// The requests of one frame. Requests that do not fit are dropped.
typedef struct {
    Tone tones[MAX_TONES];
    int count; // Of tones.
    SoundCommand commands[MAX_SOUND_COMMANDS];
    int command_count;
    LoopList loops; // As of the latest tick.
} Sounds;

// Tones. `pan` is from -1, left, to 1, right.

void sounds_add(Sounds *sounds, Tone tone);
void sounds_add_note(Sounds *sounds, float hertz, float seconds, float pan);
// A knock: about 100 hertz for something heavy, and 300 for something light.
void sounds_add_impact(Sounds *sounds, float hertz, float loudness, float pan);
void sounds_add_fanfare(Sounds *sounds);
void sounds_add_defeat(Sounds *sounds);

// WAV files. A `volume`, `pan` and `pitch` of 1, 0 and 1 play the file unchanged. `volume` is a
// linear gain from 0 to 4. `pitch` is a speed from 1/16 to 16, where 2 is an octave higher.

// Call it in on_start, and keep the result in a static variable. It never returns nullptr: after a
// failure it sets `assets->error` and returns an empty sound.
const Sound *sound_load(Assets *assets, const char *path);

// Plays `sound` once. Identical sounds that start together would only add up to one very loud one,
// so of a frame's calls with the same `sound` and `pitch`, the loudest is played.
void sounds_play(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch);

// Loops `sound` for as long as this is called in every tick, with the latest parameters. This is an
// immediate-mode API, like the widgets: there is no handle to keep in the State, so the right music
// plays after a hot reload too. Of a tick's calls with the same `sound`, the loudest is played.
void sounds_loop(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch);

// Changes every instance of `sound` that sounds_play has started.
void sounds_adjust(Sounds *sounds, const Sound *sound, float volume, float pan, float pitch);

// Stops every instance of `sound`. A loop that is still requested restarts from its beginning.
void sounds_stop(Sounds *sounds, const Sound *sound);

// For the runtime.

// Call it before each tick.
void sounds_begin_tick(Sounds *sounds);

// Submits and clears a frame's requests, at a master `volume` from 0 to 1. Returns whether the
// mixer has anything new to play.
bool mixer_submit_sounds(Mixer *mixer, Sounds *sounds, float volume);
