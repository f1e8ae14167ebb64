#!/usr/bin/env bash
# tests/live.sh [TEST...]: runs `./build.sh live` on a copy of the sources, and edits that copy.
# Nothing here asserts on speed. A test waits for what it expects, and fails only on giving up.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=tests/window/driving.sh
. tests/window/driving.sh
# shellcheck source=tests/window/test_sound.sh
. tests/window/test_sound.sh

scratch=build/live-test
copy=$scratch/copy
data=$copy/build/data
states=$copy/build/states.txt # From live_probe.c: a line for each change,
loads=$copy/build/loads.txt   # and a line for each DLL that has run.
dll=$copy/build/live/game.dll
recording=$scratch/recording.raw
patience=${PONG_PATIENCE:-120} # Enough to compile everything on a busy machine.
watcher=''

# For driving.sh's `sees`, `await` and `expect`, which here read the probe's last line.
spy() {
    local pair pairs
    read -ra pairs < <(tail -n 1 "$states")
    seen=()
    for pair in "${pairs[@]}"; do
        seen[${pair%%=*}]=${pair#*=}
    done
}

stop_live() {
    [[ $watcher ]] || return 0
    kill -KILL -- "-$watcher" ${game:+"$game"} 2>/dev/null || true
    wait "$watcher" 2>/dev/null || true
    watcher='' game=''
}

live_window_is_up() {
    kill -0 "$watcher" 2>/dev/null || fail "the live build ended at once"
    window=$(xdotool search --onlyvisible --name '^[Pp]ong' 2>/dev/null) && [[ -s $states ]]
}

no_window_is_up() {
    ! xdotool search --onlyvisible --name '^[Pp]ong' >/dev/null 2>&1
}

# open_window COMMAND...: in the copy, and in a process group of its own, compilers and all.
open_window() {
    stop_live
    eventually no_window_is_up
    rm -rf "$data" "$states"
    xdotool mousemove 1919 1199
    (cd "$copy" && exec setsid "$@" --size 640x360 --data build/data) </dev/null \
        >"$scratch/errors" 2>&1 &
    watcher=$!
    eventually live_window_is_up
    game=$(xdotool getwindowpid "$window")
    xdotool windowactivate --sync "$window"
}

# What is compiled stays.
fresh_sources() {
    stop_live
    rm -rf "$copy"/{code,data,misc} "$dll" "$copy/build/hold"
    mkdir -p "$copy/misc"
    cp -r build.sh code data "$copy"
    cp -r misc/Makefile misc/tools "$copy/misc"
}

# start_live FLAG...
start_live() {
    fresh_sources
    mv "$copy/code/game.c" "$copy/code/game.c.inc"
    sed 's/#include "game.c"/#include "game.c.inc"/' tests/live_probe.c >"$copy/code/live_probe.c"
    open_window ./build.sh live --bind 127.0.0.1 "$@"
}

# start_other SOURCE: another game in place of ours.
start_other() {
    afterwards rm -f "$dll"
    afterwards stop_live
    (cd "$copy/code" && find . -name '*.c' ! -path './kit/*' ! -path './win32*' -delete)
    cp "$1" "$copy/code/other.c"
    open_window ./build.sh live
}

# start_unwatched FLAG...: spares a test that edits nothing the wait for the compiler.
start_unwatched() {
    [[ -e $dll ]] || start_live
    open_window wine build/live/pong.exe --bind 127.0.0.1 "$@"
}

close_live() {
    wmctrl -ic "$window"
    eventually has_ended
    wait "$watcher" || fail "the live build ended with status $?"
    watcher='' game=''
}

play_a_point() {
    xdotool keydown w keydown Down
    await paddles=415.000,-415.000
    xdotool keyup w keyup Down key space
    await 'score=*1*'
}

# Most tests share this match. One point has been played, and the ball waits to be served.
use_match() {
    if [[ ! $watcher ]]; then
        start_live "${quiet_match[@]}" --seed 1
        play_a_point
    fi
    await screen=play
    score=${seen[score]}
}

# edit FILE PATTERN REPLACEMENT
edit() {
    grep -q "$2" "$copy/$1" || fail "$1 no longer holds '$2'"
    sed -i "s|$2|$3|" "$copy/$1"
}

# count_lines FILE [TEXT]
count_lines() {
    grep -cF -- "${2:-}" "$1" || true
}

# lines_reach COUNT FILE [TEXT]
lines_reach() {
    (($(count_lines "${@:2}") >= $1))
}

# swap COMMAND...: returns when the command has led to new code running.
swap() {
    local before
    before=$(wc -l <"$loads")
    "$@"
    eventually lines_reach $((before + 1)) "$loads"
}

# laps COUNT TEXT: returns when the game has been in that state so many more times.
laps() {
    eventually lines_reach $(($(count_lines "$states" "$2") + $1)) "$states" "$2"
}

title_has() {
    mismatch=$(xdotool getwindowname "$window") || fail "the window has gone"
    [[ $mismatch == *"$1"* ]]
}

# press KEY TITLE
press() {
    xdotool key "$1"
    eventually title_has "$2"
}

pixel() {
    import -silent -window "$window" -crop "1x1+$1+$2" -depth 8 rgb:- | od -An -tx1 | tr -d ' '
}

court_is() {
    [[ $(pixel 200 200) == "$1" ]]
}

paint_court() {
    edit code/pong/court_theme.c '0x[0-9a-fA-F]*\(, .wall = COLOR_HINT\)' "0x$1\1"
}

# The ball and the paddles are at rest, so only new code can change the picture.
picture() {
    import -silent -window "$window" -depth 8 rgb:- | cksum
}

picture_is_not() {
    [[ $(picture) != "$1" ]]
}

# plays_on LOADS: the same match, still ticking, in the same code.
plays_on() {
    spy look
    await "ticks > ${seen[ticks]} + 60"
    expect "score=$score"
    (($(wc -l <"$loads") == $1)) || fail "the code was swapped"
}

test_a_colour_shows_with_the_score_unchanged() {
    use_match
    court_is 05070f || fail "the court is not nearly black to begin with"
    paint_court 336699
    eventually court_is 336699
    expect "score=$score" paddles=415.000,-415.000
    eventually title_has reloaded
}

test_an_edit_to_a_header_shows() {
    use_match
    local before
    before=$(picture)
    swap edit code/kit/palette.h 'COLOR_HINT = 0x[0-9A-F]*' 'COLOR_HINT = 0xFF0000'
    eventually picture_is_not "$before"
    expect "score=$score"
}

test_an_edit_to_the_art_shows() {
    use_match
    local before
    before=$(picture)
    swap edit data/font.txt '^#\.\.\.#$' '#####'
    eventually picture_is_not "$before"
    expect "score=$score"
}

test_malformed_art_is_named_and_the_old_code_plays_on() {
    use_match
    local count
    count=$(wc -l <"$loads")
    echo oops >>"$copy/data/atlas.txt"
    eventually title_has "data/atlas.txt:$(wc -l <"$copy/data/atlas.txt"): "
    plays_on "$count"
    swap edit data/atlas.txt oops ''
}

test_a_failed_compile_shows_its_message_and_the_old_code_plays_on() {
    use_match
    local count
    count=$(wc -l <"$loads")
    echo 'int broken = oops;' >>"$copy/code/pong/court.c"
    eventually title_has "code/pong/court.c:$(wc -l <"$copy/code/pong/court.c"):"
    title_has "‘oops’" || title_has "'oops'" || fail "the title is: $mismatch"
    grep -q 'error.*oops' "$scratch/errors" || fail "the terminal has no message"
    plays_on "$count"
    swap edit code/pong/court.c 'int broken = oops;' ''
    eventually title_has reloaded
}

test_a_failed_link_shows_its_message_and_the_old_code_plays_on() {
    use_match
    local count
    count=$(wc -l <"$loads")
    echo 'void oops(void); void call(void) { oops(); }' >>"$copy/code/pong/court.c"
    eventually title_has "undefined reference to \`oops'"
    plays_on "$count"
    swap edit code/pong/court.c 'void oops.*' ''
}

test_a_half_written_dll_is_refused() {
    use_match
    local size kept count
    cp "$dll" "$scratch/whole.dll"
    size=$(wc -c <"$dll")
    # Bytes kept, and the length of the file: a linker may set the length before it writes.
    for kept in "0 0" "100 100" "$((size / 2)) $((size / 2))" "4096 $size"; do
        count=$(wc -l <"$loads")
        head -c "${kept% *}" "$scratch/whole.dll" >"$scratch/part.dll"
        truncate -s "${kept#* }" "$scratch/part.dll"
        mv "$scratch/part.dll" "$dll"
        eventually title_has 'could not be loaded'
        plays_on "$count"
        swap cp "$scratch/whole.dll" "$dll"
        eventually title_has reloaded
    done
}

test_a_dll_that_a_scanner_holds_is_loaded_when_it_lets_go() {
    use_match
    build_program windows tests/live_scanner.c -o "$scratch/scanner.exe"
    touch build/scanning
    afterwards rm -f build/scanning
    wine "$scratch/scanner.exe" "$dll" &
    eventually title_has 'could not be loaded'
    swap rm build/scanning
    eventually title_has reloaded
    expect "score=$score"
}

test_a_comment_in_the_state_or_a_type_outside_it_restarts_nothing() {
    use_match
    swap edit code/pong/match.h '^    Events events;' '\n&  /* What happened. */'
    swap edit code/pong/match.h '^} Match;' '&\ntypedef struct { int spare; } Spare;'
    title_has restarted && fail "the title is: $mismatch"
    expect "score=$score"
}

test_f6_freezes_and_f7_steps_one_tick() {
    use_match
    press F6 frozen
    eventually has_stopped ticks
    local frozen_at=${seen[ticks]} step
    for step in 1 2 3; do
        xdotool key F7
        await "ticks == $frozen_at + $step"
    done
    paint_court 663399
    eventually court_is 663399
    expect "ticks == $frozen_at + 3"
    press F6 running
    await "ticks > $frozen_at + 60"
}

test_switching_to_the_editor_does_not_pause() {
    use_match
    wine notepad </dev/null >/dev/null 2>&1 &
    afterwards kill "$!"
    eventually xdotool search --onlyvisible --name Notepad windowactivate --sync 2>/dev/null
    plays_on "$(wc -l <"$loads")"
    expect screen=play
    xdotool windowactivate --sync "$window"
}

test_a_loop_repeats_exactly_and_edits_show_inside_it() {
    use_match
    press F5 recording
    hold key s
    await 'paddles=-*'
    local moment
    moment=$(tail -n 1 "$states")
    xdotool keyup s
    press F5 looping
    hold key Up # Not in the recording, so it must do nothing.
    laps 2 "$moment"
    xdotool keyup Up

    paint_court 996633
    eventually court_is 996633
    laps 2 "$moment"

    # The left paddle starts each lap at the top, and now gets no further than the 400s.
    swap edit code/pong/rules.c 'paddle_speed = 400' 'paddle_speed = 1'
    laps 1 paddles=415.000,
    : >"$states"
    laps 3 paddles=415.000,
    grep -q paddles=414.9 "$states" || fail "the paddle has not moved"
    ! grep -v paddles=4 "$states" || fail "the old speed came back with the snapshot"

    press F5 running
    hold key Up
    await 'paddles=*,-414.*'
}

test_a_new_state_size_restarts_and_ends_a_loop() {
    use_match
    press F5 recording
    press F5 looping
    swap edit code/pong/pong_module.h 'bool is_rebinding;' '& char grown[64];'
    eventually title_has 'restarted because the state changed size'
    await score=0-0 'ticks > 240'
    close_live
}

test_a_new_layout_of_the_same_size_restarts() {
    use_match
    swap edit code/pong/match.h 'int rally, longest_rally;' 'int longest_rally, rally;'
    eventually title_has 'restarted because the state changed layout'
    await score=0-0
    stop_live
}

# Twice, since the second reload is the one that meets what the first reserved.
plain_game_lives() {
    local word
    for word in new newer; do
        await 'frames > 60'
        edit code/other.c 'WORD\[\] = ".*"' "WORD[] = \"$word\""
        await "now=$word"
        expect first=old
    done
    title_has 'live: reloaded' || fail "the title is: $mismatch"
    awk -F '[= ]' 'NF == 6 && $2 != NR { exit 1 }' "$states" || fail "the count began again"
}

test_a_game_that_offers_nothing_keeps_all_its_memory() {
    fresh_sources
    start_other tests/live_plain.c
    plain_game_lives
    edit code/other.c 'int \*frames;' 'unsigned *frames;'
    await first=newer
    eventually title_has 'restarted because the state changed layout'
}

test_a_changed_data_file_is_reloaded_and_a_missing_one_is_named() {
    fresh_sources
    echo 336699 >"$copy/data/color.txt"
    start_other tests/live_assets.c
    eventually court_is 336699
    echo 996633 >"$copy/data/color.txt"
    eventually court_is 996633
    rm "$copy/data/color.txt"
    eventually title_has 'data/color.txt: '
    echo 669933 >"$copy/data/color.txt"
    eventually court_is 669933
    expect first=336699
    close_live
}

test_a_crash_in_new_code_is_reported() {
    fresh_sources
    start_other tests/live_plain.c
    edit code/other.c '^void game_simulate(.*{' '& *(volatile int *)0 = 1;'
    eventually has_ended
    local status=0
    wait "$watcher" || status=$?
    watcher='' game=''
    ((status == 139)) || fail "the exit status is $status, not 139"
    grep -q 'the game has crashed' "$scratch/errors" || fail "the terminal has no message"
}

test_what_game_start_reserved_outlives_a_reload() {
    fresh_sources
    { cat tests/live_plain.c && echo 'size_t game_state_size(void) { return sizeof(Plain); }'; } \
        >"$scratch/sized.c"
    start_other "$scratch/sized.c"
    plain_game_lives
}

has_saved() {
    compgen -G "$data/unfinished-*" >/dev/null
}

has_left_the_menus() {
    sees 'screen=[rp][el]a*' || { xdotool key Return sleep 0.3 && false; }
}

test_nothing_is_saved_while_looping() {
    start_unwatched "${quiet_match[@]}" --seed 1
    play_a_point
    press F5 recording
    xdotool key Escape
    await screen=pause
    xdotool key Up Return # Main menu.
    await screen=title
    eventually has_saved
    press F5 looping
    rm "$data"/*
    laps 3 screen=title
    [[ -z $(ls "$data") ]] || fail "saved: $(ls "$data")" # Lock files are hidden.

    press F5 running
    eventually has_left_the_menus
    close_live
    has_saved || fail "saving did not come back after the loop"
}

test_swaps_while_the_worker_thinks() {
    start_unwatched --play four --p1 human --p2 perfect --moves 17
    afterwards stop_live
    touch "$copy/build/hold"
    xdotool key 1
    for _ in {1..10}; do
        await thinking=1
        swap touch "$dll"
    done
    await thinking=1 moves=171
    rm "$copy/build/hold"
    await 'moves=171?'
}

test_swaps_while_sound_plays() {
    pulse=$(mktemp -d) # Not under build/: a socket's path has to be short.
    afterwards rm -rf "$pulse"
    afterwards export "PULSE_SERVER=$PULSE_SERVER"
    afterwards unplug_speakers
    afterwards stop_live
    export PULSE_SERVER=unix:$pulse/socket
    plug_in_speakers
    start_unwatched
    eventually key_is_heard_since 0
    for _ in {1..20}; do
        xdotool key Down
        swap touch "$dll"
    done
    eventually has_fallen_silent
    eventually key_is_heard_since "$(wc -c <"$recording")"
}

has_fallen_silent() {
    local before
    before=$(wc -c <"$recording")
    sleep 0.3
    ! heard_since "$before"
}

test_the_released_exe_holds_none_of_it() {
    local word
    [[ -e $dll ]] || start_live
    for word in build/live/ game_state_size ', live: ' 'F5 loops it' imagehlp; do
        grep -qaiF "$word" "$copy/build/live/pong.exe" || fail "the live exe lacks '$word'"
        ! grep -qaiF "$word" build/pong.exe || fail "the released exe holds '$word'"
    done
}

mapfile -t tests < <(tests_in tests/live.sh)
(($# == 0)) || tests=("$@")
require_commands wmctrl import pulseaudio parec
if [[ ${WINEPREFIX:-} != */wine-virtual ]]; then # Not called from tests/run.sh.
    ./build.sh
    use_virtual_display
fi
rm -rf "$scratch"
mkdir -p "$scratch"
hide_real_devices
export LC_ALL=C.UTF-8 # In which a gcc that has translations writes curly quotes.

run_tests stop_live "${tests[@]}"
