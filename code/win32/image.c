// PNG decoding with the Windows Imaging Component (WIC), a COM library that is part of Windows.
// In C, a COM method is called through the object's function table, lpVtbl.
//
// To use it in another program, copy this file and the declaration of decode_png in platform.h,
// and link with -lwindowscodecs -lole32.
#include "platform.h"

#include <windows.h>
#include <wincodec.h>

#include <stdlib.h>

static bool wic_copy_pixels(IWICBitmapSource *source, UINT row_size, UINT height, void *output) {
    return SUCCEEDED(
        source->lpVtbl->CopyPixels(source, nullptr, row_size, row_size * height, output));
}

// WIC does not document how it rounds 16-bit samples to 8 bits. Keep the high byte, as libpng does.
static bool wic_read_16_bit(IWICBitmapSource *frame, UINT channel_count, UINT width, UINT height,
                            uint32_t *pixels) {
    UINT row_size = width * channel_count * (UINT)sizeof(uint16_t);
    uint16_t *samples = malloc((size_t)row_size * height);
    bool succeeded = samples && wic_copy_pixels(frame, row_size, height, samples);
    for (size_t i = 0; succeeded && i < (size_t)width * height; i++) {
        const uint16_t *sample = samples + i * channel_count; // Gray, RGB or RGBA.
        uint32_t red = sample[0] >> 8;
        uint32_t green = channel_count > 1 ? sample[1] >> 8 : red;
        uint32_t blue = channel_count > 1 ? sample[2] >> 8 : red;
        uint32_t alpha = channel_count > 3 ? sample[3] >> 8 : 0xFF;
        pixels[i] = alpha << 24 | red << 16 | green << 8 | blue;
    }
    free(samples);
    return succeeded;
}

static bool wic_read_frame(IWICImagingFactory *factory, IWICBitmapSource *frame, UINT width,
                           UINT height, uint32_t *pixels) {
    WICPixelFormatGUID format;
    if (FAILED(frame->lpVtbl->GetPixelFormat(frame, &format))) {
        return false;
    }
    UINT channel_count = IsEqualGUID(&format, &GUID_WICPixelFormat16bppGray)   ? 1
                         : IsEqualGUID(&format, &GUID_WICPixelFormat48bppRGB)  ? 3
                         : IsEqualGUID(&format, &GUID_WICPixelFormat64bppRGBA) ? 4
                                                                               : 0;
    if (channel_count > 0) {
        return wic_read_16_bit(frame, channel_count, width, height, pixels);
    }
    // The bytes B, G, R, A are 0xAARRGGBB on a little-endian processor.
    IWICFormatConverter *converter;
    if (FAILED(factory->lpVtbl->CreateFormatConverter(factory, &converter))) {
        return false;
    }
    bool succeeded = SUCCEEDED(converter->lpVtbl->Initialize(
                         converter, frame, &GUID_WICPixelFormat32bppBGRA, WICBitmapDitherTypeNone,
                         nullptr, 0, WICBitmapPaletteTypeCustom)) &&
                     wic_copy_pixels((IWICBitmapSource *)converter, width * (UINT)sizeof *pixels,
                                     height, pixels);
    converter->lpVtbl->Release(converter);
    return succeeded;
}

static void wic_release(void *object) {
    IUnknown *unknown = object; // Every COM interface starts with the methods of IUnknown.
    if (unknown) {
        unknown->lpVtbl->Release(unknown);
    }
}

const char *decode_png(const void *bytes, size_t size, int width, int height, uint32_t *pixels) {
    // If the thread already uses COM's other threading model, this fails but COM is usable.
    // Only a call that succeeded is paired with CoUninitialize.
    HRESULT com_result = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
    IWICImagingFactory *factory = nullptr;
    IWICStream *stream = nullptr;
    IWICBitmapDecoder *decoder = nullptr;
    IWICBitmapFrameDecode *frame = nullptr;
    const char *error = nullptr;
    if (FAILED(CoCreateInstance(&CLSID_WICImagingFactory, nullptr, CLSCTX_INPROC_SERVER,
                                &IID_IWICImagingFactory, (void **)&factory)) ||
        FAILED(factory->lpVtbl->CreateStream(factory, &stream)) ||
        FAILED(stream->lpVtbl->InitializeFromMemory(stream, (BYTE *)bytes, (DWORD)size))) {
        error = "the Windows Imaging Component could not be initialized";
    } else if (FAILED(factory->lpVtbl->CreateDecoderFromStream(factory, (IStream *)stream, nullptr,
                                                               WICDecodeMetadataCacheOnDemand,
                                                               &decoder)) ||
               FAILED(decoder->lpVtbl->GetFrame(decoder, 0, &frame)) ||
               !wic_read_frame(factory, (IWICBitmapSource *)frame, (UINT)width, (UINT)height,
                               pixels)) {
        error = "damaged PNG file: its pixel data is invalid";
    }
    wic_release(frame);
    wic_release(decoder);
    wic_release(stream);
    wic_release(factory);
    if (SUCCEEDED(com_result)) {
        CoUninitialize();
    }
    return error;
}
