#!/usr/bin/env bash
# Builds build/pong.exe with MinGW-w64, and runs it under Wine. On Windows, use build.bat.
# The commands that every project has are in misc/tools/commands.sh, and the compiler flags in
# misc/Makefile.
set -euo pipefail
caller_directory=$PWD
cd "$(dirname "$0")"
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
extra_commands='tools, new DIRECTORY [EXAMPLE], bench [NAME], lint, book'

# run_project_tool COMMAND DIRECTORY [EXAMPLE]
run_project_tool() {
    [[ $# -le 3 && ${2:-} ]] ||
        exit_with_error "usage: ./build.sh new DIRECTORY [EXAMPLE], in quotes if it has a space"
    run_make linux PROGRAM=project
    build/project "$1" "$(cd "$caller_directory" && realpath -ms -- "$2")" "${@:3}"
}

case ${1:-build} in
run)
    # With no display and no flags, the computer plays itself for the screenshot.
    [[ ${DISPLAY:-} || $# -gt 1 ]] || set -- run --play pong --p1 normal --p2 normal
    run_command "$@"
    ;;
test)
    run_make windows
    tests/run.sh
    ;;
tools) run_make linux PROGRAM=four_solve ;;
new) run_project_tool "$@" ;;
upgrade-project) run_project_tool upgrade "${@:2}" ;; # Called by a project's `upgrade`.
upgrade) exit_with_error "run upgrade in a project that new has created, not in this checkout." ;;
book) misc/tools/book.sh ;;
package) misc/tools/package.sh ;;
lint) misc/tools/lint.sh ;;
bench) tests/bench/run.sh "${@:2}" ;;
*) run_command "${1:-build}" "${@:2}" ;;
esac
