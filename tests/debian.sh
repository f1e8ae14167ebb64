#!/usr/bin/env bash
# tests/debian.sh SUITE [COMMAND]: tests this checkout in a chroot of Debian. It must run as root.
#   bookworm, trixie  the README's commands, or COMMAND, on a bare system that has only apt
#   sid               builds with MinGW-w64 GCC 16 and UCRT, and tests that under this system's Wine
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

[[ ${1:-} =~ ^(bookworm|trixie|sid)$ ]] ||
    exit_with_error "usage: tests/debian.sh bookworm|trixie|sid [COMMAND]"
((EUID == 0)) || exit_with_error "tests/debian.sh needs root, for debootstrap and chroot."
suite=$1
base_system=${PONG_CHROOTS:-$cache_directory/chroots}/$suite
system=$base_system

# create_base_system DEBOOTSTRAP_OPTION...
create_base_system() {
    [[ ! -e $base_system.created ]] || return 0
    require_commands debootstrap
    rm -rf --one-file-system "$base_system"
    mkdir -p "$base_system"
    debootstrap --variant=minbase "$@" "$suite" "$base_system" >"$base_system.log"
    touch "$base_system.created"
}

# run_in_chroot COMMAND: in a fresh copy of the checkout. The mounts end with the namespace.
run_in_chroot() {
    rm -rf "$system/pong"
    copy_project "$system/pong"
    # shellcheck disable=SC2016 # The inner shell expands its arguments.
    unshare --mount sh -ec 'mount -t proc proc "$1/proc"; mount --rbind /dev "$1/dev"
        exec chroot "$1" env -i -C /pong HOME=/root PATH=/usr/sbin:/usr/bin CFLAGS="$3" bash -ec "$2"' \
        - "$system" "$1" "${CFLAGS:-}" </dev/null
}

if [[ $suite != sid ]]; then
    create_base_system
    system=$base_system-copy # So that the base system stays bare.
    rm -rf --one-file-system "$system"
    cp -a "$base_system" "$system"
    # Debian's installer and its container images enable this source; debootstrap does not.
    echo "deb http://deb.debian.org/debian-security $suite-security main" >>"$system/etc/apt/sources.list"
    run_in_chroot "${2:-./build.sh run; test -s build/screenshot.png; ./build.sh test}"
    exit
fi

create_base_system --include=make,gcc,libc6-dev,gcc-mingw-w64-ucrt64
run_in_chroot '. misc/tools/common.sh
    run_make windows
    run_make windows PROGRAM=tests
    run_make windows PROGRAM=hot_reload_exe
    build_program windows tests/starts.c -o build/starts.exe'
begin_checks build/debian-test
use_virtual_display
cd "$system/pong"
work=$root/$work
expect "the compiler" grep -E 'ucrt-gcc .*\) (1[6-9]|[2-9][0-9])' build/objects/windows-release/compile.txt
expect "the C runtime" grep -qa api-ms-win-crt build/pong.exe
expect "the game" wine build/starts.exe 'build\pong.exe'
expect "the unit tests" wine build/tests.exe
end_checks
