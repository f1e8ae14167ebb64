#!/usr/bin/env bash
# step.bat, with Wine's cmd.exe and the toolchain of tests/relay.sh.
# PowerShell and gdb.exe are not tried.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=misc/tools/common.sh
. misc/tools/common.sh
# shellcheck source=misc/tools/checking.sh
. misc/tools/checking.sh
# shellcheck source=misc/tools/history.sh
. misc/tools/history.sh
# shellcheck source=tests/relay.sh
. tests/relay.sh
# shellcheck source=tests/step/running.sh
. tests/step/running.sh

launcher='.\the project\misc\tutorial\step.bat'
# The cd is there because cmd /c spoils a line that starts with a quote. The n declines to install gcc.
step() {
    wine cmd /c cd . '&' "$launcher" "$@" <<<n 2>&1 | sed '/^wine: Read access denied/d'
}

reach() {
    local folder=$PWD
    (cd "$root" && type_step "$(commit_of "$1")" "$folder")
    check 0 "for step $1" sync "$1"
}

only_plain_gcc_links_default_manifest() {
    wine gcc @misc/flags/common.txt @misc/flags/win32.txt -o build/plain.exe &&
        grep -qa 'their manifest' build/plain.exe && ! grep -qa 'their manifest' build/pong.exe
}

export LC_ALL=C.UTF-8 # Wine reads file names in the locale's encoding.
find_steps
begin_checks "$root/build/step-windows"
clone_project "$work/the project"
build_program windows tests/starts.c -o "$work/starts.exe"
use_lasting_wine
start_relay

cd "$work"
WINEPATH='C:\nowhere' check 2 'winget install' list
check 0 'ready for lesson 1' start 1 'my pong'
check 2 'not an empty folder' start 1 'my pong'
check 0 'ready for lesson 2' start 2 'Zoë 游戏'
expect "a name beyond the code page" test -s 'Zoë 游戏/code/win32_platform.c'
check 0 'has the solution' solution 05-keys 'a solution'
check 1 'yours .*right_paddle_y' diff 5.6 'a solution'

cd 'my pong'
launcher=step # From here on it is a command, by the step.bat that `start` left.
check 0 '\+    MessageBoxW' show 1.1
reach 1.1
check 0 'matches step 1.1' diff 1.1
check 0 '^$' build
expect "step 1.1 does not start" wine ../starts.exe 'build\pong.exe'
expect "the default manifest" only_plain_gcc_links_default_manifest

# The last step has a manifest of its own, and needs every kind of program.
reach 40.1
check 0 'Pong [0-9]' play --version
expect "step 40.1 does not start" wine ../starts.exe 'build\pong.exe'
check 0 'paddles=[1-9]' script 'tap space' 'down w' 'wait 1' print -- --play pong
check 0 '^4453 -2$' solve 4453
check 0 '[1-9][0-9]* passed, 0 failed' test
check 0 'Pong [0-9]' live --version
check 0 'Pong [0-9]' run 14.2 --version
sed -i 's/^void game_describe(.*{$/& *(volatile int *)0 = 1;/' code/game.c
check 139 'has crashed' script print
echo '#error planted' >>code/game.c
check 1 'error planted' play
check 0 'Copied tests/headless.c.*Removed tests/test_ball.c' sync 5.6
end_checks
