# shellcheck shell=bash disable=SC2154
# build/pong.exe as a file and as a command.

test_imports_only_what_windows_ships() {
    local shipped=' kernel32 user32 gdi32 msvcrt ole32 shell32 dwmapi winmm imm32 ws2_32 windowscodecs '
    local name names
    names=$(x86_64-w64-mingw32-objdump -p build/pong.exe | sed -n 's/.*DLL Name: //p')
    expect_text "${names,,}" user32.dll
    for name in ${names,,}; do
        [[ $name != api-ms-win-crt-* ]] || continue # The Universal C Runtime, part of Windows 10.
        expect_text "$shipped" " ${name%.dll} "
    done
}

test_manifest_icon_and_version() {
    wine_output build/pong.exe --data "$data" --version
    ((status == 0))
    local version=$output
    wine_output "$scratch/outside.exe" resources 'build\pong.exe'
    expect_text "$output" awareness=PerMonitorV2
    expect_text "$output" "version=$version"$'\n'icons=1
}

test_help_reaches_a_pipe() {
    local flag
    output=$(wine build/pong.exe --data "$data" --help)
    for flag in play rules p1 p2 moves seed size fullscreen mute data replay help version; do
        expect_text "$output" "--$flag"
    done
}

test_a_bad_flag_is_one_line_and_status_2() {
    local flags words
    for flags in --bogus '--size 0x0' '--rules tennis' '--p1 né' --seed '--replay missing'; do
        read -ra words <<<"$flags"
        LC_ALL=C.UTF-8 wine_output build/pong.exe --data "$data" "${words[@]}"
        [[ $status == 2 && $output != *$'\n'* ]] || fail "$flags gave status $status: $output"
        expect_text "$output" "${words[-1]}"
    done
}

test_help_reaches_the_parent_console() {
    wine_output "$scratch/outside.exe" console "build\\pong.exe --data $data --help"
    expect_text "$output" status=0
    expect_text "$output" --fullscreen
}

test_an_error_without_a_console_is_a_message_box() {
    wine_output "$scratch/outside.exe" box "build\\pong.exe --data $data --bogus"
    expect_text "$output" 'pong: --bogus'
    expect_text "$output" status=2
}

test_a_game_that_quits_with_an_error_shows_it() {
    start
    echo quit_with_error the level is damaged >&"$to_spy" # There may be no answer.
    expect_exit 2
    expect_text "$(<"$scratch/errors")" 'pong: the level is damaged'
}

test_a_game_that_refuses_to_start_shows_why() {
    build_program windows @win32 -O0 tests/window/helpers/refusing_game.c -o "$scratch/refusing.exe"
    wine_output "$scratch/refusing.exe" --data "$data"
    [[ $status == 2 && $output == 'refusing: no level' ]] || fail "status $status: $output"
}

test_a_log_line_survives_a_kill() {
    start
    spy log first line
    kill_game
    expect_text "$(<"$scratch/errors")" 'log: first line'
}
