// A game on kit/simple.h whose on_start refuses to start.
#include "kit/simple.h"

#include <string.h>

struct State {
    int unused;
};

const char GAME_NAME[] = "Refusing";

size_t game_state_size(void) {
    return sizeof(State);
}

void on_start(State *, Kit *kit) {
    strcpy(kit->platform->message, "no level");
    kit->platform->quit = true;
}

void on_tick(State *, Kit *) {
}

void on_draw(const State *, const Canvas *) {
}

void on_describe(const State *, char *, size_t) {
}
