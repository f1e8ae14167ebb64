// Input injection: each command writes to Input what a real platform would for a player's action.
#include "headless/actions.h"
#include "kit/input.h"
#include "kit/keys.h"
#include "kit/parse.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int parse_script_numbers(const char *text, double numbers[2]) {
    int count = 0;
    while (*text && count < 2) {
        char *end = nullptr;
        numbers[count++] = strtod(text, &end);
        text = end + strspn(end, " \t");
    }
    return *text ? 0 : count;
}

static char clipboard_text[4096];

static bool copy_text(char *destination, size_t capacity, const char *source) {
    bool fits = strlen(source) < capacity;
    snprintf(destination, capacity, "%s", fits ? source : "");
    return fits;
}

static bool read_simulated_clipboard(char *text, size_t capacity) {
    return copy_text(text, capacity, clipboard_text) && text[0];
}

static bool write_simulated_clipboard(const char *text) {
    return copy_text(clipboard_text, sizeof clipboard_text, text);
}

void simulated_clipboard_init(Platform *platform) {
    clipboard_text[0] = '\0';
    platform->read_clipboard = read_simulated_clipboard;
    platform->write_clipboard = write_simulated_clipboard;
}

// Returns the text after `prefix` and any spaces, or nullptr if it does not start with `prefix`.
static const char *skip_prefix(const char *text, const char *prefix) {
    char start[16];
    snprintf(start, sizeof start, "%.*s", (int)strlen(prefix), text);
    return equals_ignoring_case(start, prefix)
               ? text + strlen(prefix) + strspn(text + strlen(prefix), " \t")
               : nullptr;
}

static const char *apply_key(Input *input, const char *command, const char *name) {
    const char *after_ctrl =
        equals_ignoring_case(command, "tap") ? skip_prefix(name, "ctrl+") : nullptr;
    int key = key_from_name(after_ctrl ? after_ctrl : name);
    if (!key) {
        return "no such key";
    }
    if (after_ctrl) {
        button_set(&input->buttons[KEY_LEFT_CTRL], true); // action_end releases it.
    }
    const char *letter = key_name(key);
    if (ctrl_is_down(input) && !equals_ignoring_case(command, "up") && isupper(letter[0]) &&
        !letter[1]) {
        input->ctrl_letters[letter[0] - 'A']++;
    }
    // Two calls, so that `tap` is a press and then a release.
    button_set(&input->buttons[key], !equals_ignoring_case(command, "up"));
    button_set(&input->buttons[key], equals_ignoring_case(command, "down"));
    return nullptr;
}

static const char *apply_pad_button(Input *input, const char *command, const char *arguments) {
    int pad = skip_prefix(arguments, "2 ") ? 1 : 0;
    const char *name = skip_prefix(arguments, pad ? "2 " : "1 ");
    int button = find_word(PAD_NAMES, name ? name : arguments);
    if (button < 0) {
        return "pad takes up, down, left, right, a, b, x, y, lb, rb, start, back, ls, rs, lt or rt";
    }
    pad_button_set(input, pad, PAD_UP + button, !equals_ignoring_case(command, "up"));
    pad_button_set(input, pad, PAD_UP + button, equals_ignoring_case(command, "down"));
    return nullptr;
}

static const char *apply_pad_axes(Input *input, const char *command, const char *arguments) {
    int pad = skip_prefix(arguments, "2 ") ? 1 : 0;
    arguments = skip_prefix(arguments, pad ? "2 " : "1 ");
    if (!arguments) {
        return "stick and trigger take a pad first, 1 or 2";
    }
    const char *after_right = skip_prefix(arguments, "right");
    const char *after_side = after_right ? after_right : skip_prefix(arguments, "left");
    double values[2];
    int count = parse_script_numbers(after_side ? after_side : arguments, values);
    Pad state = input->pads[pad];
    if (equals_ignoring_case(command, "trigger")) {
        if (!after_side || count != 1 || !is_number_in_range(values[0], 0, 1)) {
            return "trigger takes a pad, left or right, and a value from 0 to 1";
        }
        *(after_right ? &state.right_trigger : &state.left_trigger) = (float)values[0];
    } else {
        if (count == 0 || !is_number_in_range(values[0], -1, 1) ||
            !is_number_in_range(values[count - 1], -1, 1)) {
            return "stick takes a pad, optionally left or right, and y or x and y, from -1 to 1";
        }
        *(after_right ? &state.right : &state.left) =
            (Stick){count == 2 ? (float)values[0] : 0, (float)values[count - 1]};
    }
    pad_set(input, pad, state);
    return nullptr;
}

void action_end(Input *input, const char *arguments) {
    if (skip_prefix(arguments, "ctrl+")) {
        input->buttons[KEY_LEFT_CTRL] = (Button){}; // A pending release would modify the next key.
    }
}

const char *action_begin(Input *input, const char *command, const char *arguments) {
    if (equals_ignoring_case(command, "down") || equals_ignoring_case(command, "up") ||
        equals_ignoring_case(command, "tap")) {
        const char *button = skip_prefix(arguments, "pad ");
        return button ? apply_pad_button(input, command, button)
                      : apply_key(input, command, arguments);
    }
    if (equals_ignoring_case(command, "pad")) {
        return apply_pad_button(input, "tap", arguments);
    }
    if (equals_ignoring_case(command, "clipboard")) {
        if (!*arguments) {
            puts(clipboard_text);
        }
        return !*arguments || write_simulated_clipboard(arguments) ? nullptr
                                                                   : "too long for the clipboard";
    }
    if (equals_ignoring_case(command, "type")) {
        return input_type(input, arguments) ? nullptr : "type takes at most 63 bytes";
    }
    if (equals_ignoring_case(command, "press") || equals_ignoring_case(command, "release")) {
        static const char *const NAMES[] = {"left", "right", "middle", nullptr};
        int button = *arguments ? find_word(NAMES, arguments) : 0;
        if (button < 0) {
            return "the mouse's buttons are left, right and middle";
        }
        button_set(&input->buttons[BUTTON_MOUSE + button], equals_ignoring_case(command, "press"));
    } else if (equals_ignoring_case(command, "wheel")) {
        double notches[2];
        if (parse_script_numbers(arguments, notches) != 1 ||
            !is_number_in_range(notches[0], -100, 100) || notches[0] != (int)notches[0]) {
            return "wheel takes whole notches, from -100 to 100";
        }
        input->wheel += (int)notches[0];
    } else if (equals_ignoring_case(command, "mouse")) {
        double position[2];
        if (parse_script_numbers(arguments, position) != 2 ||
            !is_number_in_range(position[0], INT16_MIN, INT16_MAX) ||
            !is_number_in_range(position[1], INT16_MIN, INT16_MAX)) {
            return "mouse takes an x and a y, in pixels";
        }
        mouse_set(input, (int)position[0], (int)position[1]);
    } else if (equals_ignoring_case(command, "stick") || equals_ignoring_case(command, "trigger")) {
        return apply_pad_axes(input, command, arguments);
    } else if (equals_ignoring_case(command, "focus")) {
        if (equals_ignoring_case(arguments, "off")) {
            input_interrupt(input);
        } else if (!equals_ignoring_case(arguments, "on")) {
            return "focus takes on or off";
        }
        input->focused = equals_ignoring_case(arguments, "on");
    } else {
        return "no such command";
    }
    return nullptr;
}
