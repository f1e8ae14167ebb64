// RIFF parsing. A WAV file is a 12-byte header and a list of chunks. Each chunk has a
// four-character ID, a 32-bit little-endian size, and that many bytes. "fmt " describes the
// encoding, and "data" holds the frames: one value for each channel. Other chunks are metadata.
#include "kit/audio/wav.h"

#include <string.h>

constexpr size_t RIFF_HEADER_SIZE = 12;
constexpr size_t CHUNK_HEADER_SIZE = 8;
constexpr size_t FORMAT_SIZE = 16;
constexpr size_t EXTENSIBLE_FORMAT_SIZE = 40;

// A program that writes to a pipe cannot seek back to fill in the sizes, so it leaves a
// placeholder: 0, or a value near 2 GiB or 4 GiB.
constexpr size_t MIN_PLACEHOLDER_SIZE = 0x7F000000;

enum { ENCODING_INTEGER = 1, ENCODING_FLOAT = 3, ENCODING_EXTENSIBLE = 0xFFFE };

typedef struct {
    const uint8_t *bytes;
    size_t size;
} Chunk;

typedef struct {
    Assets *assets;
    const char *path;
    Chunk format, data;
    int encoding, channel_count, sample_rate;
    int value_size; // In bytes, for one channel of one frame.
} Wav;

// Reports a failure, and evaluates to false.
#define FAIL(wav, ...) (assets_fail((wav)->assets, (wav)->path, __VA_ARGS__), false)

// Byte by byte, because a field need not be aligned.
static uint64_t read_little_endian(const uint8_t *bytes, int size) {
    uint64_t value = 0;
    for (int i = 0; i < size; i++) {
        value |= (uint64_t)bytes[i] << 8 * i;
    }
    return value;
}

static bool check_header(Wav *wav, const uint8_t *bytes, size_t size) {
    static const struct {
        const char *magic_number, *name;
    } OTHER_FORMATS[] = {{"OggS", "Ogg"},
                         {"fLaC", "FLAC"},
                         {"ID3", "MP3"},
                         {"\xFF\xFB", "MP3"},
                         {"FORM", "AIFF"},
                         {"RF64", "RF64"},
                         {"RIFX", "big-endian RIFX"}};
    if (size < RIFF_HEADER_SIZE) {
        return FAIL(wav, "not a WAV file: it has only %d bytes", (int)size);
    }
    for (size_t i = 0; i < sizeof OTHER_FORMATS / sizeof *OTHER_FORMATS; i++) {
        const char *magic_number = OTHER_FORMATS[i].magic_number;
        if (memcmp(bytes, magic_number, strlen(magic_number)) == 0) {
            return FAIL(wav, "the format is %s; export it as PCM WAV", OTHER_FORMATS[i].name);
        }
    }
    if (memcmp(bytes, "RIFF", 4) != 0 || memcmp(bytes + 8, "WAVE", 4) != 0) {
        return FAIL(wav, "not a WAV file: it has no RIFF WAVE header");
    }
    return true;
}

static bool find_chunks(Wav *wav, const uint8_t *bytes, size_t size) {
    uint64_t riff_size = read_little_endian(bytes + 4, 4);
    size_t offset = RIFF_HEADER_SIZE;
    while (!wav->format.bytes || !wav->data.bytes) {
        if (size - offset < CHUNK_HEADER_SIZE) {
            return FAIL(wav, "damaged WAV file: it has no '%s' chunk",
                        wav->format.bytes ? "data" : "fmt ");
        }
        const uint8_t *id = bytes + offset;
        offset += CHUNK_HEADER_SIZE;
        Chunk chunk = {bytes + offset, (size_t)read_little_endian(id + 4, 4)};
        if (memcmp(id, "fmt ", 4) == 0) {
            wav->format = chunk;
        } else if (memcmp(id, "data", 4) == 0) {
            // A real size of 0 differs from a placeholder in that `riff_size` covers what follows.
            bool is_riff_size_unset = riff_size < offset || riff_size >= MIN_PLACEHOLDER_SIZE;
            if (chunk.size >= MIN_PLACEHOLDER_SIZE || (chunk.size == 0 && is_riff_size_unset)) {
                chunk.size = size - offset;
            }
            wav->data = chunk;
        }
        if (chunk.size > size - offset) {
            return FAIL(wav, "truncated WAV file: a chunk of %lld bytes has only %lld",
                        (long long)chunk.size, (long long)(size - offset));
        }
        offset += chunk.size;
        // A zero byte pads a chunk to an even size. Some programs omit it.
        if (chunk.size % 2 == 1 && offset < size && bytes[offset] == 0) {
            offset++;
        }
    }
    return true;
}

