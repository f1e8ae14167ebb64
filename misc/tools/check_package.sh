#!/usr/bin/env bash
# The package is reproducible, holds what it should, and starts wherever it is unpacked.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

# Wine reads file names in the locale's encoding.
export LC_ALL=C.UTF-8

# Root may write anywhere, and Wine's server opens the files, so all of this script gives that up.
if ((EUID == 0)) && [[ ${1:-} != --unprivileged ]]; then
    select_host_compiler
    select_windows_compiler
    require_commands make zip unzip cmark-gfm wine Xvfb openbox xdotool
    exec setpriv --bounding-set=-dac_override --inh-caps=-dac_override \
        misc/tools/check_package.sh --unprivileged
fi

package_in() {
    clone_project "$1"
    "$1/misc/tools/package.sh" >/dev/null
}

has_crlf() {
    [[ -s $1 ]] && ! grep -qv $'\r$' "$1"
}

starts_in() (
    cd "$1" && wine "$root/$work/starts.exe" pong.exe
)

require_commands unzip
begin_checks build/check-package
package_in "$work/one"
sleep 2 # A zip keeps time in steps of two seconds.
(umask 077 && TZ=JST-9 package_in "$work/another folder")
expect "two builds give different exes" cmp "$work"/{one,"another folder"}/build/pong.exe
expect "two builds give different zips" cmp "$work"/{one,"another folder"}/build/pong-*-win64.zip
expect "two builds give different books" cmp "$work"/{one,"another folder"}/build/pong-*-book.zip
unzip -q "$work"/one/build/pong-*-book.zip -d "$work/book"
expect "the book's zip" diff -r "$work/book" "$work/one/build/book"

unpacked="$work/Jörg's spēles 游戏"
unzip -q "$work"/one/build/pong-*-win64.zip -d "$unpacked"
expect "the zip's contents" diff <(ls "$unpacked") <(printf '%s\n' LICENSE.txt manual.txt pong.exe)
expect "manual.txt lacks CRLF" has_crlf "$unpacked/manual.txt"
expect "LICENSE.txt lacks CRLF" has_crlf "$unpacked/LICENSE.txt"

build_program windows tests/starts.c -o "$work/starts.exe"
use_lasting_wine
chmod -R a-w "$unpacked"
expect "the folder is not read-only" test ! -w "$unpacked"
expect "the unpacked exe" starts_in "$unpacked"
chmod -R u+w "$unpacked"
end_checks
