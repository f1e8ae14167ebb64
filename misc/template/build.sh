#!/usr/bin/env bash
# Builds the game with MinGW-w64, and runs it under Wine. On Windows, use build.bat.
# The commands are in misc/tools/commands.sh, and the compiler flags in misc/Makefile.
set -euo pipefail
caller_directory=$PWD
cd "$(dirname "$0")"
export EXE_NAME="@EXE@"
# shellcheck source=misc/tools/commands.sh
. misc/tools/commands.sh
run_command "${1:-build}" "${@:2}"
