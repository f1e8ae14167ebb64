// A cutscene driven by one timer: the rivals walk on one by one, each to a rising note, and cheer.
#include "frontend/page.h"
#include "kit/confetti.h"
#include "pong/ladder.h"
#include "pong/rivals.h"

enum { ENTRANCE_TICKS = TICKS_PER_SECOND / 4, PARADE_TICKS = RUNG_COUNT * ENTRANCE_TICKS };

static void tick_ending(void *state, App *app) {
    int *ticks = &((Ladder *)state)->ending_ticks;
    *ticks = app->state->settings.effects ? min_int(*ticks + 1, PARADE_TICKS + CONFETTI_TICKS)
                                          : PARADE_TICKS + CONFETTI_TICKS;
    if (*ticks == PARADE_TICKS) {
        sounds_add_fanfare(&app->kit->sounds);
    } else if (*ticks < PARADE_TICKS && *ticks % ENTRANCE_TICKS == 0) {
        sounds_add_note(&app->kit->sounds, 440 * exp2f((float)*ticks / PARADE_TICKS), 0.12f, 0);
    }
    page_begin(app->ui, "CHAMPION!", COLOR_GOLD, "You have beaten all 12 rivals");
    ui_menu(app->ui, -30, COLUMN_WIDTH);
    page_add_text(app->ui, -43, COLOR_HINT, "Now try it at fast speed, in Options.");
    if (ui_button(app->ui, "right", "Continue") || ui_hotkey(app->ui, KEY_ESCAPE)) {
        app_pop_screen(app);
    }
}

static void draw_ending(const void *state, const App *, const Canvas *canvas) {
    int ticks = ((const Ladder *)state)->ending_ticks;
    int cheer_ticks = ticks < PARADE_TICKS ? 0 : PARADE_TICKS + CONFETTI_TICKS - ticks; // Left.
    draw_clear(canvas, COLOR_BACKDROP);
    draw_symbol(canvas, "cup", (Vec2){0, 17}, TEXT_HUGE, COLOR_GOLD);
    for (int i = 0; i < min_int(ticks / ENTRANCE_TICKS + 1, RUNG_COUNT); i++) {
        int row = i / 6, column = i % 6;
        float hop =
            cheer_ticks > 0 ? 3 * fabsf(sinf((float)cheer_ticks * TICK_SECONDS * 6 + (float)i)) : 0;
        Vec2 center = {18 * (float)column - 45, -4 - 16 * (float)row + hop};
        draw_symbol(canvas, RIVALS[i + 1].name, center, TEXT_HEADING, COLOR_TEXT);
    }
    draw_confetti(canvas, cheer_ticks);
}

const Screen ENDING_SCREEN = {"ending", tick_ending, draw_ending};