// The offsets are those of the fields of Microsoft's WAVEFORMATEXTENSIBLE.
static bool parse_format(Wav *wav) {
    const uint8_t *fields = wav->format.bytes;
    if (wav->format.size < FORMAT_SIZE) {
        return FAIL(wav, "damaged WAV file: the 'fmt ' chunk has only %d bytes",
                    (int)wav->format.size);
    }
    wav->encoding = (int)read_little_endian(fields, 2);
    wav->channel_count = (int)read_little_endian(fields + 2, 2);
    long long sample_rate = (long long)read_little_endian(fields + 4, 4);
    int frame_size = (int)read_little_endian(fields + 12, 2);
    int bit_depth = (int)read_little_endian(fields + 14, 2);
    if (wav->encoding == ENCODING_EXTENSIBLE && wav->format.size >= EXTENSIBLE_FORMAT_SIZE) {
        wav->encoding = (int)read_little_endian(fields + 24, 2); // The start of the SubFormat GUID.
    }
    wav->value_size = (bit_depth + 7) / 8;

    if (wav->encoding != ENCODING_INTEGER && wav->encoding != ENCODING_FLOAT) {
        return FAIL(wav, "encoding 0x%04X is compressed or unknown; export it as PCM WAV",
                    (unsigned)wav->encoding);
    }
    if (wav->channel_count < 1 || wav->channel_count > 2) {
        return FAIL(wav, "it has %d channels; export it as mono or stereo", wav->channel_count);
    }
    if (sample_rate < 1 || sample_rate > MAX_SAMPLE_RATE) {
        return FAIL(wav, "the sample rate is %lld Hz; it must be from 1 to %d", sample_rate,
                    MAX_SAMPLE_RATE);
    }
    if (wav->encoding == ENCODING_FLOAT ? bit_depth != 32 && bit_depth != 64
                                        : bit_depth < 1 || bit_depth > 32) {
        return FAIL(wav, "a bit depth of %d is not supported; export it as 16-bit PCM", bit_depth);
    }
    if (frame_size != wav->channel_count * wav->value_size) {
        return FAIL(wav, "damaged WAV file: %d channels of %d bits do not make a frame of %d bytes",
                    wav->channel_count, bit_depth, frame_size);
    }
    wav->sample_rate = (int)sample_rate;
    return true;
}

// Returns one channel's value, where full scale is -1 to 1.
static float read_value(const Wav *wav, const uint8_t *bytes) {
    uint64_t bits = read_little_endian(bytes, wav->value_size);
    if (wav->encoding == ENCODING_FLOAT) {
        union { // Type punning: the same bits, read as another type.
            uint64_t bits;
            double as_double;
            float as_float; // The low 32 bits, on a little-endian processor.
        } value = {bits};
        return wav->value_size == sizeof(float) ? value.as_float : (float)value.as_double;
    }
    if (wav->value_size == 1) {
        bits ^= 0x80; // Only 8-bit values are unsigned, with silence at 128.
    }
    // Shifting the sign bit to bit 31 gives every bit depth the same scale.
    return (float)(int32_t)(bits << (32 - 8 * wav->value_size)) / -(float)INT32_MIN;
}

static int16_t quantize(float value) {
    float scaled = isnan(value) ? 0 : value * -(float)INT16_MIN;
    return (int16_t)round_to_int(clamp(scaled, INT16_MIN, INT16_MAX));
}

const Sound *wav_decode(Assets *assets, const char *path, const uint8_t *bytes, size_t size) {
    Wav wav = {assets, path};
    if (!check_header(&wav, bytes, size) || !find_chunks(&wav, bytes, size) ||
        !parse_format(&wav)) {
        return nullptr;
    }
    size_t frame_size = (size_t)wav.channel_count * (size_t)wav.value_size;
    size_t frame_count = wav.data.size / frame_size;
    if (frame_count == 0) {
        assets_fail(assets, path, "the WAV file has no samples");
        return nullptr;
    }
    Sound *sound = assets_allocate(assets, path, 1, sizeof *sound);
    Sample *samples = assets_allocate(
        assets, path, GUARD_SAMPLES_BEFORE + frame_count + GUARD_SAMPLES_AFTER, sizeof *samples);
    if (!sound || !samples) {
        return nullptr;
    }
    samples += GUARD_SAMPLES_BEFORE;
    for (size_t i = 0; i < frame_count; i++) {
        // In a mono file, the first and the last channel are the same one.
        const uint8_t *first = wav.data.bytes + i * frame_size;
        const uint8_t *last = first + frame_size - wav.value_size;
        samples[i] = (Sample){quantize(read_value(&wav, first)), quantize(read_value(&wav, last))};
    }
    *sound = sound_from_samples(samples, (int)frame_count, wav.sample_rate);
    return sound;
}
