# shellcheck shell=bash disable=SC2154
# A match played at the real keyboard, at whatever frame rate the machine gives.

test_a_saved_replay_ends_as_the_match_did() {
    fresh_data
    echo 'points = 1' >"$data/settings.ini"
    start_again --size 640x360 --play pong --p1 human --p2 human --seed 1
    hold key w
    hold key Down
    await screen=over
    local ending=("score=${seen[score]}" "ball=${seen[ball]}")
    close_game
    xdotool keyup w keyup Down
    start_again --size 640x360 --replay "$data/last.replay"
    xdotool key Right # Skips five seconds.
    await screen=replay "${ending[@]}"
}
