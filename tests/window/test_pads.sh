# shellcheck shell=bash disable=SC2154
# Pads, through the stand-in DLL. Every test in the other topics runs with no XInput DLL at all.

pad_up=0x1 pad_start=0x10 pad_a=0x1000 pad_b=0x2000

# A quiet match, with pads in slots 1 and 3: the first two that are found, whichever they are.
use_two_pads() {
    if [[ $game != "${game_with_pads:-none}" ]]; then
        WINEDLLOVERRIDES=${WINEDLLOVERRIDES/xinput1_4=d/xinput1_4=n} start "${quiet_match[@]}"
        game_with_pads=$game
        await 'misses3 > 0'
    fi
    plug_in_pad 1
    await "reads1 > ${seen[reads1]} + 2" # Seated, before a search can find the other one first.
    plug_in_pad 3
    await "reads3 > ${seen[reads3]} + 2" held=0
    sees 'screen=pause' || return 0
    tap_pad "$pad_start"
    await screen=play
}

# plug_in_pad SLOT [BUTTONS [X Y]]
plug_in_pad() {
    spy pad "$1" 1 "${2:-0}" "${3:-0}" "${4:-0}"
}

tap_pad() {
    plug_in_pad 1 "$1"
    await held=1
    settle
    plug_in_pad 1
    await held=0
}

test_two_pads_steer_two_paddles() {
    use_two_pads
    plug_in_pad 1 0 0 32767
    plug_in_pad 3 0 0 -32768
    await stick0=100 stick1=-100 'paddles=[1-9]*,-[1-9]*'
}

test_dead_zone_is_round_and_has_no_jump() {
    use_two_pads
    plug_in_pad 1 0 0 20308 # Half way from the dead zone's edge, 7849, to the end.
    await stick0=50
    plug_in_pad 1 0 0 7800
    await stick0=0
    plug_in_pad 1 0 0 8200
    await stick0=1
    plug_in_pad 1 0 7000 7000 # Inside a square dead zone, but outside a round one.
    await stick0=5
}

test_each_pad_has_its_own_sticks_triggers_and_buttons() {
    use_two_pads
    plug_in_pad 3 "$pad_a" -32768 0
    spy pad_right 3 0 20728 29 255 # Half way from the right stick's dead zone, and under a trigger's.
    await second_pad=-100,0,50,0,100 a_down=0,1
}

test_menus_work_by_pad() {
    use_two_pads
    tap_pad "$pad_start"
    await screen=pause
    tap_pad "$pad_up"
    plug_in_pad 1 0 0 32767 # The stick does what the cross does.
    await held=1
    settle
    plug_in_pad 1
    tap_pad "$pad_a"
    await screen=options
    tap_pad "$pad_b"
    await screen=pause
}

test_a_pad_plugged_in_wakes_a_resting_game() {
    use_two_pads
    spy pad 1 0
    spy pad 3 0
    await screen=pause
    eventually has_stopped frames
    plug_in_pad 1 "$pad_start"
    await screen=play
}

test_pads_are_ignored_without_focus() {
    use_two_pads
    plug_in_pad 1 0 0 32767
    await stick0=100
    switch_away
    await stick0=0 held=0 screen=pause
    plug_in_pad 1
    come_back
}

test_pulling_a_pad_pauses() {
    use_two_pads
    plug_in_pad 3 0 0 32767
    await stick1=100
    spy pad 3 0
    await screen=pause stick1=0 held=0
}

test_pads_get_their_seats_back_in_any_order() {
    use_two_pads
    plug_in_pad 1 0 0 32767
    plug_in_pad 3 0 0 -32768
    await stick0=100 stick1=-100
    spy pad 1 0
    spy pad 3 0
    await stick0=0 stick1=0
    plug_in_pad 3 0 0 -32768
    await stick0=0 stick1=-100
    plug_in_pad 1 0 0 32767
    await stick0=100 stick1=-100
}

test_empty_slots_are_asked_seldom_and_off_the_game_thread() {
    use_two_pads
    spy pad 3 0 # While both seats are taken, there is no search.
    await 'misses0 >= 3'
    expect 'miss_gap0 >= 900' miss_on_game_thread0=0
}

test_an_idle_game_runs_no_frames_for_a_connected_pad() {
    use_two_pads
    tap_pad "$pad_start"
    await screen=pause
    eventually has_stopped frames
    plug_in_pad 1 "$pad_start"
    await screen=play
    plug_in_pad 1
}

has_stopped_scanning() {
    spy look
    local miss_count=${seen[misses0]}
    sleep 2 # Longer than the interval between scans.
    sees "misses0 == $miss_count"
}

test_scanning_stops_without_input_and_resumes_on_a_device_change() {
    use_two_pads
    afterwards kill_game
    spy inactivity_timeout 500
    spy pad 1 0
    spy pad 3 0
    settle
    eventually has_stopped_scanning
    plug_in_pad 1
    spy send 0x219 7 # WM_DEVICECHANGE, DBT_DEVNODES_CHANGED
    await "reads1 > ${seen[reads1]} + 2"
}
