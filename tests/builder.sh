#!/usr/bin/env bash
# misc/Makefile and its helper programs, on a project of a few lines: no change is missed, nothing
# is compiled twice, and the hash of the state's layout changes when it should.
set -euo pipefail
cd "$(dirname "$0")/.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=tests/rebuild_cases.sh
. tests/rebuild_cases.sh

build_headless() {
    run_make linux PROGRAM=headless "$@"
}

run_headless() {
    build/headless
}

# write_compiler COMMAND: ./cc is the host's compiler, and then runs COMMAND if it compiled main.c.
write_compiler() {
    cat >cc <<END
#!/bin/bash
[[ \$1 != --version ]] || exec echo "\${COMPILER_VERSION:-1}"
$host_compiler "\$@" || exit
[[ \$* != *'-c code/headless/main.c'* ]] || { $1; }
END
    chmod +x cc
}

test_compiler_changes() {
    write_compiler :
    expect "another compiler" check_build 3 '2 b 0 5' CC=./cc
    COMPILER_VERSION=2 expect "another version of it" check_build 3 '2 b 0 5' CC=./cc
    write_compiler 'echo "#define NUMBER 7" >code/number.h'
    expect "a save during the build" check_build 3 '2 b 0 5' CC=./cc
    write_compiler :
    expect "the build after that save" check_build 1 '7 b 0 5' CC=./cc

    echo '#define NUMBER 8' >code/number.h
    # shellcheck disable=SC2016 # The stand-in compiler expands it.
    write_compiler 'truncate -s 100 "${*: -1}"; kill -KILL $PPID'
    expect "make was not killed" gives 1 '' build_headless CC=./cc
    write_compiler :
    expect "the build after a kill" check_build 1 '8 b 0 5' CC=./cc
    expect "another output directory" build_headless BUILD=build/other CFLAGS=-DFLAG=4
    expect "its program" gives 0 '^8 b 4 5$' build/other/headless
    expect "the usual output directory" check_build 0 '8 b 0 5' CC=./cc
}

write_state() {
    cat >code/state.h <<'END'
#include <stddef.h>
constexpr int ROW_COUNT = 1'000;
constexpr float gravity = 9;
#define FIELDS int x, y;
typedef enum : unsigned char { RED, GREEN } Color;
typedef struct [[gnu::aligned(8)]] { Color color; FIELDS } Ball;
typedef struct Board Board;
struct Board { char rows[ROW_COUNT], columns[2'000 - ROW_COUNT]; float gravity; int jump; };
typedef struct { int unrelated; } Unrelated;
END
    cat >code/game.c <<'END'
#include "state.h"
typedef struct { Ball ball; Board board; void (*callback)(int); } Anything;
static const Ball FIRST_BALL = {RED, 1, 2};
int jump(void) { return FIRST_BALL.x + (int)gravity; }
[[gnu::noinline]] size_t game_state_size(void) { return sizeof(Anything); }
void game_start(void) {}
END
}

get_layout() {
    run_make windows PROGRAM=hot_reload_dll && cat build/objects/windows-debug/state_layout.c
}

# compare_layout OPERATOR SED_SCRIPT
compare_layout() {
    write_state
    sed -i "$2" code/state.h code/game.c
    local layout
    layout=$(get_layout) && test "$layout" "$1" "$original_layout"
}

test_state_layout() {
    local edit
    echo 'int unused;' | tee code/win32/utf16.c >/dev/null
    echo 'int also_unused;' >code/win32/debug_output.c
    echo 'int unused_too;' >code/win32/image.c
    write_state
    original_layout=$(get_layout)
    for edit in "s/= 1'000/= 1'001/" 's/int x, y/int y, x/' 's/RED, GREEN/GREEN, RED/' \
        's/unsigned char/signed char/' 's/int jump;/float jump;/' 's/aligned(8)/aligned(4)/' \
        's/Ball ball; Board board;/Board board; Ball ball;/'; do
        expect "the layout ignores $edit" compare_layout != "$edit"
    done
    for edit in 's/gravity = 9/gravity = 8/' 's/RED, 1, 2/RED, 3, 4/' 's/FIRST_BALL.x/FIRST_BALL.y/' \
        's/int unrelated/long unrelated/' 's|Color color;|/* A comment. */ Color\n color;|'; do
        expect "the layout depends on $edit" compare_layout = "$edit"
    done
}

# run_watcher BUILD_COMMAND GAME_COMMAND...
run_watcher() {
    BUILD_COMMAND=$1 timeout 60 build/tools/watch "${@:2}"
}

test_watcher() {
    build_headless build/tools/watch
    expect "an error at the start" gives 1 '^a.c:1: error: planted$' \
        run_watcher '(echo "a.c:1: error: planted"; false)' echo started
    expect "a game that fails" gives 3 '^$' run_watcher true sh -c 'exit 3'
    expect "a game that is killed" gives 139 'game has crashed' run_watcher true sh -c "kill \$\$"
    expect "a missing game" gives 1 'cannot start no-game: No such file' run_watcher true no-game
    local change
    for change in "mkdir data/levels; echo 1 >'data/levels/level 1.txt'" 'rm -r data/levels' \
        'echo >>code/game.c'; do
        expect "no build after $change" run_watcher 'touch build/built' \
            sh -c "rm build/built; $change; until [ -e build/built ]; do sleep 0.05; done"
    done
}

# On a terminal that `script` creates, with an apt-get that only logs its arguments.
answer_install_prompt() {
    PATH=$PWD/bin:$PATH SHELL=$BASH script -qc \
        '. misc/tools/installing.sh; require_commands no-such-tool' /dev/null <<<"$1" |
        grep 'needs no-such-tool'
}

test_install_prompt() {
    mkdir bin
    printf '#!/bin/sh\necho "$@" >>apt.log\n' >bin/apt-get
    printf '#!/bin/sh\nexec "$@"\n' >bin/sudo
    chmod +x bin/*
    expect "no prompt before apt" answer_install_prompt n
    expect "apt ran after a no" test ! -e apt.log
    expect "no prompt before apt" answer_install_prompt y
    expect "apt did not run after a yes" grep 'install -y.*no-such-tool' apt.log
}

select_host_compiler
select_windows_compiler
begin_checks "$root/build/builder-test"
create_small_project "$work/a project"
cd "$work/a project"
test_rebuilds
test_compiler_changes
test_state_layout
test_watcher
test_install_prompt
end_checks
