#!/usr/bin/env bash
# Remakes the WAV fixtures with SoX, FFmpeg and libsndfile. Each is 10 ms of sine waves at half of
# full scale: 500 Hz in the first channel, and 1,000 Hz in the second.
set -euo pipefail
cd "$(dirname "$0")"

# run_sox RATE CHANNEL_COUNT OUTPUT_ARGUMENT...
run_sox() {
    sox -V1 -D -r "$1" -c "$2" -n "${@:3}" synth 0.01 sine 500 sine 1000 vol 0.5
}
run_ffmpeg() {
    ffmpeg -v error -y -i sox-s16.wav "$@"
}

run_sox 8000 2 -b 16 sox-s16.wav
run_sox 44100 1 -b 8 sox-u8-mono-odd-size.wav
run_sox 96000 1 -b 24 sox-s24-mono.wav
run_sox 8000 2 -b 32 sox-s32.wav
run_sox 8000 2 -b 32 -e float sox-f32.wav
run_sox 8000 2 -b 16 -t wav - | cat >sox-pipe.wav
run_ffmpeg -c:a pcm_f64le ffmpeg-f64.wav
run_ffmpeg -c:a pcm_s24le -write_bext 1 -rf64 auto -metadata title=Sine ffmpeg-s24-metadata.wav
run_ffmpeg -f wav - | cat >ffmpeg-pipe.wav
sndfile-convert -pcm24 sox-s16.wav sndfile.wavex
mv sndfile.wavex sndfile-s24-extensible.wav

run_sox 8000 3 -b 16 unsupported-3-channels.wav
run_sox 8000 1 -e ima-adpcm unsupported-adpcm.wav
run_ffmpeg -f flac -metadata_header_padding 0 unsupported-flac.wav
