// A single-line text editor with a caret, a selection and the clipboard, on Windows' usual keys.
// Every edit is one operation, replace_selection: typing replaces an empty selection, and deleting
// selects characters and replaces them with nothing.
#include "kit/hash.h"
#include "kit/ui/ui_internal.h"

#include <assert.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MAX_CLIPBOARD_SIZE = 1024, PASTE_ERROR_TICKS = 2 * TICKS_PER_SECOND };

// In the order in which a pad steps through them.
static const char PRINTABLE_ASCII[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789"
    " !\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~";

// ---- Editing ----

static int get_length(const TextField *field) {
    return (int)strlen(field->text);
}

static int get_start(TextSelection selection) {
    return min_int(selection.caret, selection.anchor);
}

static int get_end(TextSelection selection) {
    return max_int(selection.caret, selection.anchor);
}

// Returns false, and changes nothing, if the result would not fit.
static bool replace_selection(const TextField *field, TextSelection *selection, const char *text) {
    int start = get_start(*selection), end = get_end(*selection), length = get_length(field);
    assert(0 <= start && end <= length);
    int added = (int)strlen(text);
    if (length - (end - start) + added >= (int)field->size) {
        return false;
    }
    memmove(field->text + start + added, field->text + end, (size_t)(length - end) + 1);
    memcpy(field->text + start, text, (size_t)added);
    selection->caret = selection->anchor = start + added;
    return true;
}

// Returns `character` if it is allowed, or else its other case if that is, or else '\0'.
static char filter_character(const TextField *field, char character) {
    int code = (unsigned char)character;
    const char *found = strchr(field->letters, code);
    found = found ? found : strchr(field->letters, isupper(code) ? tolower(code) : toupper(code));
    return found ? *found : '\0';
}

static void type_text(const TextField *field, TextSelection *selection, const char *typed) {
    for (; *typed; typed++) {
        char character =
            filter_character(field, *typed == ',' && field->comma_is_dot ? '.' : *typed);
        // No leading spaces: Space may still be held, and auto-repeating, from the game just lost.
        if (character && !(character == ' ' && get_start(*selection) == 0)) {
            replace_selection(field, selection, (char[]){character, '\0'});
        }
    }
}

// ---- The clipboard ----

static bool copy_selection(const TextField *field, TextSelection selection) {
    char copied[MAX_CLIPBOARD_SIZE];
    int length = get_end(selection) - get_start(selection);
    snprintf(copied, sizeof copied, "%.*s", length, field->text + get_start(selection));
    return length > 0 && length < MAX_CLIPBOARD_SIZE && field->platform->write_clipboard(copied);
}

// Returns nullptr, or the reason for a refusal. Dropping or truncating characters could turn the
// text into another valid value, as "1.2.3.4/8" into "1.2.3.48", so a paste is all or nothing.
static const char *paste_text(const TextField *field, TextSelection *selection) {
    char pasted[MAX_CLIPBOARD_SIZE], value[MAX_CLIPBOARD_SIZE] = "";
    if (!field->platform->read_clipboard(pasted, sizeof pasted) || !*pasted) {
        return "the clipboard has no text, or too much";
    }
    TextSelection replaced = *selection;
    if (field->parse_paste) {
        if (!field->parse_paste(pasted, value, sizeof value)) {
            return "the text is not a valid value";
        }
        replaced = (TextSelection){0, get_length(field)};
    } else {
        // Selecting text with the mouse often takes in a space or a line break at either end.
        const char *start = pasted, *end = pasted + strlen(pasted);
        while (start < end && isspace((unsigned char)*start) && !filter_character(field, *start)) {
            start++;
        }
        while (start < end && isspace((unsigned char)end[-1]) &&
               !filter_character(field, end[-1])) {
            end--;
        }
        for (int i = 0; i < end - start; i++) {
            value[i] = filter_character(field, start[i]);
            if (!value[i]) {
                return "the text has a character that is not allowed here";
            }
        }
    }
    if (!replace_selection(field, &replaced, value)) {
        return "the text is too long";
    }
    *selection = replaced;
    return nullptr;
}

// ---- The keyboard, the pad and the mouse ----

// Whether the modifier was down at any time in this tick: its release can arrive in the same frame
// as the key that it modifies.
static bool is_modifier_held(const Input *input, int left_key, int right_key) {
    return is_down(input, left_key) || just_released(input, left_key) ||
           is_down(input, right_key) || just_released(input, right_key);
}

static bool is_word_start(const char *text, int index) {
    return isalnum((unsigned char)text[index]) && !isalnum((unsigned char)text[index - 1]);
}

// The index that lies one character or one word from `index`, in `direction`, 1 or -1.
static int step_index(const TextField *field, int index, int direction, bool by_word) {
    int length = get_length(field);
    do {
        index += direction;
    } while (by_word && index > 0 && index < length && !is_word_start(field->text, index));
    return max_int(0, min_int(length, index));
}

static void move_caret(TextSelection *selection, int index, bool extends_selection) {
    selection->caret = index;
    selection->anchor = extends_selection ? selection->anchor : index;
}

// Handles the arrow key and the deletion key that work in `direction`, 1 or -1.
static void apply_direction_keys(const Ui *ui, const TextField *field, int direction, bool shift) {
    TextSelection *selection = &ui->state->editor.selection;
    bool ctrl = is_modifier_held(ui->input, KEY_LEFT_CTRL, KEY_RIGHT_CTRL);
    bool forward = direction > 0;
    if (just_pressed(ui->input, forward ? KEY_END : KEY_HOME)) {
        move_caret(selection, forward ? get_length(field) : 0, shift);
    }
    int steps = ui->input->pad_in_use ? 0 : ui_presses(ui, forward ? KEY_RIGHT : KEY_LEFT);
    for (; steps > 0; steps--) {
        bool collapses = !shift && !ctrl && selection->caret != selection->anchor;
        int edge = forward ? get_end(*selection) : get_start(*selection);
        move_caret(selection,
                   collapses ? edge : step_index(field, selection->caret, direction, ctrl), shift);
    }
    int deletions = forward ? (shift ? 0 : ui_presses(ui, KEY_DELETE)) // Shift+Delete is Cut.
                            : ui_presses(ui, KEY_BACKSPACE) + ui_presses(ui, PAD_X);
    for (; deletions > 0; deletions--) {
        if (selection->caret == selection->anchor) {
            selection->caret = step_index(field, selection->caret, direction, ctrl);
        }
        replace_selection(field, selection, "");
    }
}

// Arcade-style entry: A adds a character, and left and right change the one before the caret.
static void apply_pad(const Ui *ui, const TextField *field, TextSelection *selection) {
    const char *letters = field->letters;
    int steps = ui_steps(ui, KEY_LEFT, KEY_RIGHT);
    if (just_pressed(ui->input, PAD_A) || (steps != 0 && selection->caret == 0)) {
        replace_selection(field, selection, (char[]){letters[0], '\0'});
    } else if (steps != 0) {
        char *character = &field->text[selection->caret - 1];
        int index = (int)strcspn(letters, (char[]){*character, '\0'});
        *character = letters[wrap(index + steps, (int)strlen(letters))];
    }
}

// Returns the reason why a paste was refused, or nullptr.
static const char *apply_keys(const Ui *ui, const TextField *field, bool shift) {
    const Input *input = ui->input;
    TextSelection *selection = &ui->state->editor.selection;
    if (ctrl_presses(input, 'A')) {
        *selection = (TextSelection){.caret = get_length(field), .anchor = 0};
    }
    apply_direction_keys(ui, field, -1, shift);
    apply_direction_keys(ui, field, 1, shift);
    bool cuts = ctrl_presses(input, 'X') || (shift && just_pressed(input, KEY_DELETE));
    bool copies =
        ctrl_presses(input, 'C') ||
        (is_modifier_held(input, KEY_LEFT_CTRL, KEY_RIGHT_CTRL) && just_pressed(input, KEY_INSERT));
    if ((cuts || copies) && copy_selection(field, *selection) && cuts) {
        replace_selection(field, selection, "");
    }
    bool pastes = ctrl_presses(input, 'V') || (shift && just_pressed(input, KEY_INSERT));
    const char *paste_error = pastes ? paste_text(field, selection) : nullptr;
    type_text(field, selection, input->typed);
    if (input->pad_in_use) {
        apply_pad(ui, field, selection);
    }
    return paste_error;
}

// The number of characters of this size that fit in the row.
static int count_columns(const Widget *row, float size) {
    int count = (int)(2 * ui_text_box(row->box).half.x / ((float)GLYPH_ADVANCE * size));
    return max_int(1, min_int(count, (int)sizeof row->detail - 1));
}

// Long text is drawn smaller, and then scrolls.
static float choose_text_size(const Widget *row, const TextField *field) {
    return get_length(field) <= count_columns(row, TEXT_NORMAL) ? TEXT_NORMAL : TEXT_SMALL;
}

// A press places the caret, and a drag selects.
static void apply_mouse(const Ui *ui, const TextField *field, const Widget *row, bool shift) {
    TextEditor *editor = &ui->state->editor;
    Box box = ui_text_box(row->box);
    float pitch = (float)GLYPH_ADVANCE * choose_text_size(row, field);
    float column = (ui->pointer.x - (box.center.x - box.half.x)) / pitch;
    bool has_capture = ui->state->pressed_id == row->id;
    bool starts_drag = has_capture && just_pressed(ui->input, BUTTON_MOUSE) && column > -1;
    if (starts_drag || (has_capture && editor->is_dragging && ui->input->mouse_moved)) {
        int index = max_int(0, min_int(get_length(field), editor->scroll + round_to_int(column)));
        move_caret(&editor->selection, index, shift || !starts_drag);
    }
    editor->is_dragging =
        (starts_drag || editor->is_dragging) && has_capture && is_down(ui->input, BUTTON_MOUSE);
}

// ---- The widget ----

Box ui_text_box(Box row) {
    Box box = ui_value_box(row);
    box.half.x += 1;
    return box;
}

static uint64_t hash_field(const Widget *row, const TextField *field) {
    return hash_memory(row->id, field->text, strlen(field->text));
}

// Scrolls just far enough to show the caret, and records the visible characters for ui_draw.
static void lay_out_text(Widget *row, const TextField *field, TextEditor *editor) {
    row->size = choose_text_size(row, field);
    int columns = count_columns(row, row->size);
    int caret = editor->selection.caret;
    int scroll = max_int(caret - columns, min_int(caret, editor->scroll));
    scroll = editor->scroll = max_int(0, min_int(scroll, get_length(field) - columns));
    snprintf(row->detail, sizeof row->detail, "%.*s", columns, field->text + scroll);
    row->selection.caret = caret - scroll;
    row->selection.anchor = max_int(0, min_int(columns, editor->selection.anchor - scroll));
    row->paste_refused = editor->paste_error_ticks > 0;
}

TextFieldResult ui_text_field(Ui *ui, const TextField *options) {
    TextField field = *options;
    field.letters = field.letters ? field.letters : PRINTABLE_ASCII;
    assert(*field.letters && memchr(field.text, '\0', field.size));
    UiState *state = ui->state;
    Widget *row = ui_add_row(ui, WIDGET_TEXT, field.label, "");
    bool activated = ui_update_row(ui, row);
    if (row->pressed) {
        ui_focus_last(ui); // A button waits for the release, but a drag needs the focus at once.
    }
    TextEditor initial = {.selection = {get_length(&field), get_length(&field)}};
    if (!row->focused) {
        lay_out_text(row, &field, &initial);
        return (TextFieldResult){};
    }
    state->is_typing = true;
    TextEditor *editor = &state->editor;
    if (!ui->is_typing || editor->field_hash != hash_field(row, &field)) {
        *editor = initial;
        lay_out_text(row, &field, editor); // Sets the scroll that the player saw.
    }
    TextFieldResult result = {};
    if (state->mash_guard_ticks == 0) {
        bool shift = is_modifier_held(ui->input, KEY_LEFT_SHIFT, KEY_RIGHT_SHIFT);
        apply_mouse(ui, &field, row, shift);
        result.paste_error = apply_keys(ui, &field, shift);
    }
    uint64_t hash = hash_field(row, &field);
    int error_ticks = hash == editor->field_hash ? max_int(0, editor->paste_error_ticks - 1) : 0;
    editor->paste_error_ticks = result.paste_error ? PASTE_ERROR_TICKS : error_ticks;
    editor->field_hash = hash;
    lay_out_text(row, &field, editor);
    result.submitted =
        activated && (just_pressed(ui->input, KEY_ENTER) || just_pressed(ui->input, KEY_NUM_ENTER));
    return result;
}

bool ui_text(Ui *ui, const Platform *platform, const char *label, char *text, size_t size,
             const char *letters) {
    return ui_text_field(ui, &(TextField){platform, label, text, size, letters}).submitted;
}
