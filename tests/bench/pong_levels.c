// Prints the tables of opponents in misc/docs/playing.md. An argument selects one of them.
#include "../duel.h"

#include <stdio.h>
#include <string.h>

static void print_levels(int matches) {
    puts("| Level | Player | `spin` | `serve` | `board` | `1972` | Spread |");
    puts("|---|---|---|---|---|---|---|");
    for (Player level = PLAYER_EASY; level <= PLAYER_HARD; level++) {
        for (int row = 0; row < 2 * PERSON_COUNT; row++) {
            int person = row / 2;
            Script script = {PEOPLE[person], row % 2};
            printf("| `%s` | %s, %s |", PLAYER_NAMES[level], script.person.name,
                   script.uses_mouse ? "mouse" : "keys");
            float least = 100;
            float most = 0;
            // Where the two are a match for each other, chance counts for most.
            int count = person == (int)(level - PLAYER_EASY) ? matches : matches / 3;
            for (RuleSet set = 0; set < RULE_SET_COUNT; set++) {
                float wins = roundf(measure_level(set, level, script, count));
                least = fminf(least, wins);
                most = fmaxf(most, wins);
                printf(" %.0f%% |", wins);
            }
            printf(" %.0f |\n", most - least);
        }
    }
}

enum { FIRST_SEED = 2'000'000 }; // The rivals were tuned on lower seeds.

// Each key player plays `match_count` matches against each rung, and the mouse twice as many.
static void print_ladder(const Person people[TRACKER + 1], int match_count) {
    puts("| Rival | Rules | Novice | Regular | Expert | Keys, mean | Mouse | Minutes |");
    puts("|---|---|---|---|---|---|---|---|");
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        printf("| %d. The %s | `%s` |", rung, RIVALS[rung].name, RULE_NAMES[RIVALS[rung].rule_set]);
        RungResult mouse =
            measure_rung(rung, (Script){people[TRACKER], true}, FIRST_SEED, 2 * match_count);
        float mean = 0;
        float max_minutes = mouse.mean_minutes;
        for (int person = 0; person < PERSON_COUNT; person++) {
            RungResult keys = measure_rung(rung, (Script){people[person]},
                                           FIRST_SEED + person * match_count, match_count);
            printf(" %.0f%% |", keys.win_percent);
            mean += keys.win_percent / PERSON_COUNT;
            max_minutes = fmaxf(max_minutes, keys.mean_minutes);
        }
        printf(" %.0f%% | %.0f%% | %.1f |\n", mean, mouse.win_percent, max_minutes);
    }
    puts("");
}

// Players that the rivals were not tuned on: the reaction delay and the aiming error both differ.
static void print_ladder_for_variation(int extra_delay_ms, float noise_scale, int match_count) {
    Person people[TRACKER + 1];
    for (int person = 0; person <= TRACKER; person++) {
        people[person] = PEOPLE[person];
        people[person].delay_ms += extra_delay_ms;
        people[person].speed_noise *= noise_scale;
        people[person].fixed_noise *= noise_scale;
    }
    printf("With %+d ms of delay and %.2f times the error:\n\n", extra_delay_ms, noise_scale);
    print_ladder(people, match_count);
}

static void print_habits(int match_count) {
    puts("| Rival | Exploit | Keys, safe | Keys, exploit | Mouse, safe | Mouse, exploit |");
    puts("|---|---|---|---|---|---|");
    for (int rung = 1; rung <= RUNG_COUNT; rung++) {
        printf("| %d. The %s | %s |", rung, RIVALS[rung].name, TACTIC_NAMES[EXPLOITS[rung]]);
        for (int column = 0; column < 4; column++) {
            Tactic tactic = column % 2 ? EXPLOITS[rung] : AIM_SAFE;
            printf(
                " %.0f%% |",
                measure_rung_mean(rung, column >= 2, tactic, FIRST_SEED, match_count).win_percent);
        }
        puts("");
    }
}

static void print_survival(int runs) {
    for (int person = 0; person < PERSON_COUNT; person++) {
        printf("%s survives %.0f returns.\n", PEOPLE[person].name, measure_survival(person, runs));
    }
}

static bool is_selected(const char *selection, const char *table_name) {
    return !selection || strcmp(selection, table_name) == 0;
}

int main(int argument_count, char **arguments) {
    const char *selection = argument_count > 1 ? arguments[1] : nullptr;
    int table_count = 0;
    if (is_selected(selection, "difficulties")) {
        print_levels(300);
        puts("");
        print_survival(200);
        puts("");
        table_count++;
    }
    if (is_selected(selection, "ladder")) {
        print_ladder(PEOPLE, 300);
        table_count++;
    }
    if (is_selected(selection, "variations")) {
        print_ladder_for_variation(-30, 0.9f, 100);
        print_ladder_for_variation(30, 1.1f, 100);
        table_count++;
    }
    if (is_selected(selection, "habits")) {
        print_habits(100);
        table_count++;
    }
    if (table_count == 0) {
        fprintf(stderr,
                "Unknown table '%s': expected difficulties, ladder, variations or habits.\n",
                selection);
    }
    return table_count == 0;
}
