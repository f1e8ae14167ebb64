// The WAV decoder, on files that other programs wrote (tests/sounds/make.sh) and on damaged ones.
#include "check.h"
#include "headless/headless.h"
#include "kit/audio/wav.h"
#include "kit/sound.h"

#include <stdlib.h>
#include <string.h>

// The offsets in sox-s16.wav, which has the minimal 44-byte header.
enum {
    RIFF_SIZE_OFFSET = 4,
    FORMAT_CHUNK_OFFSET = 12,
    CHANNEL_COUNT_OFFSET = 22,
    SAMPLE_RATE_OFFSET = 24,
    FRAME_SIZE_OFFSET = 32,
    BIT_DEPTH_OFFSET = 34,
    DATA_CHUNK_OFFSET = 36,
    DATA_SIZE_OFFSET = 40
};

typedef struct {
    uint8_t bytes[4096];
    size_t size;
} File;

static Platform platform;
static Assets assets = {&platform, {malloc}};

static void reset_assets() {
    files_init(&platform);
    platform.program_directory[0] = '\0';
    arena_reset(&assets.arena);
    assets.error[0] = '\0';
}

static File read_fixture(const char *path) {
    reset_assets();
    File file = {};
    CHECK(platform.read_file(path, file.bytes, sizeof file.bytes, &file.size) == FILE_OK);
    return file;
}

static File patch_file(File file, size_t offset, uint32_t value, size_t size) {
    memcpy(file.bytes + offset, &value, size);
    return file;
}

static File insert_bytes(File file, size_t offset, const void *bytes, size_t size) {
    memmove(file.bytes + offset + size, file.bytes + offset, file.size - offset);
    memcpy(file.bytes + offset, bytes, size);
    file.size += size;
    return file;
}

// From a heap copy of the exact size, so that the sanitizer sees any read past the end.
static const Sound *decode_file(File file) {
    reset_assets();
    uint8_t *copy = malloc(file.size + (file.size == 0));
    memcpy(copy, file.bytes, file.size);
    const Sound *sound = wav_decode(&assets, "x.wav", copy, file.size);
    free(copy);
    return sound;
}

static bool is_expected_sine(const Sound *sound, int sample_rate, bool is_stereo, int tolerance) {
    bool matches =
        sound && sound->sample_rate == sample_rate && sound->sample_count == sample_rate / 100;
    for (int i = 0; matches && i < sound->sample_count; i++) {
        double angle = 2 * acos(-1) * 500 * i / sample_rate;
        matches = fabs(sound->samples[i].left - 16384 * sin(angle)) <= tolerance &&
                  fabs(sound->samples[i].right - 16384 * sin(angle * (1 + is_stereo))) <= tolerance;
    }
    return matches;
}

static bool is_rejected(File file, const char *expected_cause) {
    return !decode_file(file) && strncmp(assets.error, "x.wav: ", 7) == 0 &&
           strstr(assets.error, expected_cause);
}

TEST(wav_files_from_sox_ffmpeg_and_libsndfile_decode_to_the_same_wave) {
    const char *const STEREO_PATHS[] = {
        "tests/sounds/sox-s16.wav",     "tests/sounds/sox-s32.wav",
        "tests/sounds/sox-f32.wav",     "tests/sounds/sox-pipe.wav",
        "tests/sounds/ffmpeg-f64.wav",  "tests/sounds/ffmpeg-s24-metadata.wav",
        "tests/sounds/ffmpeg-pipe.wav", "tests/sounds/sndfile-s24-extensible.wav"};
    reset_assets();
    for (size_t i = 0; i < sizeof STEREO_PATHS / sizeof *STEREO_PATHS; i++) {
        if (!CHECK(is_expected_sine(sound_load(&assets, STEREO_PATHS[i]), 8000, true, 1))) {
            printf("  in %s\n", STEREO_PATHS[i]);
        }
    }
    CHECK(is_expected_sine(sound_load(&assets, "tests/sounds/sox-s24-mono.wav"), 96000, false, 1));
    CHECK(is_expected_sine(sound_load(&assets, "tests/sounds/sox-u8-mono-odd-size.wav"), 44100,
                           false, 129));
    CHECK(assets.error[0] == '\0');
}

