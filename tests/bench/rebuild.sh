#!/usr/bin/env bash
# `./build.sh bench rebuild`: how long `step build` takes after each step, in a reader's folder.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh

folder=build/bench/reader
times=build/bench/rebuild.txt # A line for each step: its number, and the clock, user and system time.

# row LABEL SUM: the figures for that sum of columns.
row() {
    awk "{ print $2 }" "$times" | sort -n | awk -v label="$1" '{ time[NR] = $1 } END {
        printf "| %s | %.2f s | %.2f s | %.2f s |\n", label, time[int((NR + 1) / 2)],
            time[int(NR * 0.9)], time[NR] }'
}

find_steps
require_commands x86_64-w64-mingw32-gcc
misc/tutorial/step.sh help >/dev/null # Builds the tool, which a reader does once.
rm -rf "$folder" "$times"
while read -r -u 3 hash number _; do
    type_step "$hash" "$folder"
    TIMEFORMAT="$number %R %U %S"
    { time (cd "$folder" && "$root/misc/tutorial/step.sh" build 2>&4); } 4>&2 2>>"$times"
done 3<<<"$steps"

printf '| After each of %d steps | Median | Nine in ten | Slowest |\n|---|---|---|---|\n' "$(wc -l <"$times")"
row 'By the clock' "\$2"
row 'Processor time' "\$3 + \$4"
