#!/usr/bin/env bash
# tests/soak.sh [FRAMES]: random play under ASan and UBSan, and then under ThreadSanitizer.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

# soak SANITIZER_FLAG...
soak() {
    build_program linux @game @headless tests/soak.c -pthread -Wl,--wrap=game_simulate "$@" \
        -o build/soak
    rm -rf build/soak-data
    "${steady[@]}" build/soak "$frames"
}

frames=${1:-60000}
# ThreadSanitizer cannot start under the widest of Linux's random layouts.
steady=(setarch --addr-no-randomize)
"${steady[@]}" true 2>/dev/null || steady=()

soak CONFIG=sanitize -O2
soak -g -fsanitize=thread
