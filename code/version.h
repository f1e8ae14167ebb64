// Read by the game, the resource compiler and the packaging script.
#pragma once

#define VERSION "2.1.0"
#define VERSION_NUMBERS 2, 1, 0, 0
