#include "buttons.h"

#include <stdio.h>

enum { PADDING = 3, GAP = 2, WIDE_GAP = 9, ARROW_WIDTH = 15 };

/* ---- Laying them out ---- */

/* Buttons are added from left to right, in one panel. */
typedef struct {
    Buttons *buttons;
    ActorBox panel;
    int32_t x;
} Row;

static int32_t key_width(const char *key)
{
    return key ? text_width(key) + PADDING + 1 : 0;
}

/* With no label, a button shows an arrow for the x and y of its action. */
static void add(Row *row, const char *key, const char *label, ButtonStyle style, Action action)
{
    int32_t width = key_width(key) + (*label ? text_width(label) + 2 * PADDING : ARROW_WIDTH);
    Button *button = &row->buttons->at[row->buttons->count++];
    *button = (Button){.panel = row->panel,
                       .box = {row->panel.x + row->x, row->panel.y, width, row->panel.h},
                       .key = key,
                       .style = style,
                       .action = action};
    snprintf(button->label, sizeof button->label, "%s", label);
    row->x += width + GAP;
}

static ButtonStyle chosen_if(bool is_chosen)
{
    return is_chosen ? STYLE_CHOSEN : STYLE_PLAIN;
}

static void add_title_buttons(const Lab *lab, Buttons *buttons)
{
    Row row = {buttons, TITLE_PANEL, LAB_WIDTH - 150};
    add(&row, "5", "Lessons", chosen_if(lab->shows_index), (Action){.kind = ACTION_INDEX});
    add(&row, NULL, "< Prev", STYLE_PLAIN, (Action){ACTION_LESSON, .x = lab->opened.lesson - 1});
    add(&row, NULL, "Next >", STYLE_PLAIN, (Action){ACTION_LESSON, .x = lab->opened.lesson + 1});
}

static void add_tabs(const Lab *lab, Buttons *buttons)
{
    static const char *const languages[LANGUAGE_COUNT] = {"Java", "C"};
    Row row = {buttons, TABS_PANEL, GAP};
    for (int32_t index = 0; index < lesson_test_count(lab->lesson); index++)
        add(&row, NULL, lab->lesson->tests[index].title, chosen_if(index == lab->test_index),
            (Action){ACTION_TEST, .x = index});
    row.x = CODE_WIDTH - 60;
    add(&row, NULL, "#", STYLE_CAPTION, (Action){ACTION_LANGUAGE, .x = (int32_t)lab->language + 1});
    for (Language language = 0; language < LANGUAGE_COUNT; language++)
        add(&row, NULL, languages[language], chosen_if(language == lab->language),
            (Action){ACTION_LANGUAGE, .x = language});
}

static void describe_shape(Shape shape, char name, char *text, size_t size)
{
    ActorBox box = shape.box;
    bool is_long = box.w != (int16_t)box.w || box.h != (int16_t)box.h || box.y != (int16_t)box.y;
    if (shape.kind == SHAPE_POINT)
        snprintf(text, size, "%c: px=%d py=%d", name, box.x, box.y);
    else if (shape.kind == SHAPE_CIRCLE)
        snprintf(text, size, "%c: x=%d y=%d radius=%d", name, box.x, box.y, box.w);
    else if (is_long)
        snprintf(text, size, "%d,%d,%d,%d", box.x, box.y, box.w, box.h);
    else
        snprintf(text, size, "%c: x=%d y=%d w=%d h=%d", name, box.x, box.y, box.w, box.h);
}

static void describe_part(const Scene *scene, Part part, char *text, size_t size)
{
    ActorMargins m = scene->margins;
    if (part == PART_MOVE)
        snprintf(text, size, "move %d,%d", scene->dx, scene->dy);
    else if (part == PART_LANE)
        snprintf(text, size, "lane %d", scene->lane_depth);
    else if (part == PART_MARGINS)
        snprintf(text, size, "m: left=%d top=%d right=%d bottom=%d", m.left, m.top, m.right,
                 m.bottom);
    else if (part == PART_TIME)
        snprintf(text, size, "time %d ms", scene->tick * TICK_MS);
    else
        describe_shape(scene->shapes[part], part == PART_A ? 'a' : 'b', text, size);
}

/* The numbers of each part of the scene. A part that has no room for them shows only its name. */
static void add_parts(const Lab *lab, Buttons *buttons)
{
    static const char *const names[PART_COUNT] = {"a", "b", "move", "lane", "m", "time"};
    Row row = {buttons, FACTS_PANEL, 0};
    for (Part part = PART_A; part < PART_COUNT; part++) {
        if (!lab_has_part(lab, part))
            continue;
        char text[96];
        describe_part(&lab->scene, part, text, sizeof text);
        bool fits = text_width(text) < (int32_t)sizeof buttons->at->label * LETTER_WIDTH &&
                    row.x + text_width(text) + PADDING <= LAB_WIDTH;
        add(&row, NULL, fits ? text : names[part], chosen_if(part == lab->selected),
            (Action){ACTION_SELECT, .x = part});
        row.x -= GAP + 1;
    }
}

static void add_arrows(Row *row, const char *caption, ActionKind kind, ButtonStyle style,
                       const char *const keys[4])
{
    static const int32_t ways[4][2] = {{-1, 0}, {0, -1}, {0, 1}, {1, 0}};
    add(row, NULL, caption, STYLE_CAPTION, (Action){.kind = ACTION_NONE});
    for (int way = 0; way < 4; way++)
        add(row, keys[way], "", style, (Action){kind, ways[way][0], ways[way][1]});
    row->x += WIDE_GAP;
}

