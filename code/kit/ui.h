// An immediate-mode GUI. Each tick, a screen calls one function for each of its widgets, and the
// return value reports what the player did to it. The calls also record a list for ui_draw.
//
// The focus and a mouse press belong to a widget's ID, which is a hash of its text, and not to its
// index. Rows can therefore appear and disappear without redirecting the player's input.
#pragma once

#include "kit/draw.h"
#include "kit/input.h"

enum { MAX_WIDGETS = 64, MAX_SCREEN_HISTORY = 32 };

typedef uint64_t WidgetId; // 0 means no widget.

typedef enum {
    WIDGET_BUTTON,
    WIDGET_CHOICE,
    WIDGET_VALUE,
    WIDGET_TEXT,
    WIDGET_LABEL,
    WIDGET_SHORTCUT,
    WIDGET_KEY_ROW,
    WIDGET_BOX,
    WIDGET_AREA
} WidgetKind;

// Indices into a string. The selection lies between them, and is empty if they are equal.
typedef struct {
    int caret, anchor;
} TextSelection;

typedef struct {
    WidgetId id;
    WidgetKind kind;
    Box box;
    int row; // Its position in the menu, from 1, or 0 if the focus cannot visit it.
    bool hovered, pressed, focused, disabled;
    bool paste_refused; // A text field has just refused a paste.
    char text[80];
    char detail[48];         // A button's icon, a shortcut's key, or the visible part of a value.
    float size, anchor;      // Of a label's text. A text field uses `size` too.
    Color color;             // Of a label or a box.
    TextSelection selection; // Of a text field, within `detail`.
} Widget;

// The editing state of the text field that has the focus.
typedef struct {
    uint64_t field_hash; // Of the field's ID and text. If either changes, this state is reset.
    TextSelection selection;
    int scroll; // The index of the first visible character.
    bool is_dragging;
    int paste_error_ticks;
} TextEditor;

// The state that persists from tick to tick. Zero-initialize it. Screens need none of its fields.
typedef struct {
    Widget widgets[MAX_WIDGETS];
    int widget_count, row_count;
    bool has_ticked; // `widgets` belongs to the current screen.

    WidgetId focus_id;       // 0 selects the top row.
    int focus_index;         // The row to fall back on if the focused one disappears.
    int deferred_steps;      // Up and Down presses that arrived before the rows were known.
    WidgetId hovered_row_id; // The row under the pointer.
    WidgetId pressed_id;     // The widget on which the mouse button went down.
    struct {
        int screen;
        WidgetId focus_id;
    } history[MAX_SCREEN_HISTORY]; // A stack of the screens that led to this one.
    int history_length;

    int repeat_key, repeat_ticks; // The held key or 0, and the time until its next auto-repeat.
    bool is_typing;               // A text field has the focus.
    TextEditor editor;

    // Guards discard input that was meant for what the screen showed a moment ago.
    int enabled_row_count; // One tick before `widgets`, to detect a change of the menu.
    int ticks_since_input; // To tell whether the player caused that change.
    int focus_guard_ticks; // While positive, keys do not activate the focused row.
    int click_guard_ticks; // While positive, clicks near click_guard_point are ignored.
    Vec2 click_guard_point;
    int mash_guard_ticks; // While positive, mashed_button activates no row.
    int mash_timeout_ticks;
    int mashed_button;
} UiState;

// The context of one tick.
typedef struct {
    UiState *state;
    const Input *input;
    Vec2 pointer;      // In world units.
    Vec2 corner;       // The top right of the view. Set it if the view is not VIEW_SIZE.
    Box row;           // Where the menu's next row goes.
    bool clicked;      // The mouse button was released, anywhere.
    bool moved, chose; // The focus moved, or a row was activated: for sound effects.

    // For the widgets' own use.
    bool is_first_tick; // Of this screen.
    bool in_menu;       // The screen has rows, or may have.
    bool is_typing;     // As of the previous tick. Printable keys are text, and not commands.
    bool key_repeats;   // state->repeat_key auto-repeats in this tick.
    bool has_enabled_row, choice_has_focus;
    bool next_disabled;
    WidgetId next_id;
} Ui;

// ---- Ticks, screens and the focus ----

Ui ui_begin(UiState *state, const Input *input, Vec2 pointer);
// Call this after the tick that changed the screen. `from` and `to` are any distinct numbers.
// Returning to a screen restores its focus.
void ui_change_screen(Ui *ui, int from, int to);
// Moves the focus to the top row and clears the screen history: every menu starts from its top.
void ui_reset_focus(Ui *ui);
// Clears the screen history, and leaves the focus of the current screen where it is.
void ui_clear_history(Ui *ui);
// Whether the row that was added last has the focus.
bool ui_last_has_focus(const Ui *ui);
// Moves the focus to the row that was added last, unless that is disabled.
void ui_focus_last(Ui *ui);
// Identifies the next widget by `id` instead of by its text, for text that changes or repeats.
void ui_set_next_id(Ui *ui, uint64_t id);
// If `disabled`, the next widget is dimmed, ignores input, and is skipped by the focus.
void ui_disable_next(Ui *ui, bool disabled);

