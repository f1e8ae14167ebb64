// Four in a Row through its screens.
#include "four/board_page.h"
#include "play.h"

#include <string.h>

#define TWO_PEOPLE "--p1 human --p2 human "

static void point_at_column(int column) {
    const FourLayout *layout = four_get_layout(get_test_app());
    Canvas canvas = canvas_fit(&game.frame, NULL, get_test_app()->kit->view_size);
    char line[64];
    snprintf(line, sizeof line, "mouse %.0f %.0f",
             canvas.origin.x + four_get_cell_center(layout, column - 1, 0).x * canvas.scale,
             canvas.origin.y);
    play(line);
}

TEST(a_column_is_chosen_by_number_arrows_pad_or_mouse_in_either_shape_of_window) {
    const char *const flags[] = {TWO_PEOPLE "--play four --size 320x180",
                                 TWO_PEOPLE "--play four --size 192x256"};
    for (int i = 0; i < 2; i++) {
        start(flags[i]);
        play("tap 2; tap right; tap enter; pad left; pad left; pad a; tap num5");
        point_at_column(7);
        play("press; release; press");
        point_at_column(6);
        play("release");
        CHECK(state_has("screen=play moves=23157 result=none"));
    }
}

TEST(a_full_column_is_refused_visibly) {
    start(TWO_PEOPLE "--moves 444444");
    play("tap 4");
    CHECK(state_has("moves=444444 ") && widget("Column full"));
    play("wait 1");
    CHECK(widget("Red's turn") != NULL);
}

TEST(only_moves_on_ones_own_turn_count) {
    start("--play four --p2 easy");
    play("tap 1; tap 2; tap 3; wait 2");
    CHECK(state_has("moves=1") && get_four_game()->local.board.move_count == 2 &&
          !get_four_game()->local.search_ticks);
}

TEST(undo_and_redo_go_to_a_persons_turn_and_a_restart_can_be_redone) {
    start("--moves 4453 --p2 hard");
    play("tap u; wait 1");
    CHECK(state_has("moves=44 "));
    play("tap y; tap y");
    CHECK(state_has("moves=4453 "));
    play("tap 1; tap u; wait 1");
    CHECK(state_has("moves=4453 "));
    play("tap r");
    CHECK(state_has("moves= "));
    play("tap y; tap u; tap u; tap 6; tap y");
    CHECK(state_has("moves=6 "));
}

TEST(one_redo_brings_back_a_whole_game_after_a_restart_or_a_new_one) {
    char whole[256];
    start("--play four --p1 normal --p2 human --seed 1");
    play("wait 2; tap 1; wait 2; tap 7; wait 2");
    snprintf(whole, sizeof whole, "%s", state());
    play("tap r; wait 2; tap r; wait 2");
    CHECK(get_four_game()->local.board.move_count == 1);
    play("tap y");
    CHECK(state_has(whole) && get_four_game()->local.board.move_count == 5);
    play("tap u; tap u; tap u; wait 2; tap y; tap y");
    CHECK(state_has(whole));

    start("--moves 44533522");
    play("tap r; tap escape; tap enter; tap y");
    CHECK(state_has("moves=44533522 "));
    play("tap r; tap 1; tap y");
    CHECK(state_has("moves=1 "));
}

TEST(a_win_ends_the_game_until_it_is_undone) {
    start(TWO_PEOPLE "--moves 112233");
    play("tap 4; tap 5; wait 1");
    CHECK(state_has("screen=over moves=1122334 result=p1") && widget("RED WINS!"));
    play("tap u");
    CHECK(state_has("moves=112233 result=none"));
}

TEST(analysis_marks_the_columns_and_only_then_is_the_table_reserved) {
    start(TWO_PEOPLE "--moves 4444443333335555");
    const Four *four = &get_four_game()->local;
    CHECK(!four->has_scores && !four_get_search(get_test_app())->solver);
    play("tap h");
    static Solver solver;
    CHECK(four->has_scores && four->scores[3] == NO_RESULT);
    CHECK(four->scores[0] == four_ai_score_column(&four->board, 0, &solver, NULL));
    play("tap h");
    CHECK(!four->has_scores);

    start(TWO_PEOPLE "--moves 445533");
    play("tap h; tap left; tap left");
    CHECK(widget("W1: column 2 wins in 1") && widget(SCORE_LEGEND));
}

TEST(an_illegal_position_is_refused_by_its_move) {
    CHECK(!start("--moves 4458") && game.platform.exit_status == 2 &&
          strstr(game.platform.message, "move 4"));
    CHECK(!start("--play pong --p1 perfect") && game.platform.exit_status == 2);
}

static void think_later(Platform *platform) {
    (void)platform;
}

