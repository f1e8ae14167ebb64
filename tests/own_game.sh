#!/usr/bin/env bash
# Follows misc/docs/own-game.md: its pieces, pasted into a new project, are the finished file and a
# game. A game written straight on platform.h builds by that page's last command.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

# prints GAME WANTED LINE...
prints() {
    diff <(printf '%s\n' "${@:3}" | "$1" --data "$work/saves") <(echo "$2")
}

begin_checks build/own-game
project=$work/Catch
./build.sh new "$project" >/dev/null
awk '/^```/ { inside = $0 == "```c"; if (inside && seen++) print ""; next } inside' \
    misc/docs/own-game.md >"$project/code/game.c"
expect "the pieces are not the finished file" diff "$project/code/game.c" misc/examples/catch/code/game.c
expect "Catch's own tests" "$project/build.sh" test
"$project/build.sh" headless
catch=$project/build/headless
expect "a catch" prints "$catch" 'screen=1 caught=1 best=1' 'tap enter' 'wait 2' print
expect "the saved score" prints "$catch" 'screen=0 caught=0 best=1' print
echo spoilt >"$work/saves/best.save"
expect "a damaged score" prints "$catch" "screen=0 caught=0 best=0 notice=best.save: not a saved \
file of this game. It is set aside as best.save.1.bak." print

# The page's last command, as it is printed but for the name of the compiler.
./build.sh
select_windows_compiler
command=$(sed -n 's/^gcc //p' misc/docs/own-game.md)
rm -f build/minimal.exe
expect "the plain gcc command" gives 0 '^$' bash -c "$windows_compiler $command"

# Its window has its exe's name, and its pixels.
shows_square() {
    [[ $(import -window "$window" -format '%[hex:p{9,9}]' -depth 8 info:) == 5FD0A0* ]]
}

wait_for_square() {
    local deadline=$((SECONDS + 60))
    title_comes minimal || return
    until shows_square; do
        ((SECONDS < deadline)) && sleep 0.2 || return 1
    done
}

require_commands import wmctrl
use_virtual_display
expect "pixels that are only written do not show" playing wait_for_square wine build/minimal.exe
end_checks
