# shellcheck shell=bash disable=SC2154
# A Win32 module works in an unrelated program, with only the files and the libraries that its
# opening comment names.

# build_with_module NAME: builds $program from helpers/reuse/NAME_program.c, with no include path.
build_with_module() {
    local directory=$scratch/reuse-$1 instruction word libraries=()
    instruction=$(grep '^// To reuse it, copy' "code/win32/$1.c")
    mkdir -p "$directory"
    for word in ${instruction//,/}; do
        word=${word%.}
        case $word in
        *.[ch]) cp "code/win32/$word" "$directory" ;;
        -l*) libraries+=("$word") ;;
        esac
    done
    [[ $(cd "$directory" && echo *.[ch]) == "$1.c $1.h" ]] || fail "unexpected files: $instruction"
    cp "tests/window/helpers/reuse/$1_program.c" "$directory"
    program=$directory/program.exe
    select_windows_compiler
    $windows_compiler -std=c23 -Wall -Wextra -Werror "$directory"/*.c "${libraries[@]}" -o "$program"
}

test_audio_works_in_another_program() {
    build_with_module audio
    start_sound_server
    wine "$program" </dev/null >/dev/null 2>&1 &
    afterwards kill "$!"
    eventually heard_since 0
}

test_frame_pacing_works_in_another_program() {
    build_with_module frame_pacing
    wine_output "$program"
    # Only a lower bound, which a busy machine cannot break: Xvfb counts as 60 Hz.
    ((status == 0 && output >= 29 * 16666)) || fail "status $status, microseconds: $output"
}

test_gamepad_works_in_another_program() {
    build_with_module gamepad
    cp "$scratch/xinput1_4.dll" "${program%/*}"
    WINEDLLOVERRIDES=${WINEDLLOVERRIDES/xinput1_4=d/xinput1_4=n} wine_output "$program"
    expect_text "$output" 'buttons=0x1000 left_x=1.0'
}
