/* Command, and how the player reaches one: on a soft key, or in the menu. */
#include "phone/phone.h"

#include <midp/command.h>
#include <stdlib.h>

struct MidpCommand {
    MidpObject object;
    char *label;
    int32_t type, priority;
};

static void free_command(void *object)
{
    MidpCommand *command = object;
    free(command->label);
}

static const MidpClass command_class = {.size = sizeof(MidpCommand), .free = free_command};

MidpStatus midp_command_new(MidpPhone *phone, const char *label, int32_t command_type,
                            int32_t priority, MidpCommand **command)
{
    if (!label)
        return midp_fail_null(phone, "the label");
    if (command_type < MIDP_COMMAND_SCREEN || command_type > MIDP_COMMAND_ITEM)
        return midp_fail(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, "%d is not a type of command",
                         command_type);
    MidpCommand *made = midp_object_new(phone, &command_class);
    if (!made)
        return midp_fail_memory(phone);
    MIDP_TRY(midp_object_check(made, midp_text_replace(made, &made->label, label)));
    made->type = command_type;
    made->priority = priority;
    *command = made;
    return MIDP_OK;
}

const char *midp_command_get_label(const MidpCommand *command)
{
    return command->label;
}

int32_t midp_command_get_command_type(const MidpCommand *command)
{
    return command->type;
}

int32_t midp_command_get_priority(const MidpCommand *command)
{
    return command->priority;
}

/* ---- Soft keys ---- */

static bool is_back_or_exit(const MidpCommand *command)
{
    int32_t type = midp_command_get_command_type(command);
    return type == MIDP_COMMAND_BACK || type == MIDP_COMMAND_CANCEL || type == MIDP_COMMAND_STOP ||
           type == MIDP_COMMAND_EXIT;
}

/* The index of the right soft key's command, or `command_count` if that key has none. */
static size_t right_index(const MidpDisplayable *displayable)
{
    size_t count = displayable->command_count;
    for (size_t index = 0; index < count; index++)
        if (is_back_or_exit(displayable->commands[index]))
            return index;
    return count == 2 ? 1 : count;
}

static MidpCommand *command_at(const MidpDisplayable *displayable, size_t index)
{
    return index < displayable->command_count ? displayable->commands[index] : NULL;
}

/* The commands of the left key are all that the right key has not taken. NULL past the last. */
static MidpCommand *left_key_option(const MidpDisplayable *displayable, size_t index)
{
    return command_at(displayable, index < right_index(displayable) ? index : index + 1);
}

MidpSoftKey midp_soft_key(const MidpDisplayable *displayable, MidpKey key)
{
    if (key == MIDP_KEY_SOFT1 && left_key_option(displayable, 1))
        return (MidpSoftKey){.label = "Options"};
    MidpCommand *command = NULL;
    if (key == MIDP_KEY_SOFT1)
        command = left_key_option(displayable, 0);
    else if (key == MIDP_KEY_SOFT2)
        command = command_at(displayable, right_index(displayable));
    if (command)
        return (MidpSoftKey){.label = midp_command_get_label(command), .command = command};
    bool may_fire = key == MIDP_KEY_SOFT1 && displayable->methods->fire_label;
    const char *label = may_fire ? displayable->methods->fire_label(displayable) : NULL;
    return (MidpSoftKey){.label = label, .is_fire = label != NULL};
}

const char *midp_inspect_soft_label(const MidpPhone *phone, MidpKey key)
{
    return phone->display->shown ? midp_soft_key(phone->display->shown, key).label : NULL;
}

/* ---- The menu ---- */

/* A menu lists its owner's commands as they are at each moment, since a thread may change them. */
typedef struct {
    MidpDisplayable displayable;
    MidpDisplayable *owner;
    int32_t chosen, first_visible;
    bool is_on_scroll_bar; /* the pointer's last press was on the scroll bar */
} Menu;

enum { SCROLL_BAR_REACH = 8 };

static int32_t option_count(const Menu *menu)
{
    return (int32_t)menu->owner->command_count -
           (midp_soft_key(menu->owner, MIDP_KEY_SOFT2).command != NULL);
}

static int32_t row_height(const Menu *menu)
{
    int32_t text = midp_font_get_default_font(menu->displayable.object.phone)->height;
    return text + (text >= 12 ? 4 : 2);
}

static int32_t row_count(const Menu *menu)
{
    return (int32_t)midp_max(1, menu->displayable.area.bottom / row_height(menu));
}

static void draw_row(MidpGraphics *g, const Menu *menu, int32_t index, MidpArea row)
{
    const MidpTheme *theme = midp_theme(g->object.phone);
    const MidpCommand *command = left_key_option(menu->owner, (size_t)index);
    if (!command)
        return;
    if (index == menu->chosen)
        midp_theme_fill(g, row, theme->focus);
    midp_graphics_set_color(g, index == menu->chosen ? theme->focus_ink : theme->ink);
    row.left += 3;
    midp_theme_draw_label(g, midp_command_get_label(command), row, MIDP_GRAPHICS_LEFT);
}

