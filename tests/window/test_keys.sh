# shellcheck shell=bash disable=SC2154
# The keyboard.

test_every_tap_counts() {
    use_paused_game
    local before=${seen[w]}
    xdotool key --delay 0 --repeat 100 --repeat-delay 3 w
    settle
    expect "w == $before + 100" held=0
}

test_taps_within_one_frame_all_count() {
    use_paused_game
    local before=${seen[w]}
    freeze
    xdotool key --delay 0 --repeat 100 --repeat-delay 2 w
    thaw
    settle
    expect "w == $before + 100" held=0
}

test_auto_repeat_is_one_press() {
    use_paused_game
    local before=${seen[w]}
    hold key w
    await "repeats > ${seen[repeats]} + 2"
    expect held=1
    xdotool keyup w
    settle
    expect "w == $before + 1" held=0
}

test_arrows_differ_from_the_keypad() {
    use_playing_game
    local up=${seen[up]} keypad=${seen[keypad_8]}
    xdotool key Up KP_Up KP_Up
    settle
    expect "up == $up + 1" "keypad_8 == $keypad + 2"
}

test_a_key_without_a_scan_code_counts() {
    use_paused_game
    local before=${seen[w]}
    spy post 0x100 0x57 0x00000001  # WM_KEYDOWN, W
    spy post 0x101 0x57 -0x3FFFFFFF # WM_KEYUP: 0xC0000001, as a signed number.
    await "w == $before + 1" held=0
}

test_an_arrow_without_a_scan_code_is_not_the_keypad() {
    use_playing_game
    local arrow=${seen[left_arrow]} keypad=${seen[keypad_4]}
    spy key 0x25 # VK_LEFT
    await "left_arrow == $arrow + 1"
    expect "keypad_4 == $keypad"
}

test_keys_held_through_an_interruption_are_held_but_not_pressed() {
    use_playing_game
    hold key w
    hold key s # Only this one repeats now.
    await held=2
    settle
    local w=${seen[w]} s=${seen[s]}
    spy send 0xA1 0 # WM_NCLBUTTONDOWN, as on the title bar.
    await screen=pause held=2
    expect "w == $w" "s == $s"
    xdotool keyup w keyup s
    await held=0
}

test_losing_focus_pauses_and_releases() {
    use_playing_game
    hold key w
    await held=1
    switch_away
    xdotool keyup w
    come_back
    settle
    expect screen=pause held=0
}

test_alt_and_f10_open_no_menu() {
    use_playing_game
    xdotool key Alt_L F10 alt+x
    settle
    # Wine opens no menu loop for a lone Alt, but for Alt+X it gets as far as the beep.
    expect screen=play modal=0 beeps=0 held=0
}

test_alt_enter_is_fullscreen_and_nothing_else() {
    races_with_the_window_manager
    use_paused_game
    local before=${seen[enter]}
    xdotool key alt+Return
    await size=1920x1200 caption=0
    xdotool key alt+Return
    await size=640x360 caption=1
    expect screen=pause "enter == $before" beeps=0
}

test_alt_space_is_the_window_menu_and_nothing_else() {
    use_paused_game
    local before=${seen[space]}
    # Posted, since the window manager takes the real keys: WM_SYSKEYDOWN, VK_SPACE, with Alt.
    spy post 0x104 0x20 0x20390001
    await modal=1
    spy send 0x1F # WM_CANCELMODE
    await modal=0
    settle
    expect screen=pause "space == $before"
}

start_with_layout() {
    afterwards kill_game
    afterwards setxkbmap us
    xdotool key F6 # The X server's test keyboard takes a layout only once it has been used.
    setxkbmap "$1"
    LC_ALL=C.UTF-8 start "${quiet_match[@]}"
}

# These press keys by X's code for a place. On a US keyboard 25 is W, 29 Y, 34 [, 37 Ctrl and 52 Z.
test_azerty_keeps_the_places_and_changes_the_labels() {
    start_with_layout fr
    expect label_w=Z 'paddles=0.000,*'
    hold key 25
    await w=1 'paddles=[1-9]*'
    xdotool keyup 25 key 37+25
    await ctrl_z=1 ctrl_y=0
}

test_a_german_keyboard_types_and_undoes() {
    start_with_layout de
    xdotool key 29 34 BackSpace 37+29
    await ctrl_z=1
    expect typed=zü ctrl_y=0
}

test_the_german_keypad_comma_is_typed_text() {
    start_with_layout de
    afterwards xdotool key Num_Lock
    xdotool key Num_Lock 87 91 87 # The keypad's 1, comma and 1.
    await typed=1,1
}

test_editing_keys_and_modifiers_reach_the_game() {
    start
    xdotool key 110 115 118 119 50 62 37 105 # By X key code, in the order below.
    await home=1 end=1 insert=1 delete=1 left_shift=1 right_shift=1 left_ctrl=1 right_ctrl=1 held=0
    hold key 50
    xdotool key 118
    await insert=2 left_shift=2 held=1 typed=
}

# Wine reports both releases. Windows reports only the second, so these are its messages.
test_releasing_both_shift_keys_leaves_neither_down() {
    start
    spy post 0x100 0x10 0x002A0001 # WM_KEYDOWN, VK_SHIFT, left
    spy post 0x100 0x10 0x00360001 # WM_KEYDOWN, VK_SHIFT, right
    await held=2
    spy post 0x101 0x10 -0x3FC9FFFF # WM_KEYUP, VK_SHIFT, right: 0xC0360001 as a signed long
    await held=0
}

test_a_russian_keyboard_types_and_undoes() {
    start_with_layout ru
    xdotool key 52
    await typed=я
    # Wine gives these keys no letter. Windows gives them the Latin ones, so this is its message.
    hold key 37
    await held=1
    spy post 0x100 0x5A 0x002C0001 # WM_KEYDOWN, Z
    await ctrl_z=1
}

# Wine knows the labels only of ASCII keys, so the spy answers for the layout.
test_a_label_that_the_font_lacks_is_spelled_out() {
    start
    local pair
    for pair in 0xFC:U_umlaut 0xC5:A_ring 0xDF:Sharp_S 0xB4:Acute 0x142:U+0142 0x445: '0:\['; do
        spy bracket_letter "${pair%:*}"
        settle
        expect "label_bracket=${pair#*:}"
    done
}

test_a_character_in_two_halves_is_typed_whole() {
    start "${quiet_match[@]}"
    spy post 0x102 0xD83C # WM_CHAR
    spy post 0x102 0xDFD3
    await typed=🏓
}

test_the_clipboard_carries_text_to_another_process() {
    use_paused_game
    spy copy Zoë乒乓
    wine_output "$scratch/outside.exe" clipboard theirs
    expect_text "$output" 'clipboard=5a 6f eb 4e52 4e53'
    spy paste
    expect pasted=theirs
    spy copy "$(printf 'x%.0s' {1..32})" # One more than the spy has room for.
    spy paste
    expect pasted=
}

test_alt_f4_exits_unoptimised() {
    use_playing_game
    alt_f4
    expect_exit 0
}

test_alt_f4_exits_optimised() {
    fresh_data
    launch build/pong.exe --data "$data" --size 640x360
    alt_f4
    expect_exit 0
}

# From inside Wine: openbox would take the real keys, and close the window itself.
alt_f4() {
    wine "$scratch/outside.exe" alt_f4 Pong
}
