#!/usr/bin/env bash
# The choice of a compiler, WinLibs' default manifest, debug symbols, clang, and other targets.
# debian.sh tests GCC 16 for Windows.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

# select_with_stand_ins NAME=VERSION...: prints the compilers chosen if the PATH has only these.
select_with_stand_ins() (
    local bin=$root/$work/bin-$BASHPID pair
    mkdir "$bin"
    for pair in "$@"; do
        printf '#!/bin/sh\necho %s\n' "${pair#*=}" >"$bin/${pair%=*}"
        chmod +x "$bin/${pair%=*}"
    done
    PATH=$bin cache_directory=$bin/no-cache host_compiler='' windows_compiler=''
    select_host_compiler
    select_windows_compiler
    echo "${host_compiler%% *} ${windows_compiler%% *}"
)

# check_manifest DIRECTORY: with a default-manifest.o there, the exe has only its own manifest.
check_manifest() {
    rm -f "$work/manifest.exe"
    gives 0 '^$' run_make windows "OUTPUT=$work/manifest.exe" "LDFLAGS=-B'$1/'" &&
        grep -qa PerMonitorV2 "$work/manifest.exe" && ! grep -a 'their manifest' "$work/manifest.exe"
}

# run_span_tests FLAG...
run_span_tests() {
    build_program windows tests/check.c tests/test_span.c @kit "$@" -o "$work/span.exe" &&
        wine "$work/span.exe"
}

# As on a Debian that has no GCC that is new enough.
build_with_clang() {
    local libgcc
    libgcc=$(/usr/bin/$mingw -print-libgcc-file-name)
    PATH=/usr/bin:/bin run_make windows "BUILD=$work/clang" \
        "CC=clang-22 --target=x86_64-w64-mingw32 -Qunused-arguments -L${libgcc%/*}" &&
        build_program windows tests/starts.c -o build/starts.exe &&
        wine build/starts.exe "${work//\//\\}\\clang\\pong.exe"
}

mingw=x86_64-w64-mingw32-gcc
require_packages gcc-mingw-w64-x86-64-win32 clang-22
select_host_compiler
select_windows_compiler
begin_checks build/compilers
use_lasting_wine
export CFLAGS='-Wconversion -Werror'

expect "new compilers" gives 0 "^gcc $mingw$" select_with_stand_ins gcc=16.2.0 $mingw=15-win32
expect "UCRT" gives 0 '^gcc-16 x86_64-w64-mingw32ucrt-gcc$' \
    select_with_stand_ins gcc=15 gcc-16=16 x86_64-w64-mingw32ucrt-gcc=16-win32
expect "old compilers" gives 0 '^clang-22 clang-22$' \
    select_with_stand_ins gcc=15 $mingw=14-win32 clang-22=22
expect "old compilers, and no apt" gives 2 $'^[^\n]*install[^\n]*clang-22[^\n]*$' \
    select_with_stand_ins gcc=15 $mingw=14-win32

# WinLibs has a default-manifest.o among its libraries. -B adds one for the cross compiler.
echo '<!-- their manifest -->' >"$work/theirs.xml"
for directory in "$root/$work"/{Ann,'Ann Lee'}; do
    mkdir "$directory"
    echo "1 24 \"$work/theirs.xml\"" | "${windows_tool_prefix}windres" -O coff -o "$directory/default-manifest.o"
    expect "a default manifest in $directory" check_manifest "$directory"
done

expect "-g -O0 -mavx2" run_make windows "BUILD=$work/symbols" "CFLAGS=$CFLAGS -g -O0 -mavx2"
expect "-g keeps the symbols" gives 0 ' T game_simulate' "${windows_tool_prefix}nm" "$work/symbols/pong.exe"
expect "a release has symbols" gives 0 'no symbols' "${windows_tool_prefix}nm" "$work/manifest.exe"
! grep -qw avx2 /proc/cpuinfo || expect "-O0 -mavx2 draws wrongly" run_span_tests -O0 -mavx2

CFLAGS=-Werror expect "clang" build_with_clang # Its -Wconversion also rejects an enum times a float.

# Debian has no ARM64 libraries for Windows, so this compiles and does not link.
mapfile -t sources < <(grep -rlE '__x86_64__|vector_size|windows\.h' code --include='*.c')
for source in "${sources[@]}"; do
    in_background expect "ARM64: $source" clang-22 --target=aarch64-w64-mingw32 -std=c23 -Icode \
        --embed-dir=. -isystem /usr/share/mingw-w64/include -DUNICODE -c "$source" -o /dev/null
done
end_checks
