#!/usr/bin/env bash
# check_bat.sh [TEST...]: runs build.bat in Wine's cmd.exe, with a real mingw32-make.exe.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=tests/relay.sh
. tests/relay.sh
# shellcheck source=tests/rebuild_cases.sh
. tests/rebuild_cases.sh

# run_bat DIRECTORY ARGUMENT...: from $work. It answers the install prompt with $answer.
run_bat() {
    local script=typed-$BASHPID.bat # Through a file, because cmd /c drops some of the quotes.
    printf '@"%s\\build.bat" %s\r\n' "$1" "${*:2}" >"$work/$script"
    env -C "$work" wine cmd /c "$script" <<<"${answer:-n}" 2>&1 | sed '/^wine: Read access denied/d'
}

# check_bat DIRECTORY EXPECTED_STATUS PATTERN ARGUMENT...: and the compiler gives no warning.
check_bat() {
    local output
    gives "$2" "$3" run_bat "$1" "${@:4}" && [[ $output != *warning:* ]]
}

build_headless() {
    run_bat small headless
}

run_headless() {
    wine build/headless.exe
}

test_makefile() (
    create_small_project "$work/small"
    cd "$work/small"
    test_rebuilds
)

# write_winget LINE...: a stand-in, on a PATH that has no gcc.
write_winget() {
    mkdir -p "$work/winget"
    printf '%s\r\n' '@echo off' 'echo winget got %*' "$@" >"$work/winget/winget.bat"
}

test_setup() (
    local toolchain=$work/toolchain winlibs=$WINEPREFIX/drive_c/WinLibs
    local install='install -e --id BrechtSanders.WinLibs.POSIX.UCRT --source winget --location [Cc]:.WinLibs'
    create_small_project "$work/setup"
    create_toolchain "$toolchain"
    export WINEPATH="Z:$toolchain"
    echo 14.2.0 >"$toolchain/dumpversion"
    expect "an old gcc" check_bat setup 2 "needs GCC 16 .* version 14\\. .*$install"
    echo 16.2.0 >"$toolchain/dumpversion"
    echo i686-w64-mingw32 >"$toolchain/dumpmachine"
    expect "a 32-bit gcc" check_bat setup 2 "needs a 64-bit .*$install"
    rm "$toolchain/dumpmachine"
    touch "$toolchain/broken"
    expect "a gcc that cannot link" check_bat setup 1 'crt2.o.*non-ASCII letter' headless
    rm "$toolchain/broken" "$toolchain/mingw32-make.exe"
    expect "no make" check_bat setup 2 "mingw32-make was not found.*$install"
    echo 'not a program' >"$toolchain/gcc.exe"
    expect "a gcc that does not start" check_bat setup 2 'could not start .*Smart App Control'

    export WINEPATH="Z:$work/winget"
    write_winget 'exit /b -1978335217'
    expect "no gcc" check_bat setup 2 "^gcc was not found.*$install.*y/n] \$"
    answer=y expect "winget fails" check_bat setup 2 'winget got .*winget failed with status'
    write_winget 'exit /b 0'
    answer=y expect "winget installs nothing" check_bat setup 2 'winget got .*gcc was not found'
    trap 'rm -rf "$winlibs"' EXIT
    create_toolchain "$winlibs/pending/bin"
    write_winget 'move C:\WinLibs\pending C:\WinLibs\mingw64' 'exit /b 0'
    answer=y expect "winget succeeds" check_bat setup 0 "winget got $install" headless
    expect "the build did not continue after winget" test -s "$work/setup/build/headless.exe"
)

# As editors save: a new file replaces the old, which fails while any process has that open.
save_and_reload() {
    title_comes 'my game' || return
    for _ in {1..3}; do
        { cat "$work/my game/code/game.c" && echo; } >"$work/saved.c"
        (cd "$work" && wine cmd /c move /y saved.c 'my game\code\game.c' && [[ ! -e saved.c ]]) &&
            title_comes 'my game, live: reloaded' || return
        sleep 2 # For gcc to finish with the file.
    done
    sed -i 's/Vec2 ball, velocity;/Vec2 velocity, ball;/' "$work/my game/code/game.c"
    title_comes 'my game, live: reloaded, and restarted because the state changed layout'
}

test_checkout() {
    local name='the tip'
    copy_project "$work/$name"
    # Only the ball's unit tests: tests/run.sh runs all of them under Wine.
    find "$work/$name/tests" -name 'test_*.c' ! -name test_ball.c ! -name test_support.c -delete
    expect "build.bat" check_bat "$name" 0 '^$'
    expect "the toolchain's manifest was linked" \
        bash -c "grep -qa PerMonitorV2 '$work/$name/build/pong.exe' &&
            ! grep -qa 'their manifest' '$work/$name/build/pong.exe'"
    BUILD_VERBOSE=1 expect "no change" check_bat "$name" 0 '^[^'$'\n'']*up to date.$'
    expect "run" check_bat "$name" 0 'Pong [0-9]+\.[0-9]+' run --version
    expect "test" check_bat "$name" 0 $'1 passed, 0 failed\n[1-9][0-9]* passed, 0 failed' test
    expect "tools" check_bat "$name" 0 '^$' tools
    expect "an unknown command" check_bat "$name" 2 'no command' dance
    # The old exe is still there, so this also shows that a failed build runs nothing.
    echo '#error planted' >>"$work/$name/code/game.c"
    expect "a compile error" check_bat "$name" 1 'error planted.*Error 1$' run
}

test_new_project() {
    local name=checkout
    copy_project "$work/$name"
    expect "new, with no directory" check_bat $name 2 usage new
    expect "new" check_bat $name 0 'my game\. ' new '".\my game\"'
    expect "new, twice" check_bat $name 2 'not empty' new '"my game"'
    expect "my game: test" check_bat 'my game' 0 '[1-9][0-9]* passed, 0 failed' test
    expect "my game: live --help" check_bat 'my game' 0 --fullscreen live --help
    expect "my game: live" playing save_and_reload env -C "$work/my game" wine cmd /c '.\build.bat' live

    cp build/relay.exe "$WINEPREFIX/drive_c/windows/system32/tar.exe"
    expect "my game: package" check_bat 'my game' 0 'my game.zip' package
    expect "its contents" gives 0 $'^data/\n(data/[a-z]+\\.txt\n)+my game.exe$' \
        bsdtar -tf "$work/my game/build/my game.zip"

    sed -i '1a rem A line that moves the rest of the file.\r' "$work/$name/misc/tools/commands.bat"
    expect "my game: upgrade" check_bat 'my game' 0 \
        $'^Updated misc/tools/commands.bat\nUpgraded [^\n]*$' upgrade $name
}

export LC_ALL=C.UTF-8
require_commands wmctrl bsdtar
begin_checks "$root/build/check-bat"
use_lasting_wine
start_relay
export CFLAGS=-Werror
if (($# == 0)); then
    test_setup # Alone, because the others would find its C:\WinLibs.
    set -- test_checkout test_new_project test_makefile
fi
for test in "$@"; do
    in_background "$test"
done
end_checks