TEST(an_answer_to_an_old_question_is_never_played) {
    start("--play four --p2 easy");
    game.platform.wake_worker = think_later;
    play("tap 4; wait 1; tap u; tap 1; wait 1");
    game_think(&game.platform); // About the board with a disc in column 4.
    play("wait 1");
    CHECK(state_has("moves=1 ") && get_four_game()->local.search_ticks > 0);
    game_think(&game.platform);
    play("wait 0.1");
    CHECK(get_four_game()->local.board.move_count == 2);
}

TEST(a_position_is_copied_and_pasted_by_keys_pad_or_mouse) {
    const char *const ways[][2] = {{"tap ctrl+c", "tap ctrl+v"}, {"pad lt", "pad rt"}, {"", ""}};
    for (int i = 0; i < 3; i++) {
        start(TWO_PEOPLE "--moves 4453 --size 640x360");
        *ways[i][0] ? play(ways[i][0]) : click("Copy");
        CHECK(state_has("The position is copied.") && get_test_app()->kit->notice.glad);
        play("tap 1; tap 2");
        *ways[i][1] ? play(ways[i][1]) : click("Paste");
        CHECK(state_has("moves=4453 "));
        play("tap y");
        CHECK(state_has("moves=445312 "));
    }
}

TEST(a_paste_is_forgiving_about_what_surrounds_the_moves) {
    const char *const texts[] = {" 44 53\r\n", "--moves 4453", "pong.exe --moves=\"4453\"",
                                 "\uFEFF4,4,5,\u00A03", "`4453`"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        start(TWO_PEOPLE "--moves 1");
        game.platform.write_clipboard(texts[i]);
        play("tap ctrl+v");
        CHECK(state_has("moves=4453 ") && state_has("notice=The position is pasted.") &&
              get_test_app()->kit->notice.glad);
    }
}

TEST(a_bad_paste_names_its_fault_and_leaves_the_game_alone) {
    const char *const cases[][2] = {
        {"4483", "move 3: '8' is not a column"},
        {"4444444", "move 7: column 4 is full"},
        {"11223344", "move 8: the game is already over"},
        {"75677253466744322713467224142566353311115511", "move 43: the game is already over"},
        {"hello", "move 1: 'h'"},
        {" --moves ", "no moves"},
        {"", "clipboard"}};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        start(TWO_PEOPLE "--moves 123");
        game.platform.write_clipboard(cases[i][0]);
        play("tap u; tap ctrl+v");
        CHECK(state_has("moves=12 ") && state_has("Not pasted") && state_has(cases[i][1]));
        play("tap y");
        CHECK(state_has("moves=123 "));
    }
}

TEST(the_tally_counts_each_game_once_and_follows_the_players) {
    start(TWO_PEOPLE "--moves 112233");
    const Four *four = &get_four_game()->local;
    play("tap 4; wait 1; tap u; tap 4; wait 2");
    CHECK(four->seats.wins[0] == 1 && four->seats.wins[1] == 0);
    choose("Play again");
    play("tap 1; tap 2; tap 1; tap 2; tap 1; tap 2; tap 1; wait 2");
    CHECK(four->seats.wins[0] == 2);
    choose("Swap who starts");
    CHECK(state_has("moves= ") && four->seats.wins[0] == 0 && four->seats.wins[1] == 2);
    play("tap escape; tap enter");
    CHECK(four->seats.wins[1] == 2);
    play("tap escape");
    choose("Yellow");
    choose("New game");
    CHECK(four->seats.wins[1] == 0);
}

TEST(after_a_swap_the_computer_starts_and_stays_on_that_side) {
    start("--moves 112233 --p2 hard");
    play("tap 4; wait 2");
    choose("Swap who starts");
    play("wait 2; tap 4; wait 2; tap escape");
    choose("Resume game");
    CHECK(get_four_game()->local.seats.players[0] == PLAYER_HARD &&
          get_four_game()->local.board.move_count == 3);
}

TEST(tapping_enter_through_the_winning_move_does_not_start_another_game) {
    start(TWO_PEOPLE "--moves 112233");
    for (int i = 0; i < 10; i++) {
        play("tap enter; wait 0.2");
    }
    CHECK(state_has("moves=1122334 "));
}

// Plays the last move. Returns whether the jingle rose, or 0 for a single note.
static int jingle_after(Four *four, const char *moves, int column) {
    char error[80];
    Sounds sounds = {0};
    board_parse(&four->board, moves, error, sizeof error);
    four_drop(four, column - 1, &sounds);
    bool impact = false;
    while (!four_has_ended(four)) {
        sounds.count = 0;
        four_animate(four, true, &sounds);
        impact |= sounds.count > 1 && sounds.tones[1].noise;
    }
    CHECK(impact);
    const Tone *last = &sounds.tones[sounds.count - 1];
    return last->delay == 0 ? 0 : last->hertz > last[-1].hertz ? 1 : -1;
}

