// Decodes any bytes as a WAV file. The result must be an error that names the file, or a sound that
// the mixer can play and loop at the lowest and highest pitch.
#include "kit/audio/wav.h"
#include "kit/sound.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    static Assets assets = {nullptr, {malloc}};
    arena_reset(&assets.arena);
    assets.error[0] = '\0';
    const Sound *sound = wav_decode(&assets, "any.wav", bytes, size);
    assert(sound ? !assets.error[0] : strncmp(assets.error, "any.wav: ", 9) == 0);
    if (sound) {
        assert(sound->sample_count > 0 && (size_t)sound->sample_count < size);
        Mixer mixer = {};
        Sounds sounds = {};
        sounds_play(&sounds, sound, 4, -1, 0);
        sounds_play(&sounds, sound, 4, 1, 16);
        sounds_loop(&sounds, sound, 1, 0, 16);
        mixer_submit_sounds(&mixer, &sounds, 1);
        Sample samples[64];
        bool is_playing = mixer_mix(&mixer, samples, 64);
        assert(is_playing);
    }
    return 0;
}
