// Initialization: settings, the command line, saved files and the first screen.
#pragma once

#include "frontend/app.h"

// Returns false after --help or an error, with the message in app->platform.
[[nodiscard]] bool app_start(App *app, int argument_count, char **arguments);
