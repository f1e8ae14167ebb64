// Measures the sound that is queued: what WASAPI still holds, plus what the game then adds.
#define COBJMACROS
#include "spy.h"

#include <audioclient.h>
#include <mmdeviceapi.h>
#include <stdatomic.h>
#include <stdio.h>

static HRESULT(WINAPI *real_get_padding)(IAudioClient *, UINT32 *);
volatile bool is_always_audible;
static atomic_int padding, paddings, most_queued, mixed;

static HRESULT WINAPI get_padding(IAudioClient *client, UINT32 *samples) {
    HRESULT result = real_get_padding(client, samples);
    padding = SUCCEEDED(result) ? (int)*samples : 0;
    paddings++;
    return result;
}

// All clients share one table of functions, so a client of our own leads to the game's.
bool watch_sound_queue(void) {
    IMMDeviceEnumerator *devices = NULL;
    IMMDevice *device = NULL;
    IAudioClient *client = NULL;
    if (FAILED(CoInitializeEx(NULL, COINIT_MULTITHREADED)) ||
        FAILED(CoCreateInstance(&CLSID_MMDeviceEnumerator, NULL, CLSCTX_ALL,
                                &IID_IMMDeviceEnumerator, (void **)&devices)) ||
        FAILED(IMMDeviceEnumerator_GetDefaultAudioEndpoint(devices, eRender, eConsole, &device)) ||
        FAILED(IMMDevice_Activate(device, &IID_IAudioClient, CLSCTX_ALL, NULL, (void **)&client))) {
        return false;
    }
    IAudioClientVtbl *functions = (IAudioClientVtbl *)client->lpVtbl;
    DWORD old = 0;
    if (!VirtualProtect(functions, sizeof *functions, PAGE_EXECUTE_READWRITE, &old)) {
        return false;
    }
    real_get_padding = functions->GetCurrentPadding;
    functions->GetCurrentPadding = get_padding;
    IAudioClient_Release(client);
    return true;
}

bool __real_game_mix(Platform *platform, Sample *samples, int count);

bool __wrap_game_mix(Platform *platform, Sample *samples, int count) {
    int queued = atomic_exchange(&padding, 0) + count;
    most_queued = max(most_queued, queued);
    mixed += count;
    return __real_game_mix(platform, samples, count) || is_always_audible;
}

void print_sound(void) {
    printf("mixed=%d paddings=%d most_queued=%d ", mixed, paddings, most_queued);
}
