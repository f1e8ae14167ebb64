#!/usr/bin/env bash
# The reader's commands on Linux, in folders with spaces in their names.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh
# shellcheck source=tests/step/running.sh
. tests/step/running.sh

step() {
    "$work/the project/misc/tutorial/step.sh" "$@"
}

# reach STEP: as if the reader, in the current folder, had typed up to there.
reach() {
    local folder=$PWD
    (cd "$root" && git archive "$(commit_of "$1")" code misc/flags) |
        tar -xf - -C "$folder" --exclude='headless*'
}

test_words() {
    check 0 'step sync STEP' help
    check 0 $'^1.1\tStart a Windows program\n.*\n40.1\t' list
    check 2 "no command 'dance'" dance
    check 2 'step diff STEP' diff
    check 2 "no step '5.99'" show 5.99
    check 2 "no lesson '0'" start 0 new
    check 2 'no code folder' build
    check 2 "no folder 'nowhere'" diff 1.1 nowhere
    check 2 "project's own folder" sync 5.1 'the project'
    check 2 "no solution '05-locks'.*05-keys" solution 05-locks new
    expect "a refused command made a folder" test ! -e new
    check 0 '\+    MessageBoxW.*copied by step sync 1.1: .*tests/starts.c' show 1.1
    expect "step show 1.1 shows more than is typed" test "$(step show 1.1 | wc -l)" -lt 60
}

test_start() {
    mkdir taken empty
    echo precious >taken/.notes
    check 2 'not an empty folder' start 3 taken
    expect "a refused start wrote something" test "$(ls -A taken)" = .notes
    check 0 'ready for lesson 1' start 1 empty
    expect "lesson 1 starts with code" test -z "$(ls -A empty/code)"
    check 0 'ready for lesson 9' start 09 'my pong'
    check 0 'matches step 8.5' diff 8.5 'my pong'
    check 0 'has the solution' solution 05-keys solved
    check 1 'yours .*right_paddle_y' diff 5.6 solved
}

test_diff() {
    cp code/game.c ../game.c
    { printf '\xEF\xBB\xBF' && sed -E 's|^ +||; s|// .*|/* mine */|; s/ = /=/; s/$/\r/' ../game.c; } >code/game.c
    tac misc/flags/game.txt | iconv -t UTF-16 >../list && mv ../list misc/flags/game.txt
    touch code/game.c.bak code/.game.c.swp
    check 0 'matches step 8.5' diff 8.5
    sed 's/KEY_W/KEY_S/' ../game.c >code/game.c
    check 1 'game.c: different.*yours .*KEY_S.*step .*KEY_W' diff 8.5
    sed '/left->previous = /d' ../game.c >code/game.c
    check 1 'missing after your line [1-9].*left->previous' diff 8.5
    iconv -t UTF-16 ../game.c >code/game.c
    check 1 'saved as UTF-16' diff 8.5
    mv ../game.c code/
    check 1 'data/font.txt: missing from your folder. Type: step sync 11.2' diff 11.2
    sed -i 's/L"Pong"/L"Pong "/' code/win32_platform.c
    check 1 'yours .*L"Pong "' diff 8.5
}

test_sync() {
    echo '// mine' >>code/kit/keys.c
    echo '-DMINE' >>misc/flags/common.txt
    local typed=(code misc/flags/{common,game,win32}.txt) before
    before=$(find "${typed[@]}" -type f -exec md5sum {} +)
    check 0 'Copied data/atlas.txt.*That is all' sync 16.1
    check 0 'nothing to copy' sync 16.1
    echo '# my sprite' >>data/atlas.txt
    check 0 'Kept your own data/atlas.txt' sync 16.2
    check 0 'Yours is now data/atlas.txt.bak' sync 16.1
    expect "the reader's sprite is lost" grep -q 'my sprite' data/atlas.txt.bak
    rm data/atlas.txt && mkdir data/atlas.txt
    check 0 'Yours is now data/atlas.txt.2.bak.*Copied data/atlas.txt' sync 16.1
    echo '// my test' >tests/test_mine.c
    check 0 'Removed tests/test_ball.c' sync 5.6
    expect "the reader's test is lost" test -s tests/test_mine.c
    expect "sync touched typed code" test "$before" = "$(find "${typed[@]}" -type f -exec md5sum {} +)"
}

test_programs() {
    check 0 '^$' build
    check 0 '[1-9][0-9]* passed, 0 failed' test
    check 2 'comes in lesson 39' live
    check 2 'comes in lesson 29' solve 4453
    reach 32.3
    check 1 'step sync' script print
    check 0 'That is all' sync 32.3
    check 0 'paddles=[1-9]' script 'tap space' 'down w' 'wait 1' print -- --play pong
    check 2 'line 2, "dance"' script print dance
    printf '4453\r\n' | iconv -t UTF-16 >positions.txt
    check 0 $'^44 1\n4453 -2\n.* positions searched' solve 44 positions.txt --stats
    check 2 'no lost.txt' solve lost.txt
}

# A folder may also be made by hand, from what `step run` leaves. With no display it takes a picture.
test_folder_made_by_hand() {
    DISPLAY='' check 0 'Screenshot: ' run 1.1
    cp -r "$work/the project/build/steps/1.1/"{build.bat,build.sh,misc,tests,code} .
    check 0 'matches step 1.1' diff 1.1 .
    check 0 '^$' build
    expect "the folder's own build.sh" ./build.sh
}

# The game gets the reader's flags and no others. This one writes them down, and ends.
test_no_display() {
    step start 41 ../no-display >/dev/null
    cd ../no-display
    echo 'code/game.c' >misc/flags/win32.txt
    printf '%s\n' '#include <stdio.h>' \
        'int main(int count, char **words) { printf("%d %s\n", count, count > 1 ? words[1] : ""); }' \
        >code/game.c
    printf '#!/bin/sh\necho "the folder chose the flags"\n' >misc/tools/screenshot.sh
    chmod +x misc/tools/screenshot.sh
    DISPLAY='' check 0 $'no display.*\n1 $' play
    rm misc/tools/screenshot.sh # As lesson 41 has it.
    DISPLAY='' check 0 $'\n2 --fullscreen$' play --fullscreen
    DISPLAY='' check 2 "'step debug' needs a display.*step script" debug
    DISPLAY='' check 2 "'step live' needs a display" live
}

test_windows() {
    use_lasting_wine
    check 0 'Pong [0-9]' play --version
    check 0 'Pong [0-9]' run 14.2 --version
    echo '"-DNOTE=two words"' >>misc/flags/win32.txt
    printf 'break wWinMain\ncontinue\nkill\n' | step debug >debug.log 2>&1 || true
    expect "step debug" grep 'Breakpoint 1, wWinMain .*' debug.log
    reach 40.1
    check 0 'That is all' sync 40.1
    check 0 'Pong [0-9]' live --version
    echo '#error planted' >>code/game.c
    check 1 'error planted' play --version
}

find_steps
require_commands wine gdb
begin_checks "$root/build/step-test"
clone_project "$work/the project"
export PONG_PREFIXES=${PONG_PREFIXES:-$root/build}
cd "$work"
test_words
test_start
cd 'my pong'
test_diff
test_sync
mkdir ../by-hand
cd ../by-hand
test_folder_made_by_hand
test_no_display
step start 9 ../fresh >/dev/null
cd ../fresh
test_programs
test_windows
end_checks
