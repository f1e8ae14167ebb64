# shellcheck shell=bash
# The changes that a build must not miss. builder.sh and check_bat.sh each define build_headless and
# run_headless for their system.

# create_small_project DIRECTORY: our build scripts, with sources of a few lines.
create_small_project() {
    mkdir -p "$1"/{code/{headless,kit,win32/hot_reload},data,misc}
    cp build.bat "$1"
    cp -r misc/Makefile misc/tools "$1/misc"
    cp code/win32/hot_reload/protocol.h "$1/code/win32/hot_reload"
    echo '#include "../number.h"' >"$1/code/kit/inner.h"
    echo '#define NUMBER 1' >"$1/code/number.h"
    echo 'int get_value(void) { return 0; }' >"$1/code/game.c"
    echo 'int get_value(void) { return 9; }' >"$1/code/kit/fallback.c"
    printf a >"$1/data/letter.txt"
    cat >"$1/code/headless/main.c" <<'END'
#include "kit/inner.h"
#include <stdio.h>
#ifndef FLAG
#define FLAG 0
#endif
static const char LETTER =
#embed "data/letter.txt"
    ;
int get_value(void);
int main(void) { printf("%d %c %d %d", NUMBER, LETTER, FLAG, get_value()); }
END
}

# check_build EXPECTED_COMPILE_COUNT EXPECTED_OUTPUT [MAKE_ARGUMENT...]
check_build() {
    local log
    log=$(BUILD_VERBOSE=1 build_headless "${@:3}" 2>&1) || { echo "$log" && return 1; }
    diff <(echo "$1 $2") <(echo "$(grep -c ' -c ' <<<"$log") $(run_headless)")
}

test_rebuilds() {
    export CFLAGS=''
    expect "a clean build" check_build 3 '1 a 0 0'
    BUILD_VERBOSE=1 expect "no change" gives 0 '^[^'$'\n'']*up to date.$' build_headless
    echo 'int get_value(void) { return 5; }' >code/game.c
    expect "a source" check_build 1 '1 a 0 5'
    echo '#define NUMBER 2' >code/number.h
    touch -d 2001-01-01 code/number.h
    expect "a nested header, with the same size and an older time" check_build 1 '2 a 0 5'
    printf b >data/letter.txt
    expect "an embedded file" check_build 1 '2 b 0 5'
    CFLAGS='"-DFLAG=3 + 4"' expect "CFLAGS" check_build 3 '2 b 7 5'
    expect "CFLAGS removed" check_build 3 '2 b 0 5'

    mv code/game.c moved.c
    expect "a removed source, which the kit replaces" check_build 0 '2 b 0 9'
    mkdir -p code/new/deep
    mv moved.c code/new/deep/game.c
    expect "a source in a new directory" check_build 1 '2 b 0 5'
    mv code/new/deep/game.c 'code/my game.c'
    expect "a space in a source's name" gives 1 'Remove the space' build_headless
    cp 'code/my game.c' code/game.c
    rm 'code/my game.c'
    expect "a source that has returned" check_build 1 '2 b 0 5'

    truncate -s 0 build/headless*
    expect "an empty program" check_build 0 '2 b 0 5'
    truncate -s 0 build/objects/*/code/game.c.o build/objects/*/code/headless/main.c.d
    expect "an empty object and dependency file" check_build 2 '2 b 0 5'
    sleep 1 # Make on Windows compares whole seconds, and it is the helper that allows for that.
    truncate -s 0 build/tools/timestamps*
    echo '#define NUMBER 3' >code/number.h
    expect "an empty helper program" check_build 3 '3 b 0 5'

    echo '#error planted' >>code/number.h
    expect "an error" gives 1 'error planted' build_headless
    expect "the same error again" gives 1 'error planted' build_headless
    echo '#define NUMBER 2' >code/number.h
    expect "the error undone" check_build 1 '2 b 0 5'
}
