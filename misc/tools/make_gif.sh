#!/usr/bin/env bash
# Makes the README's moving picture from the headless game.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

require_commands import
./build.sh headless
frames=build/gif
rm -rf "$frames"
mkdir "$frames"
count=1000

# film FLAGS LEAD_IN [FRAMES LINE]...: each line of script is followed by that many frames, 20 a second.
film() {
    local flags frame
    read -ra flags <<<"$1"
    echo "${2//;/$'\n'}" >"$frames/script"
    for ((part = 3; part < $#; part += 2)); do
        echo "${*:part+1:1}"
        for ((frame = 0; frame < ${!part}; frame++)); do
            printf 'wait 0.05 20\nshot %s\n' "$frames/$((count++)).bmp"
        done
    done >>"$frames/script"
    build/headless --size 640x360 "${flags[@]}" <"$frames/script"
}

# follow_ball COUNT: prints arguments for film that play the first rival for COUNT frames. After each return
# it runs to a wall, as the hint says. The game is deterministic, so the script can be played again.
follow_ball() {
    local frame state row previous_x=0
    coproc GAME { build/headless --size 640x360; }
    echo 'tap enter' >&"${GAME[1]}"
    for ((frame = 0; frame < $1; frame++)); do
        echo print >&"${GAME[1]}"
        read -r state <&"${GAME[0]}"
        [[ $state =~ ball=(-?[0-9]+)[.0-9]*,(-?[0-9]+) ]]
        row=$((180 - BASH_REMATCH[2] * 10 / 3 - 12))
        ((BASH_REMATCH[1] <= previous_x || frame < 30)) || row=$((BASH_REMATCH[2] < 0 ? 30 : 330))
        previous_x=${BASH_REMATCH[1]}
        printf 'mouse 20 %d\nwait 0.05 20\n' "$row" >&"${GAME[1]}"
        printf '1\nmouse 20 %d\n' "$row"
    done
}

film "" "wait 2.2" 30 ""
mapfile -t match < <(follow_ball 130)
film "" "tap enter" "${match[@]}"
film "--play pong --p1 hard --p2 hard --rules board --seed 1" "wait 12 10" 30 ""
film "" "tap up;tap up;tap up;tap enter;tap enter;wait 0.3" 22 ""
film "--moves 44533522227711 --p2 easy" "wait 0.1" 22 "tap h" 44 "tap 6"
convert -delay 5 "$frames"/*.bmp +dither -layers optimize misc/docs/pictures/play.gif
