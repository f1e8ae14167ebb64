#!/usr/bin/env bash
# `./build.sh book`: the lessons and the manual as static pages in build/book/. They need no server.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh

# Where anyone can clone the project: the remote as an https address, with no name or password
# in it. Nothing, if there is no remote, or if it is a folder or has no public name.
clone_address() {
    local remote name='([A-Za-z0-9-]+\.)+[A-Za-z]+' path='[A-Za-z0-9._~/-]+'
    remote=$(git remote get-url origin 2>/dev/null) || return 0
    if [[ $remote =~ ^(https?)://([^/]*@)?($name(:[0-9]+)?)/($path)$ ]]; then
        echo "${BASH_REMATCH[1]}://${BASH_REMATCH[3]}/${BASH_REMATCH[6]}"
    elif [[ $remote =~ ^ssh://([^/]*@)?($name)(:[0-9]+)?/($path)$ ]]; then
        echo "https://${BASH_REMATCH[2]}/${BASH_REMATCH[5]}"
    elif [[ $remote =~ ^([^/]*@)?($name):($path)$ ]]; then
        echo "https://${BASH_REMATCH[2]}/${BASH_REMATCH[4]}"
    fi
}

if [[ ${1:-} == --address ]]; then
    clone_address
    exit
fi

require_commands cmark-gfm
rm -rf build/book
mkdir -p build/book build/book-work
step_sources=(misc/tools/base/*.c
    misc/tools/step/{caption,difference,finished,history,lessons,markdown,outline,running}.c)
build_program linux -O0 misc/tools/book/*.c "${step_sources[@]}" -o build/book-work/make_pages
cp misc/tools/book/*.{css,js} build/book/
build/book-work/make_pages "$(clone_address)"
echo "$root/build/book/index.html"
