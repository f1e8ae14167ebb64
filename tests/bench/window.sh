#!/usr/bin/env bash
# The real exe under Wine, beside the programs of reference.c. run.sh builds the probe, and runs this.
set -euo pipefail
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
out=build/bench
probe=$out/probe
reference=$out/reference.exe
pong=(build/pong.exe --data "$out/data" --seed 1)
process='' window='' speakers=''
declare -A cpu gaps memory stacks resident threads

# calculate FORMAT EXPRESSION
calculate() {
    awk "BEGIN { printf \"$1\", ($2) }"
}

# verdict ROW CONDITION TEXT: see bench.h.
verdict() {
    echo "target $1 | $3 | $(calculate %s "$2 ? \"met\" : \"**missed**\"") |"
}

# nth N NUMBER...: counting from the smallest.
nth() {
    printf '%s\n' "${@:2}" | sort -g | sed -n "$1p"
}

from_status() {
    awk -v names="^($1):" '$0 ~ names { sum += $2 } END { print sum }' "/proc/$process/status"
}

finish() {
    if [[ $process ]]; then
        kill -KILL "$process" 2>/dev/null || true
        wait "$process" 2>/dev/null || true
    fi
    process=''
    rm -rf "$out/data"
}

launch() {
    finish
    wine "$@" >/dev/null 2>&1 &
    process=$!
    # A search fails if the last program's window goes during it.
    local deadline=$((SECONDS + 30))
    until window=$(xdotool search --all --onlyvisible --pid "$process" --name '^Pong' 2>/dev/null); do
        ((SECONDS < deadline)) || { echo "bench: $1 opened no window" >&2 && exit 1; }
        sleep 0.1
    done
    xdotool windowactivate --sync "$window" 2>/dev/null
    sleep 1
}

# A sound server of our own, which plays into nothing.
plug_in_speakers() {
    pulse=$(mktemp -d) # Not under build/: a socket's path has to be short.
    export PULSE_SERVER=unix:$pulse/socket
    HOME=$pulse XDG_RUNTIME_DIR=$pulse XDG_CONFIG_HOME=$pulse pulseaudio -n --daemonize=no \
        --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes \
        -L "module-native-protocol-unix socket=$pulse/socket auth-anonymous=1" \
        -L 'module-null-sink rate=48000 channels=2 norewinds=1' >/dev/null 2>&1 &
    speakers=$!
    trap 'finish; kill "$speakers"; wait "$speakers" || true; rm -rf "$pulse"; stop_virtual_display' EXIT
    timeout 10 sh -c 'until pactl info >/dev/null 2>&1; do sleep 0.1; done'
}

# Prints how many there are, and the KB that they use. A stack follows its guard pages, and has the
# exe's 2 MB and 1 MB for Wine itself. Wine fills most of a megabyte as a thread starts.
find_stacks() {
    awk '/^[0-9a-f]+-/ { guarded = before == "---p" && $2 == "rw-p" && NF == 5; before = $2 }
        $1 == "Size:" { is_stack = guarded && $2 > 3000 && $2 < 3200; count += is_stack }
        $1 == "Anonymous:" && is_stack { used += $2 }
        END { print count + 0, used + 0 }' "/proc/$process/smaps"
}

note_memory() {
    stacks[$1]=$(find_stacks)
    memory[$1]=$(from_status 'RssAnon|RssShmem')
    resident[$1]=$(from_status VmRSS)
    threads[$1]=$(from_status Threads)
}

# moving NAME LABEL COMMAND...
moving() {
    local shares=() share
    launch "${@:3}"
    [[ $1 != muted && $1 != loud ]] || sleep 5 # The ball is served.
    for _ in {1..5}; do
        share=$("$probe" cpu 2 "$process" "$server" "${display_processes[0]}")
        shares+=("$share")
    done
    read -ra share < <(nth 3 "${shares[@]}")
    cpu[$1]=${share[0]}
    note_memory "$1"
    printf '| %s | %.2f | %.2f | %.2f |\n' "$2" "${share[@]}"
}

measure_rallies() {
    local rally=("${pong[@]}" --size 1920x1080 --play pong --p1 hard --p2 hard)
    printf '| At 1080p, %% of a core | Process | wineserver | X server |\n|---|--:|--:|--:|\n'
    moving full 'Three rectangles, redrawn whole' "$reference" full 1920 1080
    moving moved 'Three rectangles, only what moved' "$reference" moved 1920 1080
    gaps[moved]=$("$probe" gaps 6 "$window")
    moving muted 'Pong: a rally, muted' "${rally[@]}" --mute
    gaps[muted]=$("$probe" gaps 6 "$window")
    moving loud 'Pong: a rally, with sound' "${rally[@]}"
    local whole floor
    whole=$(calculate %.2f "${cpu[muted]} / ${cpu[full]}")
    floor=$(calculate %.2f "${cpu[muted]} / ${cpu[moved]}")
    verdict 10 "$whole <= 0.5" "Process CPU in a rally at 1080p, muted | at most 0.5x the full redraw | ${whole}x"
    verdict 11 "$floor <= 1.25" "The same, against the floor | within 1.25x | ${floor}x"
    verdict 80 "${gaps[muted]#* } <= 2" "Gaps between frames, 99th percentile | within 2 ms of the period | ${gaps[muted]#* } ms (the floor program: ${gaps[moved]#* } ms)"
}

