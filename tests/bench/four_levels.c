// Plays each Four in a Row opponent against the one below it, 200 games with sides alternating.
// Fails unless the stronger one wins at least 75% of the games that are not drawn.
#include "four/four_ai.h"

#include <stdio.h>
#include <time.h>

enum { GAMES = 200, REQUIRED_PERCENT = 75 };

static Solver solver;

// Raises `slowest` to the longest time, in seconds, that the stronger side took over a move.
static BoardResult play(Player stronger, Disc stronger_disc, Random *random, double *slowest) {
    Board board = {0};
    while (board.result == RESULT_NONE) {
        Player player = board_get_turn(&board) == stronger_disc ? stronger : stronger - 1;
        clock_t start = clock();
        board_play(&board, four_ai_choose_column(&board, player, random, &solver, NULL));
        double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (player == stronger && seconds > *slowest) {
            *slowest = seconds;
        }
    }
    return board.result;
}

int main(void) {
    static const char *const names[] = {"human", "easy", "normal", "hard", "perfect"};
    int status = 0;
    puts("stronger  weaker  won  drawn  lost  of decided  slowest move");
    for (Player stronger = PLAYER_NORMAL; stronger <= PLAYER_PERFECT; stronger++) {
        Random random = {1};
        int won = 0;
        int lost = 0;
        double slowest = 0;
        for (int game = 0; game < GAMES; game++) {
            bool first = game % 2 == 0;
            BoardResult result = play(stronger, first ? DISC_P1 : DISC_P2, &random, &slowest);
            won += result == (first ? RESULT_P1 : RESULT_P2);
            lost += result == (first ? RESULT_P2 : RESULT_P1);
        }
        int percent = won > 0 ? 100 * won / (won + lost) : 0;
        printf("%-8s  %-6s  %3d  %5d  %4d  %9d%%  %10.3f s\n", names[stronger], names[stronger - 1],
               won, GAMES - won - lost, lost, percent, slowest);
        fflush(stdout);
        status |= percent < REQUIRED_PERCENT;
    }
    return status;
}