static MidpStatus paint(MidpDisplayable *displayable, MidpArea dirty)
{
    (void)dirty;
    Menu *menu = (Menu *)displayable;
    MidpPhone *phone = displayable->object.phone;
    MidpArea area = displayable->area;
    int32_t count = option_count(menu), height = row_height(menu), rows = row_count(menu);
    menu->chosen = midp_clamp(menu->chosen, 0, count - 1);
    menu->first_visible = midp_clamp(menu->first_visible, menu->chosen - rows + 1, menu->chosen);

    MidpGraphics g = midp_graphics_on(phone, phone->display->screen);
    midp_theme_fill(&g, area, midp_theme(phone)->paper);
    if (count > rows) {
        MidpArea thumb = {area.right - 2, area.bottom * menu->first_visible / count, area.right,
                          area.bottom * (menu->first_visible + rows) / count};
        midp_theme_fill(&g, thumb, midp_theme(phone)->ink);
        area.right -= 3;
    }
    for (int32_t row = 0; row < rows; row++)
        draw_row(&g, menu, menu->first_visible + row,
                 (MidpArea){0, row * height, area.right, (row + 1) * height});
    return MIDP_OK;
}

static void choose(Menu *menu, int32_t index)
{
    MidpCommand *command = left_key_option(menu->owner, (size_t)index);
    if (command)
        midp_display_close_menu(menu->owner->object.phone->display, command);
}

static MidpStatus key(MidpDisplayable *displayable, MidpKeyEvent event, MidpKey which)
{
    Menu *menu = (Menu *)displayable;
    int32_t count = option_count(menu);
    int32_t step = (which == MIDP_KEY_DOWN || which == MIDP_KEY_8) -
                   (which == MIDP_KEY_UP || which == MIDP_KEY_2);
    if (event != MIDP_KEY_RELEASED && step != 0 && count > 0) {
        menu->chosen = (menu->chosen + step + count) % count;
        midp_display_repaint(displayable, displayable->area);
    }
    if (event == MIDP_KEY_PRESSED && (which == MIDP_KEY_FIRE || which == MIDP_KEY_5))
        choose(menu, menu->chosen);
    return MIDP_OK;
}

static MidpStatus pointer(MidpDisplayable *displayable, MidpInputKind event, int32_t x, int32_t y)
{
    Menu *menu = (Menu *)displayable;
    MidpArea area = displayable->area;
    int32_t row = y / row_height(menu), count = option_count(menu);
    if (event == MIDP_INPUT_POINTER_PRESS)
        menu->is_on_scroll_bar = count > row_count(menu) && x >= area.right - SCROLL_BAR_REACH;
    if (menu->is_on_scroll_bar) {
        menu->chosen = y * count / area.bottom;
        midp_display_repaint(displayable, area);
    } else if (event == MIDP_INPUT_POINTER_RELEASE && row < row_count(menu)) {
        choose(menu, menu->first_visible + row);
    }
    return MIDP_OK;
}

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    (void)context;
    Menu *menu = (Menu *)displayable;
    if (midp_command_get_command_type(command) == MIDP_COMMAND_OK)
        choose(menu, menu->chosen);
    else
        midp_display_close_menu(displayable->object.phone->display, NULL);
    return MIDP_OK;
}

static void visit_menu(const void *object, const MidpVisitor *visitor)
{
    const Menu *menu = object;
    midp_displayable_visit(object, visitor);
    midp_visit_object(visitor, menu->owner);
}

static const MidpClass menu_class = {
    .size = sizeof(Menu), .visit = visit_menu, .free = midp_displayable_free};
static const MidpDisplayableMethods menu_methods = {.paint = paint, .key = key, .pointer = pointer};

static MidpStatus add_command(MidpDisplayable *menu, const char *label, int32_t type)
{
    MidpCommand *command = NULL;
    MIDP_TRY(midp_command_new(menu->object.phone, label, type, 0, &command));
    MidpStatus status = midp_displayable_add_command(menu, command);
    midp_release(command);
    return status;
}

void midp_menu_open(MidpDisplayable *owner)
{
    MidpPhone *phone = owner->object.phone;
    Menu *menu = midp_object_new(phone, &menu_class);
    if (!menu)
        return;
    MidpDisplayable *displayable = &menu->displayable;
    menu->owner = midp_retain(owner);
    displayable->methods = &menu_methods;
    displayable->area = midp_theme_screen_area(phone);
    displayable->takes_repeats = true;
    displayable->listener = command_action;
    if (add_command(displayable, "Select", MIDP_COMMAND_OK) == MIDP_OK &&
        add_command(displayable, "Back", MIDP_COMMAND_BACK) == MIDP_OK)
        midp_display_open_menu(phone->display, displayable);
    midp_release(menu);
}
