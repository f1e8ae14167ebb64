#!/usr/bin/env bash
# `./build.sh new`, as a newcomer would use it. check_bat.sh does the same for build.bat.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh

require_commands wmctrl clangd-22 unzip gdb
export LC_ALL=C.UTF-8
begin_checks "$root/build/new-test"
use_lasting_wine
copy_project "$work/checkout"
cd "$work"

# new STATUS PATTERN ARGUMENT...
new() {
    gives "$1" "$2" checkout/build.sh new "${@:3}"
}

has_title() {
    title_comes "${title:?}"
}

reloads() {
    title_comes 'star field' && echo >>'star field/code/game.c' &&
        title_comes 'star field, live: reloaded' &&
        sed 's/Vec2 ball, velocity;/Vec2 velocity, ball;/' 'star field/code/game.c' >reordered.c &&
        mv reordered.c 'star field/code/game.c' &&
        title_comes 'star field, live: reloaded, and restarted because the state changed layout'
}

test_fails() {
    sed -i 's/CHECK(varied)/CHECK(!varied)/' 'star field/tests/test_game.c'
    ! 'star field/build.sh' test
}

# upgrade_project EXPECTED_STATUS PATTERN
upgrade_project() {
    gives "$1" "$2" Console/build.sh upgrade checkout
}

test_upgrade() {
    expect "an upgrade to the same layer" upgrade_project 0 '^Upgraded .* 0 conflicts'
    echo '// mine' | tee -a Console/code/{game.c,kit/launch.c,kit/hash.h} >Console/code/kit/taken.h
    echo '// theirs' | tee -a checkout/code/kit/{launch.c,launch.h,added.h,taken.h} \
        >>checkout/misc/template/code/game.c
    sed -i 's/$/\r/' Console/code/kit/launch.h Console/misc/layer.txt # As Git may check them out.
    rm checkout/code/kit/confetti.h
    cp -r Console before
    sed -i 's/#define VERSION ".*"/#define VERSION "10.0.0"/' checkout/code/version.h
    expect "an upgrade with conflicts" upgrade_project 1 'CONFLICT: .* code/kit/launch.c.*2 conflicts'
    local path
    for path in code/{game.c,kit/{launch.c,hash.h,taken.h}}; do
        expect "the local edit to $path" cmp {before,Console}/"$path"
    done
    for path in code/kit/{launch.h,added.h}; do
        expect "the new $path" cmp {checkout,Console}/"$path"
    done
    expect "the copy to merge" cmp checkout/code/kit/launch.c Console/code/kit/launch.c.upstream
    expect "a file that the layer has dropped" test ! -e Console/code/kit/confetti.h
    expect "the recorded version" grep -x 'version 10.0.0' Console/misc/layer.txt
    expect "an unmerged conflict" upgrade_project 1 'CONFLICT: .* code/kit/launch.c'
    rm Console/code/kit/*.upstream
    expect "the same upgrade again" upgrade_project 0 'Kept your edit of code/kit/launch.c'
    sed -i 's/"10.0.0"/"9.0.0"/' checkout/code/version.h
    expect "an older layer" upgrade_project 2 "older than the project's 10.0.0"
    echo '<<<<<<< HEAD' >>Console/misc/layer.txt
    expect "a damaged record" upgrade_project 2 'layer.txt:[0-9]+: expected'
    rm Console/misc/layer.txt
    expect "no record" upgrade_project 2 'local edits cannot be detected'
    expect "not a checkout" gives 2 'not a checkout' Console/build.sh upgrade full
}

# check_clangd FILE: it parses with no error.
check_clangd() {
    clangd-22 "--check=$1" --check-lines=1 2>&1 | tail -n 20 | tee /dev/stderr | grep -q ' 0 errors'
}

debug_a_crash() {
    sed -i 's/^void on_tick(.*{$/& *(volatile int *)0 = 1;/' 'star field/code/game.c'
    printf '%s\n' continue bt quit | timeout 300 'star field/build.sh' debug
}

odd="Zoë's (100%) \$game & co"
mkdir empty full
echo mine >full/.notes
expect "no folder" new 2 usage
expect "a space, with no quotes" new 2 quotes star field
expect "a folder that is not empty" new 2 'full is not empty' full
expect "a file" new 2 'not a directory' full/.notes
expect "a refused folder was changed" test "$(ls -A full):$(<full/.notes)" = .notes:mine
expect "an empty folder" new 0 "Created $work/empty\\." empty/
expect "a folder in a new folder" new 0 Created "games/$odd"
expect "a folder with a space" new 0 Created 'star field'
for name in Con nul.txt 'COM1 .x' lpt9; do
    expect "the reserved name $name" new 2 'Windows reserves' "$name"
done
expect "a name that only starts as a reserved one" new 0 Created Console
expect "an unknown example" new 2 "no example 'chess'.* catch" games/chess chess
expect "a refused directory was created" test ! -e Con -a ! -e games/chess
expect "an example" new 0 Created example catch
expect "its game" cmp example/code/game.c checkout/misc/examples/catch/code/game.c
test_upgrade
rm -r checkout

expect "it speaks of our games" bash -c \
    '! grep -rIinE "\bpong|_pong|four in a row|@(NAME|EXE)@" empty | grep -v ":cache_directory="'
expect "clangd, before a build" check_clangd 'star field/code/game.c'
expect "its tests" bash -c "'star field/build.sh' test | grep '^[1-9][0-9]* passed, 0 failed'"
expect "a failing test goes unnoticed" test_fails
expect "its headless build" bash -c \
    "'star field/build.sh' headless && echo print | 'star field/build/headless' | grep ."
expect "its exe" test -s 'star field/build/star field.exe'
title='star field' expect "its window" playing has_title 'star field/build.sh' run
for file in code/{game.c,kit/runtime.c,win32/audio.c} tests/test_game.c; do
    expect "clangd in $file" check_clangd "star field/$file"
done
mkdir 'star field/data/my levels'
echo 1 >'star field/data/my levels/1.txt'
expect "package" gives 0 'star field.zip$' 'star field/build.sh' package
unzip -q 'star field/build/star field.zip' -d unpacked
expect "the zip's data" test -s 'unpacked/data/my levels/1.txt' -a ! -e unpacked/data/game.rc
title='star field' expect "the zip's exe" playing has_title wine 'unpacked/star field.exe'
expect "its live build" playing reloads 'star field/build.sh' live
expect "debug" gives 0 'on_tick .* at code/game.c:[0-9]+' debug_a_crash
title=$odd expect "an odd name" playing has_title "games/$odd/build.sh" run
end_checks
