#!/usr/bin/env bash
# Starts the reader's tool, misc/tools/step/, after building whatever of it is out of date.
set -euo pipefail
caller=$PWD
cd -P "$(dirname "$0")/../.."
if [[ $OSTYPE == msys* || $OSTYPE == cygwin* ]]; then # Git for Windows' shell.
    launcher=$PWD/misc/tutorial/step.bat
    cd "$caller" && exec "$launcher" "$@"
fi
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

[[ ${1:-} != check || ${2:-} == --pages ]] || exec misc/tools/check_tutorial.sh "${@:2}"

require_commands git
# The first edition's steps list their sources in misc/flags/, which this program reads.
CFLAGS='' run_make linux PROGRAM=build OUTPUT=build/builder
CFLAGS='' run_make linux PROGRAM=step OUTPUT=build/step-tool

# What Windows has already, or gets with its compiler.
case ${1:-} in
build) select_windows_compiler ;;
script | test | solve) require_commands gcc ;;
play | run | live | debug)
    select_windows_compiler
    require_commands wine
    [[ -z ${DISPLAY:-} ]] || use_players_wine
    ;;
esac
if [[ ${1:-} == debug && ${DISPLAY:-} ]]; then
    require_commands gdb
    export WINEDLLOVERRIDES=${WINEDLLOVERRIDES/;winedbg.exe=d/}
fi
cd "$caller" && exec "$root/build/step-tool" "$root" "$@"
