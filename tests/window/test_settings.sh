# shellcheck shell=bash disable=SC2154
# settings.ini, on a real file system.

settings=$data/settings.ini

# From the title, where Esc goes to the last row.
open_options() {
    press_for options Escape Up Return
}

# From the title: one step louder, which saves, and back.
raise_volume() {
    open_options
    xdotool key Right
    settle
    xdotool key Escape
}

# press_for SCREEN KEY...: one at a time, since keys within one tick have no order.
press_for() {
    local key
    for key in "${@:2}"; do
        xdotool key "$key"
        settle
    done
    await "screen=$1"
}

# start_with_settings TEXT
start_with_settings() {
    fresh_data
    printf '%s\r\n' "$@" >"$settings"
    cp "$settings" "$scratch/original.ini"
    start_again --size 640x360
}

test_settings_live_in_the_known_folder() {
    local file=("$WINEPREFIX"/drive_c/users/*/Saved\ Games)
    file=("${file[0]}/Handmade Pong/settings.ini")
    rm -f "${file[0]}"
    afterwards rm -f "${file[0]}"
    launch "$scratch/spy.exe" --size 640x360
    raise_volume
    eventually grep -qs '^volume = 8' "${file[0]}"
    kill_game
}

test_placement_comes_back() {
    without_window_manager
    fresh_data
    start_again
    local place=123,145,700,500
    spy move 123 145 700 500
    await "outside=$place"
    spy show 3 # SW_MAXIMIZE
    await maximised=1 'size=1920x*'
    close_game
    start_again
    await maximised=1
    spy show 9 # SW_RESTORE
    await "outside=$place"
    xdotool key F11
    await size=1920x1200
    close_game
    start_again
    await size=1920x1200 caption=0
    xdotool key F11
    await "outside=$place"
}

test_a_place_on_a_lost_monitor_is_not_used() {
    fresh_data
    printf 'window_%s\n' x=-9000 y=100 width=700 height=500 >"$settings"
    start_again
    await size=1280x720 'left > 0'
}

test_shutdown_saves_inside_the_message() {
    fresh_data
    start_again # With no --size, so game_stop saves the window's placement.
    spy send 0x16 0 # WM_ENDSESSION, called off.
    [[ ! -e $data/records.save ]]
    echo send 0x16 1 >&"$to_spy" # There will be no answer.
    expect_exit 9
    [[ -s $data/records.save ]]
}

test_utf16_settings_in_a_folder_with_any_name() {
    local folder=$data/Zoë\ 乒乓
    fresh_data
    mkdir "$folder"
    printf '\xef\xbb\xbfVOLUME=3\r\n' | iconv -f UTF-8 -t UTF-16LE >"$folder/settings.ini"
    LC_ALL=C.UTF-8 start_again --size 640x360 --data "$folder"
    expect notice=
    raise_volume
    eventually grep -qs 'VOLUME=4' "$folder/settings.ini"
}

test_a_file_that_is_not_text_is_reported_and_set_aside() {
    start_with_settings $'\xff\xfe\x01\xd8'
    await 'notice=*not text*'
    raise_volume
    eventually grep -qs '^volume = 8' "$settings"
    cmp "$settings.1.bak" "$scratch/original.ini"
}

test_a_read_only_file_is_reported_and_left_alone() {
    start_with_settings '# Mine' 'volume = 3'
    chmod a-w "$settings"
    raise_volume
    await screen=title 'notice=*not saved*'
    open_options # The game goes on, and this change of screen tries the save again.
    for _ in 2 3 4 5; do
        close_game
        start_again --size 640x360
        raise_volume
        await screen=title 'notice=*not saved*'
    done
    close_game
    cmp "$settings" "$scratch/original.ini"
    [[ $(ls "$data") == settings.ini ]]
}

test_opening_and_closing_leaves_settings_ini_untouched() {
    start_with_settings '# my notes' 'volume = 3 # quiet'
    touch -d 2001-01-01 "$settings"
    start_again # With no --size, so the window's place is saved.
    close_game
    [[ -s $data/records.save && $(date -r "$settings" +%Y) == 2001 ]]
    start_again --size 640x360
    raise_volume
    close_game
    cmp "$settings" <(printf '%s\r\n' '# my notes' 'volume = 4 # quiet')
}

test_a_file_in_use_is_saved_once_it_is_free() {
    start_with_settings 'volume = 3'
    wine "$scratch/outside.exe" hold "$settings" >"$scratch/holder" &
    local holder=$!
    afterwards kill "$holder"
    eventually grep -qs held "$scratch/holder"
    raise_volume
    await screen=title 'notice=*not saved*'
    kill "$holder"
    wait "$holder" || true
    close_game
    grep -q '^volume = 4' "$settings"
}

test_dying_in_a_save_leaves_the_old_file() {
    start_with_settings 'volume = 3'
    open_options
    spy die_in_next_write
    xdotool key Right
    expect_exit 9
    cmp "$settings" "$scratch/original.ini"
    start_again --size 640x360
    raise_volume
    eventually grep -qs '^volume = 4' "$settings"
}
