#!/usr/bin/env bash
# Plays the committed replays in four builds. Loading one plays it through, and refuses it unless
# the hash of every tick's state is the one in the file, so builds that load it agree at every tick.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

scratch=build/same-replay
passed=0
failed=0

# plays NAME COMMAND...: each replay, to its end, which must also read as in the first build.
plays() {
    local replay ending
    for replay in tests/replays/*.replay; do
        if ending=$(printf '%s\n' 'tap up' 'tap up' 'tap up' 'wait 30 10' print |
            "${@:2}" --size 64x36 --replay "$replay" | tr -d '\r') &&
            [[ $ending == screen=replay* && $ending == "${endings[$replay]:=$ending}" ]]; then
            passed=$((passed + 1))
        else
            echo "FAILED: $replay in $1: $ending"
            failed=$((failed + 1))
        fi
    done
}

declare -A endings=()
mkdir -p "$scratch"
require_commands clang-22
for build in -O0 '' CC=clang-22; do
    build_program linux ${build:+"$build"} @game @headless code/headless/main.c \
        -o "$scratch/headless"
    plays "the host build ${build:--O2}" "$scratch/headless"
done
[[ ${WINEPREFIX:-} == */wine-virtual ]] || use_virtual_display
build_program windows @game @headless code/headless/main.c -o "$scratch/headless.exe"
plays MinGW wine "$scratch/headless.exe"

echo "$passed passed, $failed failed"
((failed == 0))