static void add_keys(const Lab *lab, Buttons *buttons)
{
    bool is_point = lab->selected == PART_B && lab->scene.shapes[1].kind == SHAPE_POINT;
    Row row = {buttons, KEYS_PANEL, 0};
    add(&row, "Enter", "Select", STYLE_PLAIN,
        (Action){ACTION_SELECT, .x = (int32_t)lab->selected + 1});
    add_arrows(&row, "Move", ACTION_MOVE, STYLE_PLAIN, (const char *[]){NULL, NULL, NULL, NULL});
    add_arrows(&row, "Resize", ACTION_RESIZE, is_point ? STYLE_IDLE : STYLE_PLAIN,
               (const char *[]){"4", "2", "8", "6"});
    row.x += WIDE_GAP;
    add(&row, "1", "Next test", lesson_test_count(lab->lesson) > 1 ? STYLE_PLAIN : STYLE_IDLE,
        (Action){ACTION_TEST, .x = lab->test_index + 1});
    add(&row, "3", "Show a fault", STYLE_PLAIN, (Action){.kind = ACTION_TRAP});
    add(&row, "0",
        !lab->scene.has_time ? "Map"
        : lab->is_playing    ? "Stop"
                             : "Play",
        chosen_if(lab->shows_map || lab->is_playing), (Action){.kind = ACTION_MAP});
    add(&row, "*", "Reset", STYLE_PLAIN, (Action){.kind = ACTION_RESET});
}

static void add_index_rows(Buttons *buttons)
{
    for (int32_t index = 0; index < LESSON_COUNT; index++)
        buttons->at[buttons->count++] =
            (Button){.panel = INDEX_PANEL,
                     .box = {0, INDEX_PANEL.y + INDEX_TOP + index * INDEX_ROW_HEIGHT, LAB_WIDTH,
                             INDEX_ROW_HEIGHT},
                     .style = STYLE_ROW,
                     .action = {ACTION_LESSON, .x = index}};
}

void buttons_list(const Lab *lab, Buttons *buttons)
{
    buttons->count = 0;
    add_title_buttons(lab, buttons);
    if (lab->shows_index) {
        add_index_rows(buttons);
        return;
    }
    add_tabs(lab, buttons);
    Row row = {buttons, STEP_PANEL, GAP};
    add(&row, "7", "Back", STYLE_PLAIN, (Action){ACTION_STEP, .x = -1});
    add(&row, "9", "Step", STYLE_PLAIN, (Action){ACTION_STEP, .x = 1});
    add_parts(lab, buttons);
    add_keys(lab, buttons);
}

Action buttons_action_at(const Lab *lab, int32_t x, int32_t y)
{
    Buttons buttons;
    buttons_list(lab, &buttons);
    for (const Button *button = buttons.at; button < buttons.at + buttons.count; button++)
        if (is_in(button->box, x, y))
            return button->action;
    return (Action){.kind = ACTION_NONE};
}

/* ---- Painting them ---- */

enum { COLOR_KEY = 0xB85400, COLOR_IDLE = 0xA0A0A0 };

static const struct {
    int32_t fill, rim, key, label;
} styles[] = {[STYLE_PLAIN] = {COLOR_PAPER, COLOR_GRAY, COLOR_KEY, COLOR_INK},
              [STYLE_CHOSEN] = {0x3D64B0, COLOR_GRAY, 0xFFD9A8, COLOR_PAPER},
              [STYLE_IDLE] = {COLOR_FAINT, COLOR_IDLE, COLOR_IDLE, COLOR_IDLE},
              [STYLE_CAPTION] = {COLOR_FAINT, COLOR_FAINT, COLOR_KEY, COLOR_INK}};

/* A triangle around x, y that points along dx, dy. */
static void paint_arrow(Pen pen, int32_t x, int32_t y, int32_t dx, int32_t dy)
{
    for (int32_t half = 0; half < 4; half++) {
        int32_t at_x = x + dx * (2 - half), at_y = y + dy * (2 - half);
        midp_graphics_draw_line(pen.g, at_x - dy * half, at_y - dx * half, at_x + dy * half,
                                at_y + dx * half);
    }
}

static void paint_button(Pen pen, const Button *button)
{
    int32_t inset = button->box.h > SMALL_HEIGHT + 4;
    ActorBox box = {button->box.x - button->panel.x, inset, button->box.w,
                    button->box.h - 2 * inset};
    int32_t x = box.x + PADDING, y = box.y + (box.h - SMALL_HEIGHT) / 2;
    pen_fill(pen, styles[button->style].fill, box);
    pen_outline(pen, styles[button->style].rim, box);
    if (button->key) {
        pen_style(pen, pen.fonts->small, styles[button->style].key);
        pen_print(pen, x, y, "%s", button->key);
        x += key_width(button->key);
    }
    bool names_a_key = button->style == STYLE_CAPTION && button->action.kind != ACTION_NONE;
    pen_style(pen, pen.fonts->small, names_a_key ? COLOR_KEY : styles[button->style].label);
    if (*button->label)
        pen_print(pen, x, y, "%s", button->label);
    else
        paint_arrow(pen, x - PADDING + ARROW_WIDTH / 2, box.y + box.h / 2, button->action.x,
                    button->action.y);
}

void buttons_paint(Pen pen, const Buttons *buttons, ActorBox panel)
{
    for (const Button *button = buttons->at; button < buttons->at + buttons->count; button++)
        if (button->panel.x == panel.x && button->panel.y == panel.y && button->style != STYLE_ROW)
            paint_button(pen, button);
}
