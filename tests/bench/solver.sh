#!/usr/bin/env bash
# Times build/four_solve, without its book, beside other solvers, and checks every score.
#   tests/bench/solver.sh [--peer PROGRAM]... [FILE]...
# A FILE has lines of "moves score", or of moves alone: then the peers are checked against us.
# A peer reads lines of moves and prints "moves score".
set -euo pipefail
export LC_ALL=C

root=$(cd "$(dirname "$0")/../.." && pwd)
ours=$root/build/four_solve
peers=()
files=()

fail() {
    echo "solver.sh: $1" >&2
    exit 2
}

while [ $# -gt 0 ]; do
    case $1 in
    --peer)
        command -v "${2:-}" >/dev/null || fail "--peer needs a program, not '${2:-}'"
        peers+=("$2")
        shift
        ;;
    -*) fail "usage: solver.sh [--peer PROGRAM]... [FILE]..." ;;
    *)
        if [ ! -f "$1" ] || [ ! -s "$1" ]; then
            fail "no positions in $1"
        fi
        files+=("$1")
        ;;
    esac
    shift
done
[ ${#files[@]} -gt 0 ] || files=("$root/tests/bench/four_openings.txt")
[ -x "$ours" ] || fail "no $ours: run ./build.sh tools"

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
status=0

tidy() {
    tr -d '\r' | awk 'NF { print $1, $2 }'
}

# Runs a solver on the current file. Sets `seconds` (user and system CPU time) and `verdict`.
measure() {
    local TIMEFORMAT='%3U %3S'
    verdict=agree
    { time "$@" <"$scratch/moves" >"$scratch/output" 2>/dev/null; } 2>"$scratch/time" ||
        verdict=FAILED
    seconds=$(awk 'END { printf "%.3f", $1 + $2 }' "$scratch/time")
    tidy <"$scratch/output" >"$scratch/answers"
    if [ ! -f "$scratch/expected" ]; then
        cp "$scratch/answers" "$scratch/expected"
        verdict=${verdict/agree/unchecked}
    fi
    cmp -s "$scratch/answers" "$scratch/expected" || verdict=DIFFER
    case $verdict in FAILED | DIFFER) status=1 ;; esac
}

row() {
    printf '%-20s %6s  %-12s %9s %12s  %s\n' "$@"
}

row file lines solver 'CPU s' 'ours/theirs' scores
for file in "${files[@]}"; do
    tidy <"$file" >"$scratch/expected"
    cut -d ' ' -f 1 "$scratch/expected" >"$scratch/moves"
    grep -q ' [-0-9]' "$scratch/expected" || rm "$scratch/expected"
    lines=$(awk 'END { print NR }' "$scratch/moves")
    measure "$ours" --no-book
    our_seconds=$seconds
    row "${file##*/}" "$lines" four_solve "$seconds" '' "$verdict"
    for peer in ${peers[@]+"${peers[@]}"}; do
        measure "$peer"
        ratio=$(awk -v a="$our_seconds" -v b="$seconds" 'BEGIN { if (b > 0) printf "%.2f", a / b }')
        row "${file##*/}" "$lines" "${peer##*/}" "$seconds" "$ratio" "$verdict"
    done
done
exit $status
