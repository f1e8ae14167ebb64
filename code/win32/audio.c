// Audio output with WASAPI, in event-driven shared mode. A thread keeps the device's buffer filled
// from a callback, and reopens the stream when the default device changes or is unplugged.
//
// To reuse it, copy audio.c and audio.h, and link with -lole32.
#include "audio.h"

#define COBJMACROS // Lets C call COM methods as Interface_Method(object, ...).
#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <initguid.h> // Makes the next headers define their GUIDs, and not only declare them.
#include <audioclient.h>
#include <mmdeviceapi.h>
#include <stdatomic.h>

enum {
    CHANNEL_COUNT = 2,
    FRAMES_PER_MILLISECOND = AUDIO_FRAMES_PER_SECOND / 1000,
    MAX_QUEUED_FRAMES = 35 * FRAMES_PER_MILLISECOND, // The latency: a new sound waits behind these.
    SILENT_FRAMES_BEFORE_IDLE = 2 * AUDIO_FRAMES_PER_SECOND,
    BUFFER_EVENT_TIMEOUT_MILLISECONDS = 200,
    REOPEN_DELAY_MILLISECONDS = 100,
    DISCARD_BLOCK_MILLISECONDS = 100,
    DISCARD_BLOCKS_BEFORE_RETRY = 10,
};

static const WAVEFORMATEX STREAM_FORMAT = {
    .wFormatTag = WAVE_FORMAT_PCM,
    .nChannels = CHANNEL_COUNT,
    .nSamplesPerSec = AUDIO_FRAMES_PER_SECOND,
    .nAvgBytesPerSec = AUDIO_FRAMES_PER_SECOND * CHANNEL_COUNT * sizeof(int16_t),
    .nBlockAlign = CHANNEL_COUNT * sizeof(int16_t),
    .wBitsPerSample = 16,
};

typedef struct {
    IAudioClient *client;
    IAudioRenderClient *render_client;
    UINT32 buffer_frame_count;
    UINT32 silent_frame_count; // Since the callback last returned true.
} AudioStream;

static struct {
    AudioCallback *callback;
    void *callback_data;
    HANDLE buffer_event; // Signaled by Windows when it has consumed frames.
    HANDLE wake_event;   // Signaled by audio_wake.
    _Atomic AudioIdlePolicy idle_policy;
    atomic_bool has_default_device_changed;
} audio_state;

// ---- Device notifications. Windows reports them only to a COM object, which in C is a struct
// that points to a table of functions. Only on_default_device_changed has any work to do. ----

static HRESULT WINAPI query_interface(IMMNotificationClient *self, REFIID id, void **result) {
    bool is_supported = IsEqualIID(id, &IID_IUnknown) || IsEqualIID(id, &IID_IMMNotificationClient);
    *result = is_supported ? self : nullptr;
    return is_supported ? S_OK : E_NOINTERFACE;
}

static ULONG WINAPI skip_reference_counting(IMMNotificationClient *) {
    return 1; // The object is static, so it is never freed.
}

static HRESULT WINAPI ignore_state_change(IMMNotificationClient *, LPCWSTR, DWORD) {
    return S_OK;
}

static HRESULT WINAPI ignore_list_change(IMMNotificationClient *, LPCWSTR) {
    return S_OK;
}

static HRESULT WINAPI ignore_property_change(IMMNotificationClient *, LPCWSTR, PROPERTYKEY) {
    return S_OK;
}

// This runs on a thread of Windows' and must not block, so it only sets a flag.
static HRESULT WINAPI on_default_device_changed(IMMNotificationClient *, EDataFlow flow, ERole role,
                                                LPCWSTR) {
    if (flow == eRender && role == eConsole) {
        audio_state.has_default_device_changed = true;
    }
    return S_OK;
}

static void register_device_notifications(IMMDeviceEnumerator *devices) {
    static IMMNotificationClientVtbl functions = {
        .QueryInterface = query_interface,
        .AddRef = skip_reference_counting,
        .Release = skip_reference_counting,
        .OnDeviceStateChanged = ignore_state_change,
        .OnDeviceAdded = ignore_list_change,
        .OnDeviceRemoved = ignore_list_change,
        .OnDefaultDeviceChanged = on_default_device_changed,
        .OnPropertyValueChanged = ignore_property_change,
    };
    static IMMNotificationClient listener = {&functions};
    IMMDeviceEnumerator_RegisterEndpointNotificationCallback(devices, &listener);
}

// ---- The stream. ----

// Call close_audio_stream even if this fails.
static bool open_audio_stream(AudioStream *stream, IMMDeviceEnumerator *devices) {
    audio_state.has_default_device_changed = false;
    IMMDevice *device = nullptr;
    if (FAILED(IMMDeviceEnumerator_GetDefaultAudioEndpoint(devices, eRender, eConsole, &device))) {
        return false;
    }
    HRESULT activation = IMMDevice_Activate(device, &IID_IAudioClient, CLSCTX_ALL, nullptr,
                                            (void **)&stream->client);
    IMMDevice_Release(device);
    // Without AUTOCONVERTPCM, STREAM_FORMAT would have to match the device's mix format.
    DWORD flags = AUDCLNT_STREAMFLAGS_EVENTCALLBACK | AUDCLNT_STREAMFLAGS_AUTOCONVERTPCM |
                  AUDCLNT_STREAMFLAGS_SRC_DEFAULT_QUALITY;
    IAudioClient *client = stream->client;
    return SUCCEEDED(activation) &&
           SUCCEEDED(IAudioClient_Initialize(client, AUDCLNT_SHAREMODE_SHARED, flags, 0, 0,
                                             &STREAM_FORMAT, nullptr)) &&
           SUCCEEDED(IAudioClient_SetEventHandle(client, audio_state.buffer_event)) &&
           SUCCEEDED(IAudioClient_GetBufferSize(client, &stream->buffer_frame_count)) &&
           SUCCEEDED(IAudioClient_GetService(client, &IID_IAudioRenderClient,
                                             (void **)&stream->render_client)) &&
           SUCCEEDED(IAudioClient_Start(client));
}

