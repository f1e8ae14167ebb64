#!/usr/bin/env bash
# Real processes on one data directory: two that play flat out, on Linux and under Wine, and some
# that get SIGKILL at a random moment. Every result must be counted exactly once.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

scratch=build/two-copies
data=$scratch/data
passed=0
failed=0

# expect DESCRIPTION TEST_ARGUMENT...
expect() {
    if test "${@:2}"; then
        passed=$((passed + 1))
    else
        echo "FAILED: $1: ${*:2}"
        failed=$((failed + 1))
    fi
}

reset_data() {
    rm -rf "$data"
    mkdir -p "$data"
    printf '%s\n' 'points = 2' 'game_speed = fast' 'paddle_size = small' >"$data/settings.ini"
}

# The sum of the wins and losses in records.save: see "Layouts" in misc/docs/flags-and-files.md.
count_results() {
    [[ -e $data/records.save ]] || { echo 0 && return; }
    od -An -v -td4 -w152 -j$((24 + 172)) -N$((9 * 152)) "$data/records.save" |
        awk '{ for (i = 1; i <= 36; i += 3) sum += $i + $(i + 1) } END { print sum }'
}

count_files() {
    find "$data" -name "$1" | wc -l
}

# print_script COUNT: the player holds the paddle at the wall, and so loses COUNT matches quickly.
print_script() {
    for ((match = 0; match < $1; match++)); do
        printf '%s\n' 'down w' 'wait 20 10' 'up w' print 'tap enter'
    done
}

flags=(--data "$data" --size 16x9 --bind 127.0.0.1)

# play_two_copies NAME MATCH_COUNT COMMAND...
play_two_copies() {
    local seed processes=()
    reset_data
    for seed in 1 2; do
        print_script "$2" |
            "${@:3}" "${flags[@]}" --play pong --seed $seed >"$scratch/$seed.log" 2>&1 &
        processes+=("$!")
    done
    wait "${processes[@]}"
    local shown
    shown=$(cat "$scratch"/[12].log | grep -c screen=over)
    echo "$1: $shown results shown, $(count_results) counted"
    expect "$1: most matches end" "$shown" -ge "$2"
    expect "$1: every result is counted" "$(count_results)" -eq "$shown"
    expect "$1: no error is shown" "$(cat "$scratch"/[12].log | grep -vc '^screen=[^:]*$')" -eq 0
    expect "$1: no log, lock or temporary file stays" \
        $(($(count_files '*.result') + $(count_files '*.lock') + $(count_files '*.new'))) -eq 0
}

# A result is saved before it is printed, so a kill can leave one more counted than shown.
play_and_kill() {
    local round process shown counted interrupted_count=0
    reset_data
    for ((round = 0; round < $1; round++)); do
        counted=$(count_results)
        build/headless "${flags[@]}" --play pong --seed $round <"$scratch/script" >"$scratch/log" &
        process=$!
        sleep "0.$((RANDOM % 200 + 100))"
        kill -KILL $process
        wait $process 2>/dev/null || true
        if (($(count_files '*.result') + $(count_files '*.new') > 0)); then
            interrupted_count=$((interrupted_count + 1))
        fi
        shown=$(grep -c screen=over "$scratch/log" || true)
        # Recovers, and plays any match that is offered to its end.
        printf '%s\n' print 'down w' 'wait 100 10' |
            build/headless "${flags[@]}" --continue >"$scratch/log"
        local extra=$(($(count_results) - counted - shown))
        if grep -q screen=play "$scratch/log"; then
            expect "kill $round: the continued match is counted once" $extra -eq 1
        else
            expect "kill $round: no result is lost or doubled" $extra -ge 0 -a $extra -le 1
        fi
        expect "kill $round: nothing stays" \
            $(($(count_files '*unfinished*') + $(count_files '*.lock') + $(count_files '*.new'))) -eq 0
    done
    echo "SIGKILL: $1 kills, $interrupted_count inside a write or a commit; $(count_results) results"
}

mkdir -p "$scratch"
print_script 5000 >"$scratch/script"
run_make linux PROGRAM=headless
play_two_copies Linux 100 build/headless
play_and_kill 40
run_make windows PROGRAM=headless
[[ ${WINEPREFIX:-} == */wine-virtual ]] || use_virtual_display
play_two_copies Wine 50 wine build/headless.exe

echo "$passed passed, $failed failed"
((failed == 0))
