// The top-level menus. Other modules add their rows to these screens.
#pragma once

#include "frontend/app.h"

extern const Module TITLE_MODULE;
extern const Screen TITLE_SCREEN, MORE_SCREEN, OPTIONS_SCREEN;

// Shows a line above the menu while the row that was just added has the focus.
void title_describe_row(App *app, const char *text);

// Opens the unfinished game that was played last. Returns false if there is none.
bool continue_latest_game(App *app);