static void close_audio_stream(AudioStream *stream) {
    if (stream->render_client) {
        IAudioRenderClient_Release(stream->render_client);
    }
    if (stream->client) {
        IAudioClient_Release(stream->client);
    }
}

// Returns false if the stream has failed.
static bool fill_audio_buffer(AudioStream *stream) {
    UINT32 queued_frame_count = 0; // WASAPI calls this the padding.
    if (FAILED(IAudioClient_GetCurrentPadding(stream->client, &queued_frame_count))) {
        return false;
    }
    UINT32 target_frame_count = min(stream->buffer_frame_count, (UINT32)MAX_QUEUED_FRAMES);
    if (queued_frame_count >= target_frame_count) {
        return true;
    }
    UINT32 frame_count = target_frame_count - queued_frame_count;
    BYTE *buffer = nullptr;
    if (FAILED(IAudioRenderClient_GetBuffer(stream->render_client, frame_count, &buffer))) {
        return false;
    }
    ResetEvent(audio_state.wake_event); // The sound that it announced is about to be mixed.
    bool is_active =
        audio_state.callback((int16_t *)buffer, (int)frame_count, audio_state.callback_data) ||
        audio_state.idle_policy == AUDIO_IDLE_PLAY_SILENCE;
    stream->silent_frame_count = is_active ? 0 : stream->silent_frame_count + frame_count;
    return SUCCEEDED(IAudioRenderClient_ReleaseBuffer(stream->render_client, frame_count, 0));
}

// Returns true if the stream must be reopened, and false if AUDIO_IDLE_CLOSE has ended it.
static bool play_audio_stream(AudioStream *stream) {
    while (!audio_state.has_default_device_changed && fill_audio_buffer(stream)) {
        if (stream->silent_frame_count < SILENT_FRAMES_BEFORE_IDLE) {
            // With a timeout, because an unplugged device signals no more events.
            WaitForSingleObject(audio_state.buffer_event, BUFFER_EVENT_TIMEOUT_MILLISECONDS);
        } else if (audio_state.idle_policy == AUDIO_IDLE_CLOSE) {
            return false;
        } else {
            IAudioClient_Stop(stream->client);
            IAudioClient_Reset(stream->client); // Queued silence would delay the next sound.
            WaitForSingleObject(audio_state.wake_event, INFINITE);
            stream->silent_frame_count = 0;
            if (FAILED(IAudioClient_Start(stream->client))) {
                break;
            }
        }
    }
    return true;
}

// Stands in for a missing device: consumes the callback's output in real time, so that old sounds
// do not all play when a device appears. Returns false once the callback is silent.
static bool discard_audio(void) {
    enum { BLOCK_FRAME_COUNT = DISCARD_BLOCK_MILLISECONDS * FRAMES_PER_MILLISECOND };
    int16_t samples[BLOCK_FRAME_COUNT * CHANNEL_COUNT];
    bool is_audible = true;
    for (int block = 0; block < DISCARD_BLOCKS_BEFORE_RETRY && is_audible; block++) {
        Sleep(DISCARD_BLOCK_MILLISECONDS);
        is_audible = audio_state.callback(samples, BLOCK_FRAME_COUNT, audio_state.callback_data);
    }
    return is_audible;
}

static DWORD WINAPI run_audio_thread(void *) {
    WaitForSingleObject(audio_state.wake_event, INFINITE);
    IMMDeviceEnumerator *devices = nullptr;
    if (FAILED(CoInitializeEx(nullptr, COINIT_MULTITHREADED)) ||
        FAILED(CoCreateInstance(&CLSID_MMDeviceEnumerator, nullptr, CLSCTX_ALL,
                                &IID_IMMDeviceEnumerator, (void **)&devices))) {
        return 0;
    }
    register_device_notifications(devices);
    for (;;) {
        AudioStream stream = {}; // A client that has failed cannot be initialized again.
        bool is_open = open_audio_stream(&stream, devices);
        bool was_interrupted = is_open && play_audio_stream(&stream);
        close_audio_stream(&stream);
        if (was_interrupted) {
            Sleep(REOPEN_DELAY_MILLISECONDS);     // The next stream may fail at once too.
        } else if (is_open || !discard_audio()) { // The callback is silent.
            WaitForSingleObject(audio_state.wake_event, INFINITE);
        }
    }
}

void audio_start(AudioCallback *callback, void *data) {
    audio_state.callback = callback;
    audio_state.callback_data = data;
    audio_state.buffer_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    audio_state.wake_event = CreateEventW(nullptr, FALSE, FALSE, nullptr);
    HANDLE thread = CreateThread(nullptr, 0, run_audio_thread, nullptr, 0, nullptr);
    SetThreadPriority(thread, THREAD_PRIORITY_TIME_CRITICAL); // A buffer underrun is a click.
    CloseHandle(thread);
}

void audio_wake(void) {
    SetEvent(audio_state.wake_event);
}

void audio_set_idle_policy(AudioIdlePolicy policy) {
    AudioIdlePolicy previous_policy = atomic_exchange(&audio_state.idle_policy, policy);
    if (policy != previous_policy && policy == AUDIO_IDLE_PLAY_SILENCE) {
        audio_wake();
    }
}
