# shellcheck shell=bash disable=SC2154
# Stalls, and the loops that Windows runs in place of ours.

test_a_stopped_process_does_not_jump() {
    start --play pong --rules serve --p1 hard --p2 hard --seed 1
    await 'ball=*[2-6][0-9][0-9].*,*' # On its way across a court that is 1580 wide.
    local stalls=${seen[stalls]}
    freeze
    sleep 1
    thaw
    await "stalls > $stalls"
    # A tenth of a second at top speed. A whole second at the lowest would be 400.
    expect 'stall_moved <= 130'
}

test_dragging_pauses_and_the_picture_stays_live() {
    without_window_manager
    start "${quiet_match[@]}"
    local x y width height
    IFS=, read -r x y width height <<<"${seen[outside]}"
    xdotool mousemove $((x + width - 2)) $((y + height - 2))
    hold mouse 1
    await modal=1 screen=pause
    xdotool mousemove_relative 100 50
    await modal=1 size=740x410
    xdotool mouseup 1
    await modal=0 held=0

    xdotool mousemove $((x + width / 2)) $((y + 12)) mousedown 1
    eventually drag_has_begun
    # Nothing is repainted while the title bar is held still, so these frames are the timer's.
    await modal=1 "frames > ${seen[frames]} + 5"
    xdotool mouseup 1
    await modal=0
}

drag_has_begun() {
    xdotool mousemove_relative 2 0
    sees modal=1
}
