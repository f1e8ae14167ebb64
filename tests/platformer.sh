#!/usr/bin/env bash
# Tests the platformer example in a new project, and then the game that the C blocks of
# misc/docs/assets.md make, which uses the same assets.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

# run_script LINE...: from another working directory, which must not matter.
run_script() (
    cd / && printf '%s\n' "$@" | "$project/build/headless"
)

begin_checks build/platformer
project=$(realpath "$work")/Fox
export CFLAGS=-Werror
./build.sh new "$project" platformer >/dev/null
expect "the example has over 250 lines" test "$(wc -l <"$project/code/game.c")" -le 250
expect "the platformer's own tests" "$project/build.sh" unit

awk '/^```/ { inside = $0 == "```c"; next } inside' misc/docs/assets.md >"$project/code/game.c"
expect "the manual's game does not compile" "$project/build.sh" headless
expect "the manual's game" gives 0 'x=136 y=-168' \
    run_script 'mouse 1200 360' 'down w' 'wait 1' print
expect "its log" gives 0 'click at an angle of 1.57' run_script 'mouse 640 0' press
truncate --size 1000 "$project/data/music.wav"
expect "a damaged asset" gives 2 'data/music.wav: truncated WAV file' run_script print
end_checks
