#!/usr/bin/env bash
# tests/window/run.sh [NAME...]: drives the game in a real window, under Wine.
# A NAME is a topic, such as `keys`, or one test, such as `test_auto_repeat_is_one_press`.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=tests/window/driving.sh
. tests/window/driving.sh

topics=(tests/window/test_*.sh)
mapfile -t tests < <(tests_in "${topics[@]}")
chosen=()
for name in "$@"; do
    if [[ -e tests/window/test_$name.sh ]]; then
        mapfile -t -O "${#chosen[@]}" chosen < <(tests_in "tests/window/test_$name.sh")
    elif [[ " ${tests[*]} " == *" $name "* ]]; then
        chosen+=("$name")
    else
        echo "tests/window/run.sh: no topic or test named '$name'" >&2
        exit 2
    fi
done
(($# == 0)) || tests=("${chosen[@]}")
for topic in "${topics[@]}"; do
    # shellcheck source=/dev/null
    . "$topic"
done

# The spy is unoptimised, so that it and pong.exe cover both -O0 and -O2.
build_helpers() {
    local helpers=tests/window/helpers
    build_program windows @game @win32 -O0 "$helpers"/spy*.c -o "$scratch/spy.exe" \
        -Wl,--wrap=game_start,--wrap=game_simulate,--wrap=game_mix,--wrap=game_think \
        -Wl,--wrap=__imp_SetTimer,--wrap=__imp_WriteFile,--wrap=__imp_MapVirtualKeyW
    build_program windows -O0 -shared "$helpers/pads.c" -o "$scratch/xinput1_4.dll"
    build_program windows -O0 -mwindows "$helpers/outside.c" -lversion -o "$scratch/outside.exe"
}

require_commands setxkbmap import pulseaudio parec
if [[ ${WINEPREFIX:-} != */wine-virtual ]]; then # Not called from tests/run.sh.
    ./build.sh
    use_virtual_display
fi
rm -rf "$scratch"
mkdir -p "$scratch"
build_helpers
hide_real_devices

run_tests kill_game "${tests[@]}"
