#!/usr/bin/env bash
# `./build.sh package`: build/pong-VERSION-win64.zip, and the book as pong-VERSION-book.zip. The
# same files and tools give the same zips, byte for byte, wherever and whenever they are made.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

version=$(sed -nE 's/^#define VERSION "([0-9]+\.[0-9]+\.[0-9]+)".*/\1/p' code/version.h)
: "${version:?code/version.h does not define it}"

CFLAGS='' ./build.sh
rm -rf build/package
mkdir build/package
cp build/pong.exe build/package/
sed 's/$/\r/' misc/docs/manual.txt >build/package/manual.txt
sed 's/$/\r/' LICENSE >build/package/LICENSE.txt
create_zip build/package "build/pong-$version-win64.zip"

if [[ -e .git && $(git rev-parse --is-shallow-repository) == false ]]; then
    misc/tools/book.sh >/dev/null
    create_zip build/book "build/pong-$version-book.zip"
else
    echo "The book is left out: it is made from the whole history, which this copy lacks." >&2
fi
