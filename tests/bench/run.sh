#!/usr/bin/env bash
# `./build.sh bench [NAME [ARGUMENT...]]`: prints Markdown tables. See misc/docs/performance.md.
set -euo pipefail
export LC_ALL=C
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=tests/bench/libraries.sh
. tests/bench/libraries.sh
out=build/bench
mkdir -p "$out"

# build_and_run NAME COMPILER_ARGUMENT... -- ARGUMENT...
build_and_run() {
    local name=$1 flags=()
    while shift && (($# > 0)) && [[ $1 != -- ]]; do
        flags+=("$1")
    done
    build_program linux "tests/bench/$name.c" "${flags[@]}" -o "$out/$name"
    "$out/$name" "${@:2}"
}

with_game=(-D_DEFAULT_SOURCE= @game @headless tests/bench/bench.c)

drawing() {
    need_libraries "${drawing_libraries[@]}"
    build_and_run drawing "${with_game[@]}" tests/bench/peers.c -Wl,--wrap=dirty_grid_add "${libraries[@]}"
}

images() {
    need_libraries "${drawing_libraries[@]}"
    build_and_run images "${with_game[@]}" "${libraries[@]}"
}

frames() {
    build_and_run frames "${with_game[@]}"
}

audio() {
    build_and_run audio "${with_game[@]}"
}

growth() {
    build_and_run growth "${with_game[@]}" -pthread
}

network() {
    build_and_run network @game @headless -Wl,--wrap=rollback_tick,--wrap=replay_record,--wrap=pong_advance
}

window() {
    need_libraries "${x_libraries[@]}"
    build_program linux -D_DEFAULT_SOURCE tests/bench/probe.c "${libraries[@]}" -o "$out/probe"
    tests/bench/window.sh
}

# report BENCHMARK...: their tables, and then the verdicts that they gave, as one more.
report() {
    local benchmark
    : >"$out/log"
    echo "$(sed -n '/^model name/{s/.*: //p;q}' /proc/cpuinfo), $(nproc) cores, load $(cut -d' ' -f1 /proc/loadavg)"
    for benchmark in "$@"; do
        echo
        "$benchmark" | tee -a "$out/log" | sed '/^target /d'
    done
    printf '\n| What | Target | Measured | |\n|---|---|---|---|\n'
    grep '^target ' "$out/log" | sort -k2,2n | cut -d' ' -f3-
}

case ${1:-all} in
all) report drawing images frames audio growth window ;;
drawing | images | frames | audio | growth | window | network) report "$1" ;;
levels) build_and_run pong_levels @game @headless -- "${@:2}" ;;
four-levels) build_and_run four_levels @library ;;
four-reply)
    (($# > 1)) || set -- "$1" games
    build_and_run four_reply @library -- "${@:2}"
    ;;
four-study)
    (($# > 1)) || set -- "$1" review 50
    build_and_run four_study @library -- "${@:2}"
    ;;
build) tests/bench/build.sh "${@:2}" ;;
rebuild) tests/bench/rebuild.sh ;;
tools) tests/bench/tools.sh ;;
solver)
    ./build.sh tools
    tests/bench/solver.sh "${@:2}"
    ;;
*)
    echo "bench: no benchmark '$1'. The names: drawing, images, frames, audio, growth, window, network, levels, four-levels, four-reply, four-study, solver, build, rebuild, tools" >&2
    exit 2
    ;;
esac
