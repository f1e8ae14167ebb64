#!/usr/bin/env bash
# Shows how the screens differ from the pictures in tests/pictures/. With `accept`, pins them anew.
set -euo pipefail
shopt -s nullglob
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

if [[ $# -gt 1 || ${1:-accept} != accept ]]; then
    echo "Usage: tests/pictures.sh [accept]" >&2
    exit 2
fi

build_program linux @game @headless tests/{check,test_support,test_pictures}.c -o build/test_pictures
rm -rf build/pictures
if build/test_pictures >build/pictures.log; then
    echo "Every screen looks like its picture."
    exit
fi

require_commands import
for new in build/pictures/*.tga; do
    old=tests/pictures/${new##*/}
    [[ -e $old ]] || old=$new
    # Before, after, and in white where they differ.
    convert "$old" "$new" \( -clone 0,1 -compose difference -composite -threshold 1% \) \
        +append "${new%.tga}.png"
    echo "${new%.tga}.png"
    (($# == 0)) || cp "$new" tests/pictures/
done
(($# > 0)) || { echo "If these are right: tests/pictures.sh accept" && exit 1; }
build/test_pictures
