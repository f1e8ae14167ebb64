// Command-line arguments and messages for a windowed program, in UTF-8. See console.c.
#pragma once

// Returns argv, which is never freed, or nullptr if there is no memory. argv[0] is the exe's path.
char **console_get_arguments(int *argument_count);

// Uses the first that exists: a redirected stream, the parent's console, or a message box.
void console_show_message(const char *title, const char *text, bool is_error);
