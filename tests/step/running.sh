# shellcheck shell=bash
# What the step tool's tests share. Each defines `step`, as its reader has it.

# check STATUS PATTERN WORD...: `step WORD...` ends with that status, and prints a match.
check() {
    expect "step ${*:3}, at line ${BASH_LINENO[0]}" gives "$1" "$2" step "${@:3}"
}
