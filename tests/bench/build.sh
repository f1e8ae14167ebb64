#!/usr/bin/env bash
# `./build.sh bench build [COMMIT [RUN_COUNT]]`: build times of the files as they are now, beside
# those of an earlier commit. Both use the same compilers, and their runs alternate.
set -euo pipefail
export LC_ALL=C CFLAGS=''
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh

baseline=${1:-d555bba} run_count=${2:-3}
directory=build/bench/build

# time_build TREE SCENARIO: appends the wall, user and system seconds to that scenario's file.
time_build() {
    local TIMEFORMAT='%R %U %S'
    { time "$directory/$1/build.sh" 2>&3; } 3>&2 2>>"$directory/$1-$2.txt"
}

# get_median TREE SCENARIO AWK_EXPRESSION
get_median() {
    awk "{ print $3 }" "$directory/$1-$2.txt" | sort -n | sed -n "$(((run_count + 1) / 2))p"
}

# print_row SCENARIO LABEL
print_row() {
    local expression
    printf '| %s |' "$2"
    for expression in "\$1" "\$2 + \$3"; do
        awk -v old="$(get_median old "$1" "$expression")" -v new="$(get_median new "$1" "$expression")" \
            'BEGIN { printf " %.2f | %.2f | %.2f |", old, new, new / old }'
    done
    echo
}

select_host_compiler
select_windows_compiler # It also puts the compiler on the PATH, where the baseline finds it.
[[ $windows_compiler == x86_64-w64-mingw32-gcc ]] ||
    exit_with_error "the baseline needs x86_64-w64-mingw32-gcc, and this build uses $windows_compiler."
rm -rf "$directory"
export_commit "$baseline" "$directory/old"
copy_project "$directory/new"
for ((run = 0; run < run_count; run++)); do
    for tree in old new; do
        rm -rf "$directory/$tree/build"
        time_build $tree clean
        time_build $tree unchanged
        for source in game.c pong/match.c; do
            echo "// Edit $run." >>"$directory/$tree/code/$source"
            time_build $tree "${source##*/}"
        done
    done
done

echo "$("$windows_compiler" --version | head -n 1), $(nproc) cores, load $(cut -d' ' -f1 /proc/loadavg)"
echo "Median seconds of $run_count runs."
printf '\n| Build after | %s, wall | Now | Ratio | %s, CPU | Now | Ratio |\n' "$baseline" "$baseline"
echo '|---|---|---|---|---|---|---|'
print_row clean "deleting \`build/\`"
print_row unchanged 'no change'
print_row game.c "an edit to \`game.c\`"
print_row match.c "an edit to \`pong/match.c\`"
