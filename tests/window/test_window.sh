# shellcheck shell=bash disable=SC2154
# The window's size and place, and what is shown in it.

test_size_flag_is_the_inside() {
    start --size 1280x720
    await size=1280x720
    without_window_manager # It would cut the window down to the screen.
    start --size 3440x1440
    await size=3440x1440
}

test_odd_sizes_show_the_whole_picture() {
    use_paused_game
    local size
    xdotool windowmove "$window" 50 50
    for size in '1280 1024' '768 1024' '333 77'; do
        resize "${size% *}" "${size#* }"
        eventually picture_is_on_screen
    done
    xdotool windowsize "$window" 1 1
    await 'size=*x1'
    settle
    resize 640 360
    eventually picture_is_on_screen
}

test_a_large_resize_is_shown_while_the_game_is_idle() {
    without_window_manager
    start "${quiet_match[@]}"
    xdotool key Escape
    await screen=pause
    eventually has_stopped frames
    spy move 0 0 1900 1150
    await 'size=18??x11??'
    spy move 0 0 3000 2000
    spy move 0 0 4100 3150
    await 'size=40??x31??'
}

test_uncovering_repaints() {
    use_paused_game
    eventually has_stopped frames
    spy uncover
    eventually picture_is_on_screen
}

test_fullscreen_and_back() {
    races_with_the_window_manager
    use_paused_game
    local place=${seen[outside]}
    xdotool key F11
    await outside=0,0,1920,1200 size=1920x1200 caption=0
    xdotool key F11
    await "outside=$place" size=640x360 caption=1
}

test_fullscreen_outlasts_a_late_change_of_size() {
    without_window_manager
    start --fullscreen
    await outside=0,0,1920,1200
    spy move 0 0 640 360
    expect outside=0,0,1920,1200
}

test_fullscreen_and_back_to_maximised() {
    without_window_manager # Its late answers can maximise the window a second time.
    start
    local place=${seen[outside]}
    spy show 3 # SW_MAXIMIZE
    await maximised=1 'size=1920x*'
    xdotool key F11
    await size=1920x1200 caption=0
    xdotool key F11
    await maximised=1 caption=1 'size=1920x11*'
    spy show 9 # SW_RESTORE
    await maximised=0 "outside=$place"
}

test_dpi_change_takes_the_suggested_place() {
    use_paused_game
    spy dpi 144 200 150 900 600
    await outside=200,150,900,600 'size=8??x5??'
    resize 640 360
}

test_dpi_change_leaves_fullscreen_full() {
    races_with_the_window_manager
    use_paused_game
    xdotool key F11
    await size=1920x1200
    spy dpi 144 0 0 1280 800
    settle
    expect outside=0,0,1920,1200
    xdotool key F11
    await size=640x360
}

test_display_stays_on_only_in_play() {
    use_playing_game
    await display_on=1
    xdotool key Escape
    await display_on=0
}

test_starting_minimised() {
    fresh_data
    wine_output "$scratch/outside.exe" minimised "build\\pong.exe --bind 127.0.0.1 --data $data"
    expect_text "$output" $'minimised=1\nstatus=0'
}

# opens_at X Y WIDTH HEIGHT PLACE: saved with the first four.
opens_at() {
    fresh_data
    printf 'window_%s\n' "x=$1" "y=$2" "width=$3" "height=$4" >"$data/settings.ini"
    start_again
    await "outside=$5"
}

test_a_saved_place_is_brought_into_reach() {
    without_window_manager # It would do some of this itself.
    opens_at 100 100 1 1 100,100,450,300
    opens_at 100 -700 900 800 100,0,900,800
    opens_at 1800 1100 900 800 1020,400,900,800
    opens_at -50 -50 5000 4000 0,0,1920,1200
}

test_a_size_without_the_memory_for_it_is_an_error() {
    start # So that Wine's own processes are running, with no limit.
    local status=0 output
    output=$(ulimit -d 600000 && timeout "$patience" wine build/pong.exe --bind 127.0.0.1 --data "$data" \
        --size 16384x16384 2>&1) ||
        status=$?
    expect_text "$output" 'not enough memory for a window of this size'
    ((status == 1))
}
