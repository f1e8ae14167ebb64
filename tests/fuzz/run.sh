#!/usr/bin/env bash
# tests/fuzz/run.sh [SECONDS]: fuzzes each reader of files and packets for that long, under ASan and UBSan.
# Without SECONDS it makes a short run from a fixed seed. An input that fails is left in build/fuzz.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

if (($# > 1)) || [[ ! ${1-1} =~ ^[1-9][0-9]*$ ]]; then
    echo "usage: tests/fuzz/run.sh [SECONDS]" >&2
    exit 2
fi
seconds=${1:-}
scratch=build/fuzz
passed=0
failed=0

require_commands clang-22
require_packages libclang-rt-22-dev

sources=(@game @headless)

# fuzz FUZZER FILE SHORT_RUNS FIRST_INPUT...
fuzz() {
    local exe=$scratch/$1 run=$scratch/$2 limit=(-seed=1 "-runs=$3")
    [[ ! $seconds ]] || limit=("-max_total_time=$seconds")
    build_program linux CC=clang-22 CONFIG=sanitize -fsanitize=fuzzer "tests/fuzz/$1.c" \
        "${sources[@]}" -o "$exe"
    rm -rf "$run-inputs"
    mkdir "$run-inputs"
    cp --no-preserve=mode "${@:4}" "$run-inputs"
    if FUZZ_FILE=$2 "$exe" "${limit[@]}" -max_len=4096 -timeout=60 "-artifact_prefix=$run-" \
        "$run-inputs" >"$run.log" 2>&1; then
        echo "$2: $(tail -n 1 "$run.log")"
        passed=$((passed + 1))
    else
        tail -n 40 "$run.log"
        echo "FAILED: $2"
        failed=$((failed + 1))
    fi
}

# The first inputs are what today's game saves.
first=$scratch/first
rm -rf "$first"
./build.sh headless
for rules in spin serve board 1972; do
    printf '%s\n' 'tap space' 'wait 5 10' |
        build/headless --data "$first" --size 96x54 --play pong --rules $rules --p2 hard
done
printf '%s\n' 'tap 4' 'wait 1' 'tap u' | build/headless --data "$first" --moves 4453
# A read-only records.save keeps a result in the write-ahead log.
chmod a-w "$first/records.save"
echo 'wait 120 10' | build/headless --data "$first" --size 96x54 --play pong --p2 hard 2>/dev/null

fuzz packet packets 2000 tests/fuzz/packets/*.bin
fuzz wav any.wav 50000 tests/sounds/*.wav
# The rest get their file functions from tests/fuzz/disk.h.
sources+=("HEADLESS_linux=code/headless/posix/posix_utf16.c")
fuzz settings settings.ini 20000 tests/fuzz/settings.ini
fuzz sealed any.save 2000 "$first"/*.four
fuzz replay any.replay 300 tests/replays/*.replay
fuzz saved records.save 100 "$first/records.save"
fuzz saved unfinished-1.pong 100 "$first"/*.pong
fuzz saved unfinished-1.four 100 "$first"/*.four
fuzz saved unfinished-1.result 100 "$first"/*.result
fuzz match any.pong 2000 "$first"/*.pong
echo "$passed passed, $failed failed"
((failed == 0))