TEST(wav_chunks_may_be_padded_unpadded_reordered_or_of_unknown_size) {
    File file = read_fixture("tests/sounds/sox-s16.wav");
    File format_last = file;
    size_t format_size = DATA_CHUNK_OFFSET - FORMAT_CHUNK_OFFSET;
    memcpy(format_last.bytes + FORMAT_CHUNK_OFFSET, "JUNK", 4);
    const File variants[] = {
        insert_bytes(file, DATA_CHUNK_OFFSET, "note\3\0\0\0abc\0", 12),
        insert_bytes(file, DATA_CHUNK_OFFSET, "note\3\0\0\0abc", 11),
        insert_bytes(file, file.size, "id3 \4\0\0\0abcd", 12),
        insert_bytes(format_last, file.size, file.bytes + FORMAT_CHUNK_OFFSET, format_size),
        patch_file(patch_file(file, RIFF_SIZE_OFFSET, 0, 4), DATA_SIZE_OFFSET, 0, 4),
        patch_file(patch_file(file, RIFF_SIZE_OFFSET, 36, 4), DATA_SIZE_OFFSET, 0, 4),
        patch_file(file, BIT_DEPTH_OFFSET, 12, 2)};
    for (size_t i = 0; i < sizeof variants / sizeof *variants; i++) {
        CHECK(is_expected_sine(decode_file(variants[i]), 8000, true, 1));
    }
}

TEST(wav_float_values_out_of_range_are_clamped) {
    File file = read_fixture("tests/sounds/sox-f32.wav");
    const float values[] = {3, -INFINITY, NAN, 1};
    memcpy(file.bytes + file.size - sizeof values, values, sizeof values);
    const Sound *sound = decode_file(file);
    const Sample expected[] = {{INT16_MAX, INT16_MIN}, {0, INT16_MAX}};
    CHECK(memcmp(sound->samples + sound->sample_count - 2, expected, sizeof expected) == 0);
}

TEST(wav_errors_name_the_file_and_the_cause) {
    CHECK(is_rejected(read_fixture("tests/sounds/unsupported-3-channels.wav"), "3 channels"));
    CHECK(is_rejected(read_fixture("tests/sounds/unsupported-adpcm.wav"), "0x0011 is compressed"));
    CHECK(is_rejected(read_fixture("tests/sounds/unsupported-flac.wav"), "the format is FLAC"));
    File file = read_fixture("tests/sounds/sox-s16.wav");
    CHECK(is_rejected(patch_file(file, 0, 0, 4), "no RIFF WAVE header"));
    CHECK(is_rejected(patch_file(file, FORMAT_CHUNK_OFFSET, 0, 4), "no 'fmt ' chunk"));
    CHECK(is_rejected(patch_file(file, DATA_CHUNK_OFFSET, 0, 4), "no 'data' chunk"));
    CHECK(is_rejected(patch_file(file, CHANNEL_COUNT_OFFSET, 0, 2), "0 channels"));
    CHECK(is_rejected(patch_file(file, SAMPLE_RATE_OFFSET, 768001, 4), "768001 Hz"));
    CHECK(is_rejected(patch_file(file, BIT_DEPTH_OFFSET, 48, 2), "bit depth of 48"));
    CHECK(is_rejected(patch_file(file, FRAME_SIZE_OFFSET, 3, 2), "a frame of 3 bytes"));
    CHECK(is_rejected(patch_file(file, DATA_SIZE_OFFSET, 0, 4), "no samples"));
    CHECK(is_rejected(patch_file(file, DATA_SIZE_OFFSET, 1000, 4), "1000 bytes has only 320"));
    while (file.size-- > 0) {
        CHECK(is_rejected(file, "WAV file"));
    }
}

TEST(a_sound_that_failed_to_load_is_silent) {
    reset_assets();
    const Sound *sound = sound_load(&assets, "tests/sounds/missing.wav");
    CHECK(strstr(assets.error, "tests/sounds/missing.wav: ") == assets.error);
    static Mixer mixer;
    Sounds sounds = {};
    sounds_play(&sounds, sound, 1, 0, 1);
    sounds_loop(&sounds, sound, 1, 0, 1);
    CHECK(!mixer_submit_sounds(&mixer, &sounds, 1) && !mixer_mix(&mixer, &(Sample){}, 1));
}
