# shellcheck shell=bash disable=SC2154,SC2030,SC2031
# Two real exes, on loopback. `launch` binds both to 127.0.0.1.

# host FLAG...: sets `port`.
host() {
    port=$((20000 + RANDOM % 10000))
    start_again --size 320x180 --host "$port" "$@"
    await link=waiting
}

# as_guest FUNCTION FLAG...: runs the function against a second game, which joins the first.
as_guest() (
    local exe=$scratch/spy.exe
    # shellcheck disable=SC2034 # They are the harness's.
    game='' to_spy='' scratch=$scratch/guest
    trap kill_game EXIT
    rm -rf "$scratch"
    mkdir -p "$scratch"
    launch "$exe" --data "$scratch/data" --size 320x180 --join "127.0.0.1:$port" "${@:2}"
    "$1"
)

play_to_the_end() {
    patience=$((4 * patience)) await screen=over
    echo "${seen[score]:-} ${seen[moves]:-}" >"$scratch/ending"
    close_game
}

expect_the_same_ending() {
    await screen=over
    expect_text "$(<"$scratch/guest/ending")" "${seen[score]:-} ${seen[moves]:-}"
}

test_two_exes_finish_a_match_with_the_same_replay() {
    fresh_data
    echo 'points = 2' >"$data/settings.ini"
    host --p1 easy --lag 60
    xdotool windowminimize "$window" # It must play on all the same.
    await minimised=1
    as_guest play_to_the_end --p2 hard --lag 60
    expect_the_same_ending
    close_game
    cmp "$data/last.replay" "$scratch/guest/data/last.replay"
}

test_two_exes_finish_a_game_of_four_in_a_row() {
    fresh_data
    host --play four --p1 hard
    as_guest play_to_the_end --p2 easy
    expect_the_same_ending
    expect 'moves=???????*'
    close_game
}

wait_for_match() {
    await screen=play link=joined
}

test_a_guest_that_was_killed_can_join_again() {
    fresh_data
    host --p1 hard
    as_guest wait_for_match --p2 hard # as_guest kills it.
    as_guest wait_for_match --p2 hard
    close_game
}

# A press is ignored for the first half second of the ready check, so this repeats it.
confirm_ready_check() {
    sees screen=lobby link=joined && xdotool windowactivate --sync "$window" key Return
    sees screen=play
}

wait_for_host_to_confirm() {
    await screen=lobby link=joined
    sleep 3
    expect screen=lobby
    touch "$scratch/has_waited"
    await screen=play
}

test_a_match_starts_only_when_the_person_who_hosts_is_ready() {
    fresh_data
    rm -rf "$scratch/guest"
    host
    as_guest wait_for_host_to_confirm --p2 hard &
    local guest=$!
    eventually test -e "$scratch/guest/has_waited"
    eventually confirm_ready_check
    wait "$guest"
    close_game
}