// ---- Keys ----

// Whether exactly this button was pressed, as a shortcut that is not shown.
bool ui_hotkey(Ui *ui, int button);
// The number of presses in this tick of `key` and its aliases, such as a pad's button.
// A held arrow key auto-repeats.
int ui_presses(const Ui *ui, int key);
// The presses of `forward` minus the presses of `back`.
int ui_steps(const Ui *ui, int back, int forward);
// Whether Enter, Space or one of their aliases was pressed.
bool ui_confirms(const Ui *ui);
// The label of `key`, or of its pad button if a pad is in use.
const char *ui_key_label(const Input *input, int key);

// ---- Rows of a menu ----

// Starts a column of rows.
void ui_menu_at(Ui *ui, Vec2 top_middle, float width);
void ui_menu(Ui *ui, float top, float width); // Centred in the view.
// Both apply from the next row on.
static inline void ui_set_row_height(Ui *ui, float height) {
    ui->row.half.y = height / 2;
}
static inline void ui_add_space(Ui *ui, float height) {
    ui->row.center.y -= height;
}
// Returns whether it was activated. `icon` is "", "left", "right", or a sprite in the atlas.
bool ui_button(Ui *ui, const char *icon, const char *text);
// A button that shows a value instead of an icon.
bool ui_value(Ui *ui, const char *text, const char *value);
// Returns the number of steps that the player took through the values: negative is backwards.
int ui_choice(Ui *ui, const char *text, const char *value);
// A choice between 0, off, and 1, on.
void ui_toggle(Ui *ui, const char *text, int *value);
// A choice among the integers from `low` to `high`.
void ui_number(Ui *ui, const char *text, int *number, int low, int high);

typedef struct {
    const Platform *platform; // For the clipboard.
    const char *label;
    char *text;          // The string to edit, in a buffer
    size_t size;         // of this many bytes.
    const char *letters; // The allowed characters, or nullptr for all of printable ASCII.
    bool comma_is_dot;   // A typed comma inserts a dot. Many numeric keypads have only a comma.
    // Optional. Converts `pasted` to a value that replaces all of the text, or returns false.
    // Without it, pasted text is inserted whole, or not at all.
    bool (*parse_paste)(const char *pasted, char *text, size_t size);
} TextField;

typedef struct {
    bool submitted;          // Enter was pressed in the field.
    const char *paste_error; // Why a paste was refused in this tick, or nullptr.
} TextFieldResult;

// A single-line text editor. A pad's A adds a character, so put a button below the field as well.
TextFieldResult ui_text_field(Ui *ui, const TextField *field);
// The short form of ui_text_field. Returns whether Enter was pressed in the field.
bool ui_text(Ui *ui, const Platform *platform, const char *label, char *text, size_t size,
             const char *letters);

// ---- Widgets that the focus does not visit ----

// Text in printf format: ui_label(ui, point, size, color, format, ...).
#define ui_label(ui, ...) ui_label_anchored(ui, 0.5f, __VA_ARGS__)    // Centred on the point.
#define ui_label_left(ui, ...) ui_label_anchored(ui, 0, __VA_ARGS__)  // Left-aligned.
#define ui_label_right(ui, ...) ui_label_anchored(ui, 1, __VA_ARGS__) // Right-aligned.
[[gnu::format(gnu_printf, 6, 7)]]
void ui_label_anchored(Ui *ui, float anchor, Vec2 point, float size, Color color,
                       const char *format, ...);

// A key cap with a caption. Returns whether the key was pressed or the cap was clicked.
bool ui_shortcut(Ui *ui, Vec2 center, int key, const char *caption);
// The same, with a pad button for a key that has no alias on the pad. 0 means none.
bool ui_shortcut_pad(Ui *ui, Vec2 center, int key, int pad, const char *caption);
// The same, as the next row of a column, with the caps aligned.
bool ui_key_row(Ui *ui, int key, int pad, const char *caption);
// Two key caps that take no input, anchored as a label is.
void ui_hint(Ui *ui, Vec2 point, float anchor, int first_key, int second_key, const char *caption);
// A filled rectangle that takes no input.
void ui_box(Ui *ui, Box box, Color color);
// An invisible button. Returns whether it was clicked.
bool ui_area(Ui *ui, Box box);
// Shows a menu's keys. Returns whether the player asked to leave the menu. On a screen with no
// rows, use ui_shortcut with KEY_ESCAPE instead.
bool ui_footer(Ui *ui, const char *escape_caption);

// ---- Layout and drawing ----

static inline float ui_footer_y(const Ui *ui) {
    return 4.5f - ui->corner.y;
}

// The part of a row that shows its value. A choice's arrows are at its two ends.
Box ui_value_box(Box row);
constexpr float UI_TEXT_INDENT = 11; // From the left edge of a wide row to its text.
void ui_draw(const UiState *state, const Canvas *canvas);