TEST(a_win_is_celebrated_and_a_loss_is_not) {
    Four won = {.seats.players = {PLAYER_HUMAN, PLAYER_HARD}};
    CHECK(jingle_after(&won, "112233", 4) == 1 && won.confetti_ticks > 0);
    Four lost = {.seats.players = {PLAYER_HARD, PLAYER_HUMAN}};
    CHECK(jingle_after(&lost, "112233", 4) == -1 && lost.confetti_ticks == 0);
    Four watched = {.seats.players = {PLAYER_HARD, PLAYER_EASY}};
    CHECK(jingle_after(&watched, "112233", 4) == 0 && watched.confetti_ticks == 0);

    start("--moves 112233 --p1 hard --p2 human");
    play("wait 2");
    CHECK(widget("YOU LOSE") != NULL);
    start("--moves 112233 --p2 hard");
    get_app_state()->settings.effects = 0;
    play("tap 4; wait 1");
    CHECK(widget("YOU WIN!") && get_four_game()->local.confetti_ticks == 0);
}

TEST(a_finished_game_is_offered_to_see_and_not_to_resume) {
    start(TWO_PEOPLE "--moves 1122334");
    play("tap escape; wait 0.1");
    CHECK(!widget("Resume game"));
    choose("See the last game");
    CHECK(state_has("screen=over moves=1122334 "));
}

TEST(the_share_code_is_labelled_and_shortened_to_fit) {
    start(TWO_PEOPLE "--size 120x160 --moves 4531");
    play("wait 0.1");
    CHECK(widget("Share code: 4531") != NULL);
    start(TWO_PEOPLE "--size 120x160 --moves 7567725346674432271346722414256635");
    play("wait 0.1");
    CHECK(widget("Share code: ...71346722414256635") != NULL);
}

TEST(a_pasted_ending_shows_the_redo_that_it_speaks_of) {
    start(TWO_PEOPLE "--moves 4453 --size 640x360");
    play("clipboard 1122334; tap v; wait 1");
    CHECK(widget("RED WINS!") && widget("Redo restores the previous game"));
    click("Redo");
    CHECK(state_has("moves=4453 "));
}

TEST(the_keys_that_drop_a_disc_are_shown_while_one_waits) {
    start("--play four --p2 easy --size 640x360");
    play("tap right");
    CHECK(widget("Move") && widget("Drop") && strcmp(widget("Drop")->detail, "Enter") == 0);
    click("Drop");
    play("wait 0.1");
    CHECK(state_has("moves=5 ") && !widget("Drop"));
    play("wait 2; pad left");
    CHECK(widget("Drop") && strcmp(widget("Drop")->detail, "A") == 0);
    play("tap h; wait 0.1");
    CHECK(!widget("Drop"));

    start("");
    choose("Four in a Row");
    choose("Puzzles");
    play("tap enter; wait 0.1");
    CHECK(widget("Drop") &&
          (widget("Red to win in 2 moves") || widget("Yellow to win in 2 moves")));
}

TEST(a_loss_stays_a_loss_after_a_swap_and_a_redo) {
    start("--moves 12123272");
    CHECK(widget("YOU LOSE"));
    choose("Swap who starts");
    play("wait 2; tap y; wait 0.1");
    CHECK(state_has("moves=12123272 ") && widget("YOU LOSE"));
    CHECK(get_four_game()->players[0] == PLAYER_HUMAN);
}

// From the play screen, with a person on red and Normal on yellow.
static void exchange_players_in_setup(void) {
    play("tap escape");
    focus_on("Red (first)");
    play("tap right");
    focus_on("Yellow");
    play("tap left; tap left");
    CHECK(get_four_game()->players[0] == PLAYER_EASY);
    CHECK(get_four_game()->players[1] == PLAYER_HUMAN);
}

TEST(a_loss_stays_a_loss_after_the_players_are_changed) {
    start("--moves 12123272");
    exchange_players_in_setup();
    choose("See the last game");
    CHECK(widget("YOU LOSE"));

    start("--moves 12123272");
    exchange_players_in_setup();
    choose("New game");
    play("wait 2; tap y; wait 0.1");
    CHECK(state_has("moves=12123272 ") && widget("YOU LOSE"));
}

TEST(an_undone_loss_cannot_be_redone_as_a_win) {
    start("--moves 12123272");
    play("tap u");
    exchange_players_in_setup();
    choose("Resume game");
    play("tap y; tap y; wait 0.1");
    CHECK(state_has("moves=121232 result=none"));
}

TEST(a_pasted_score_or_link_gives_the_position_that_was_shared) {
    const char *const cases[][2] = {{"565 1", "moves=565 "},
                                    {"https://solver.example/en/?pos=4453", "moves=4453 "},
                                    {"44 1", "moves=7 "}}; // Ambiguous, and so refused.
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        for (int by_mouse = 0; by_mouse < 2; by_mouse++) {
            start(TWO_PEOPLE "--size 320x180 --moves 7");
            game.platform.write_clipboard(cases[i][0]);
            by_mouse ? click("Paste") : play("tap ctrl+v");
            CHECK(state_has(cases[i][1]) && state_has("Not pasted") == (i == 2));
        }
    }
}
