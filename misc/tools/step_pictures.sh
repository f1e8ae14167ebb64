#!/usr/bin/env bash
# step_pictures.sh [LESSON or STEP]: makes the pictures of the steps, each from that step's code.
# misc/docs/writing-lessons.md describes the recipes.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh

pictures=misc/tutorial/pictures/steps

x_key() {
    case $1 in
    enter) echo Return ;;
    esc) echo Escape ;;
    backspace) echo BackSpace ;;
    up | down | left | right | escape | tab | f[0-9]*) echo "${1^}" ;;
    *) echo "$1" ;;
    esac
}

# act WINDOW COMMAND ARGUMENT...
act() {
    case $2 in
    wait) sleep "$3" ;;
    tap) xdotool key "$(x_key "$3")" ;;
    down | up) xdotool "key$2" "$(x_key "$3")" ;;
    mouse) xdotool mousemove --window "$1" "$3" "$4" ;;
    press) xdotool mousedown 1 ;;
    release) xdotool mouseup 1 ;;
    size) xdotool windowsize --sync "$1" "$3" "$4" ;;
    *) fail "a window's script has no command '$2'." ;;
    esac
}

# Lets go of all that the script held, so that the next picture starts afresh.
let_go() {
    local command key
    while read -r command key _; do
        [[ $command != down ]] || xdotool keyup "$(x_key "$key")"
    done <<<"$script"
    xdotool mouseup 1 mousemove 0 0
}

take_window() {
    local game window words
    [[ ${display_processes:-} ]] || use_virtual_display
    "$folder/build.sh"
    xdotool mousemove 0 0
    wine "$folder/build/pong.exe" "${flags[@]}" &
    game=$!
    window=$(timeout 60 xdotool search --sync --onlyvisible --class pong.exe | head -n 1)
    sleep 1 # For the first frame.
    while read -ra words; do
        ((${#words[@]} == 0)) || act "$window" "${words[@]}"
    done <<<"$script"
    import -frame -window "$window" "$folder/shot.bmp"
    let_go
    kill "$game"
    wait "$game" || true
}

take_headless() {
    "$folder/build.sh" headless
    (cd "$folder" && build/headless "${flags[@]}" <<<"$script"$'\nshot shot.bmp')
}

require_commands import
find_steps
wanted=${1:-} made=0
# The recipes come in on their own descriptor, since the programs started here read the usual one.
while IFS='|' read -r -u 3 number kind words script; do
    number=${number// /}
    [[ $number == [0-9]* ]] || continue
    [[ -z $wanted || $number == "${wanted#0}" || $number == "${wanted#0}".* ]] || continue
    read -ra flags <<<"$words"
    script=${script//;/$'\n'}
    folder=build/pictures/$number
    commit=$(commit_of "$number")
    export_commit "$commit" "$folder"
    case ${kind// /} in
    window) take_window ;;
    headless) take_headless ;;
    *) fail "the recipe for $number is neither window nor headless." ;;
    esac
    convert "$folder/shot.bmp" -alpha off -scale '640x>' -strip +dither -colors 128 \
        "PNG8:$pictures/$number.png"
    rm -r "$folder"
    echo "$pictures/$number.png"
    made=$((made + 1))
done 3< <(cat "$pictures"/*.txt)
((made > 0)) || fail "$pictures has no recipe for '$wanted'."
