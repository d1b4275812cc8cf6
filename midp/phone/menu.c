#include "phone/menu.h"

#include "phone/soft_keys.h"
#include "phone/state.h"
#include "phone/theme.h"

/* It lists its owner's commands as they are at each moment, since a thread may change them. */
typedef struct {
    MidpDisplayable displayable;
    MidpDisplayable *owner;
    int32_t chosen, first_visible;
    bool is_on_scroll_bar; /* the pointer, since it was pressed */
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
    return (int32_t)midp_larger(1, menu->displayable.area.bottom / row_height(menu));
}

static void draw_row(MidpGraphics *g, const Menu *menu, int32_t index, MidpArea row)
{
    const MidpTheme *theme = midp_theme(g->object.phone);
    const MidpCommand *command = midp_soft_key_option(menu->owner, (size_t)index);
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

    MidpGraphics g = midp_graphics_on(phone, phone->display.screen);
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
    MidpCommand *command = midp_soft_key_option(menu->owner, (size_t)index);
    if (command)
        midp_display_close_menu(&menu->owner->object.phone->display, command);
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
        midp_display_close_menu(&displayable->object.phone->display, NULL);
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
    MidpCommand *command;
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
        midp_display_open_menu(&phone->display, displayable);
    midp_release(menu);
}
