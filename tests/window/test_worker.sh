# shellcheck shell=bash disable=SC2154
# Four in a Row's thinking, on the thread that the platform lends.

start_endless_thought() {
    start --play four --p1 human --p2 perfect --moves 1177
    megabytes_before=${seen[megabytes]}
    spy hold_worker 1
    xdotool key 1
    await moves=11771 thinking=1
}

test_frames_and_undo_do_not_wait_for_a_thought() {
    start_endless_thought
    await "frames > ${seen[frames]} + 20"
    xdotool key u
    await moves=1177 thinking=1
    spy hold_worker 0
    await thinking=0
    settle
    expect moves=1177 # The late answer is to a question that is gone.
}

test_exit_does_not_wait_for_a_thought() {
    start_endless_thought
    close_game
}

test_the_table_is_reserved_when_first_needed() {
    start_endless_thought
    expect "megabytes >= $megabytes_before + 8"
}

test_the_answer_arrives_with_no_input() {
    start --play four --p1 human --p2 hard --moves 1717276
    await moves=17172767 result=p2
}

test_the_game_does_not_rest_while_it_waits_for_the_worker() {
    start --play four --p1 human --p2 human --moves 1177
    spy hold_worker 1
    xdotool key h # Analyse.
    await thinking=1
    xdotool key u
    await moves=117
    await "frames > ${seen[frames]} + 20"
    spy hold_worker 0
    await 'thoughts >= 2'
}
