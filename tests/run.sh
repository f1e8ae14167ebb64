#!/usr/bin/env bash
# `./build.sh test`: runs every suite and adds up their closing lines.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

passed=0
failed=0

# suite NAME COMMAND...: one that dies without its closing line counts as a failure.
suite() {
    local status=0 log=build/$1.log
    "${@:2}" >"$log" 2>&1 || status=$?
    tr -d '\r' <"$log" | sed "s/^/$1: /"
    if [[ $(tail -n 1 "$log") =~ ([0-9]+)\ passed,\ ([0-9]+)\ failed ]]; then
        passed=$((passed + BASH_REMATCH[1]))
        failed=$((failed + BASH_REMATCH[2]))
        ((status == 0 || BASH_REMATCH[2] > 0)) && return
    fi
    failed=$((failed + 1))
}

require_commands wine Xvfb openbox xdotool
run_make linux PROGRAM=tests CONFIG=sanitize
suite host build/tests

./build.sh tools
suite four_solve tests/test_four_solve.sh
use_virtual_display
run_make windows PROGRAM=tests
suite exe wine build/tests.exe
build_program windows tests/starts.c -o build/starts.exe
suite starts wine build/starts.exe 'build\pong.exe'

suite window tests/window/run.sh

echo "$passed passed, $failed failed"
((failed == 0))
