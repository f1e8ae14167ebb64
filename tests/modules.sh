#!/usr/bin/env bash
# Builds and plays the game without each optional module in turn. Removing one takes its files, its
# #include and its entry in the list in game.c, and nothing else.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

copy=$root/build/modules-copy
rm -rf "$copy"
mkdir -p "$copy/misc"
cp -a build.sh data "$copy"
cp -a misc/Makefile misc/tools "$copy/misc"

# list_screens SCRIPT FLAG...: prints the screen that each row opens, in the menu after SCRIPT.
# The headless platform opens no real socket.
list_screens() {
    local downs=''
    for _ in {1..8}; do
        printf '%b' "wait 0.1\n$1${downs}tap enter\nwait 1\nprint\n" |
            "$copy/build/headless" --size 96x54 "${@:2}" | cut -d ' ' -f 1
        downs+='tap down\n'
    done
}

# Every screen that is one or two menus from the title, or one from the end of Four in a Row.
list_all_screens() {
    local downs=''
    for _ in {1..5}; do
        list_screens "${downs}tap enter\nwait 0.1\n"
        downs+='tap down\n'
    done
    list_screens ''
    [[ ! -d $copy/code/four ]] || list_screens 'wait 1\n' --moves 1212121 --p2 human
}

# build_without MODULE_PATTERN PATH...
build_without() {
    local path
    rm -rf "$copy/code"
    cp -a code "$copy" # With their times, so that only game.c is compiled again.
    for path in "${@:2}"; do
        rm -r "$copy/code/$path"*
        sed -i "\\%#include \"$path%d" "$copy/code/game.c"
    done
    sed -i -E "/X\\(($1)_MODULE,/d" "$copy/code/game.c"
    CFLAGS='-O0 -Werror' "$copy/build.sh" headless
    list_all_screens | sort -u
}

# check_without SCREEN MODULE_PATTERN PATH...: SCREEN is gone, and the menus still work.
check_without() {
    local screens
    screens=$(build_without "${@:2}") || return 1
    grep -qx "screen=$1" <<<"$all_screens" && ! grep -qx "screen=$1" <<<"$screens" &&
        grep -qx screen=options <<<"$screens"
}

# Survival has no screen of its own.
check_without_survival() {
    build_without SURVIVAL pong/survival >/dev/null && ! grep -q 'Keep the ball' "$copy/build/headless"
}

all_screens=$(build_without NONE)
begin_checks build/modules
expect "without the ladder" check_without ladder LADDER pong/ladder pong/rivals
expect "without survival" check_without_survival
expect "without the records" check_without records RECORDS_SCREEN pong/records_screen
expect "without the list of replays" check_without replays REPLAY_LIST pong/replay_list
expect "without the puzzles" check_without four-puzzles PUZZLES four/puzzle
expect "without the review" check_without four-review REVIEW four/review
expect "without Four in a Row" check_without four-setup 'FOUR|PUZZLES|REVIEW' four/
expect "without Pong" check_without setup \
    'PONG|LADDER|SURVIVAL|RECORDS_SCREEN|REPLAY_LIST|REPLAY_VIEWER' pong/
expect "without the lobby" check_without host LOBBY frontend/lobby
end_checks
