#!/usr/bin/env bash
# Makes the book, and reads it in headless Chromium. CHROMIUM may name the browser.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

# address REMOTE WANTED
address() {
    git -C "$work" remote set-url origin "$1"
    expect "the address for $1" test "$(GIT_DIR=$work/.git misc/tools/book.sh --address)" = "$2"
}

export CHROMIUM=${CHROMIUM:-chromium}
require_commands "$CHROMIUM" node
begin_checks build/book-test

git init --quiet "$work"
git -C "$work" remote add origin none
address https://example.com/ann/pong.git https://example.com/ann/pong.git
address 'https://ann:se@cret@example.com:8443/pong' https://example.com:8443/pong
address git@example.com:ann/pong.git https://example.com/ann/pong.git
address ssh://git@example.com:2222/ann/pong https://example.com/ann/pong
address 'https://example.com/pong?token=secret' ''
address /home/ann/pong ''
address file:///home/ann/pong ''
address C:/Users/Ann/pong ''
address http://localhost:3000/pong ''

misc/tools/book.sh
expect "the book in Chromium" timeout 600 node tests/book/book.js
end_checks
