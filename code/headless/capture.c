// Writers for uncompressed BMP and WAV files. Each is a short little-endian header, followed by the
// pixels or the samples exactly as they are in memory.
#include "headless/capture.h"

// BITMAPFILEHEADER without its two-byte signature, and then BITMAPINFOHEADER.
typedef struct {
    uint32_t file_size, reserved, pixel_offset;
    uint32_t info_size;
    int32_t width, height;
    uint16_t plane_count, bits_per_pixel;
    uint32_t optional_fields[6];
} BmpHeader;

typedef struct {
    char riff_id[4];
    uint32_t riff_size;
    char wave_id[4], format_id[4];
    uint32_t format_size;
    uint16_t encoding, channel_count;
    uint32_t samples_per_second, bytes_per_second;
    uint16_t bytes_per_sample, bits_per_channel;
    char data_id[4];
    uint32_t data_size;
} WavFileHeader;

static_assert(sizeof(BmpHeader) == 52 && sizeof(WavFileHeader) == 44, "no padding is allowed");

bool capture_save_frame(const Framebuffer *frame, const char *path) {
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    enum { SIGNATURE_SIZE = 2, PIXEL_OFFSET = SIGNATURE_SIZE + sizeof(BmpHeader) };
    size_t pixels_size = (size_t)frame->width * (size_t)frame->height * sizeof *frame->pixels;
    BmpHeader header = {
        .file_size = (uint32_t)(PIXEL_OFFSET + pixels_size),
        .pixel_offset = PIXEL_OFFSET,
        .info_size = sizeof header - offsetof(BmpHeader, info_size),
        .width = frame->width,
        .height = -frame->height, // Negative means top-down.
        .plane_count = 1,
        .bits_per_pixel = 32,
    };
    bool is_written = fputs("BM", file) >= 0 && fwrite(&header, sizeof header, 1, file) == 1 &&
                      fwrite(frame->pixels, pixels_size, 1, file) == 1;
    return fclose(file) == 0 && is_written;
}

// The header contains the length, so it is written once as a placeholder, and again at the end.
static void write_wav_header(const AudioCapture *capture) {
    enum { PCM_ENCODING = 1 };
    uint32_t data_size = (uint32_t)capture->sample_count * (uint32_t)sizeof(Sample);
    WavFileHeader header = {
        .riff_id = {'R', 'I', 'F', 'F'},
        .riff_size = (uint32_t)(sizeof header - offsetof(WavFileHeader, wave_id)) + data_size,
        .wave_id = {'W', 'A', 'V', 'E'},
        .format_id = {'f', 'm', 't', ' '},
        .format_size = offsetof(WavFileHeader, data_id) - offsetof(WavFileHeader, encoding),
        .encoding = PCM_ENCODING,
        .channel_count = 2,
        .samples_per_second = SAMPLES_PER_SECOND,
        .bytes_per_second = SAMPLES_PER_SECOND * sizeof(Sample),
        .bytes_per_sample = sizeof(Sample),
        .bits_per_channel = 16,
        .data_id = {'d', 'a', 't', 'a'},
        .data_size = data_size,
    };
    if (fseek(capture->file, 0, SEEK_SET) == 0 || capture->sample_count == 0) {
        fwrite(&header, sizeof header, 1, capture->file);
    }
}

bool capture_start_audio(AudioCapture *capture, Platform *platform, const char *path) {
    if (capture->file) {
        return false;
    }
    *capture = (AudioCapture){.file = fopen(path, "wb")};
    if (!capture->file) {
        return false;
    }
    write_wav_header(capture);
    // Nothing has called game_mix so far, so earlier sounds are still queued. Discard them. There
    // is a limit, because music that loops never ends.
    enum { MAX_DISCARDED_SAMPLES = 10 * SAMPLES_PER_SECOND };
    Sample sample;
    for (int i = 0; i < MAX_DISCARDED_SAMPLES && game_mix(platform, &sample, 1); i++) {
    }
    return true;
}

void capture_write_audio(AudioCapture *capture, Platform *platform, int64_t microseconds) {
    if (!capture->file) {
        return;
    }
    // From the total time, so that rounding errors do not accumulate.
    capture->microseconds += microseconds;
    int64_t total_count = capture->microseconds * SAMPLES_PER_SECOND / MICROSECONDS_PER_SECOND;
    for (; capture->sample_count < total_count; capture->sample_count++) {
        Sample sample;
        game_mix(platform, &sample, 1);
        fwrite(&sample, sizeof sample, 1, capture->file);
    }
}

void capture_stop_audio(AudioCapture *capture) {
    if (capture->file) {
        write_wav_header(capture);
        fclose(capture->file);
        capture->file = nullptr;
    }
}