# resting NAME LABEL
resting() {
    local share
    sleep 4 # Where the sound's stream stops, it does so after two seconds of silence.
    read -ra share < <("$probe" cpu 3 "$process" "$server" "${display_processes[0]}")
    cpu[$1]=${share[0]}
    printf '| %s | %.3f | %.3f | %.3f |\n' "$2" "${share[@]}"
}

# Goes on from the rally with sound.
measure_rests() {
    xdotool key Escape
    resting listening 'Pong: paused, with sound and the focus'
    note_memory loud # By now it has saved, so the worker is there too.
    xdotool key Escape sleep 1 windowminimize "$window"
    resting minimised 'Pong: minimised, with sound'
    launch "${pong[@]}" --size 1920x1080 --play pong --mute
    xdotool key Escape
    resting paused 'Pong: paused, muted'
    launch "${pong[@]}" --size 1920x1080 --play four --p1 human --p2 human --mute
    xdotool key 4 sleep 1
    resting four 'Four in a Row: waiting, muted'
    local shares=("${cpu[paused]}" "${cpu[four]}")
    verdict 20 "$(nth 2 "${shares[@]}") < 0.1" "At rest and muted: paused, Four in a Row waiting | under 0.1% of a core | ${shares[0]}%, ${shares[1]}%"
    verdict 21 "${cpu[minimised]} < 0.1" "At rest without the focus, sound on | under 0.1% of a core | ${cpu[minimised]}%"
}

measure_keys() {
    local delays
    launch "${pong[@]}" --size 1920x1080 --play pong --rules serve --p1 human --p2 human
    delays=$("$probe" keys 40 "$window")
    verdict 70 "${delays% *} <= 12" "Key press to changed pixel | median 12 ms or less | ${delays% *} ms (90th percentile: ${delays#* } ms)"
}

measure_memory() {
    local row name beyond framebuffer=$((1920 * 1080 * 4 / 1024))
    launch "$reference" empty 1920 1080
    note_memory empty
    printf '\n| At 1080p, KB | Private | Of that, stacks | With shared libraries | Threads | Stacks found |\n'
    echo '|---|--:|--:|--:|--:|--:|'
    for row in 'empty:An empty window' 'moved:Three rectangles' 'loud:Pong: a match, with sound'; do
        name=${row%%:*}
        echo "| ${row#*:} | ${memory[$name]} | ${stacks[$name]#* } | ${resident[$name]} | ${threads[$name]} | ${stacks[$name]% *} |"
    done
    local ours=$((memory[loud] - ${stacks[loud]#* })) empty=$((memory[empty] - ${stacks[empty]#* }))
    beyond=$(calculate %.1f "($ours - $empty - $framebuffer) / 1024")
    verdict 110 "$beyond < 4" "Our own memory: beyond stacks, the framebuffer and an empty window's | under 4 MB | $beyond MB"
}

measure_start() {
    local ours=() empty=()
    finish
    for _ in {1..41}; do
        empty+=("$("$probe" start wine "$reference" empty 1280 720)")
        sleep 0.1
        ours+=("$("$probe" start wine "${pong[@]}" --size 1280x720 2>/dev/null)")
        sleep 0.1
    done
    printf '\n| Start-up to first picture, ms | Best | Median |\n|---|--:|--:|\n'
    echo "| An empty window | $(nth 1 "${empty[@]}") | $(nth 21 "${empty[@]}") |"
    echo "| Pong's title | $(nth 1 "${ours[@]}") | $(nth 21 "${ours[@]}") |"
}

require_commands pulseaudio parec
./build.sh
build_program windows -mwindows -s tests/bench/reference.c -o "$reference"
size=$(stat -c %s build/pong.exe)
verdict 100 "$size <= 400000" "The exe | 400 KB or less | $size bytes"
use_virtual_display
# The game must not find the speakers of whoever runs this.
export WINEDLLOVERRIDES="$WINEDLLOVERRIDES;winealsa.drv=d;wineoss.drv=d"
plug_in_speakers
wineserver --kill 2>/dev/null || true
wineserver --wait
wineserver --foreground --persistent >/dev/null 2>&1 &
server=$!
sleep 0.5
# Keeps Wine's desktop running, so that no program is charged for starting it.
wine "$reference" empty 1 1 >/dev/null 2>&1 &
find_window >/dev/null
xdotool mousemove 1919 1199

measure_rallies
measure_rests
measure_keys
measure_memory
measure_start
