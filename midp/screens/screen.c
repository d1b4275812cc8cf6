#include "screens/screen.h"

#include "base/array.h"
#include "phone/state.h"

#include <stdlib.h>
#include <string.h>

void *midp_screen_new(MidpPhone *phone, const MidpClass *type,
                      const MidpDisplayableMethods *methods, const char *title)
{
    MidpScreen *screen = midp_object_new(phone, type);
    if (!screen) {
        midp_fail_memory(phone);
        return NULL;
    }
    screen->displayable.methods = methods;
    screen->displayable.area = midp_theme_screen_area(phone);
    screen->displayable.takes_repeats = true;
    screen->rest_due = MIDP_NEVER;
    return midp_object_check(screen, midp_screen_set_title(screen, title)) == MIDP_OK ? screen
                                                                                      : NULL;
}

void midp_screen_visit(const void *object, const MidpVisitor *visitor)
{
    const MidpScreen *screen = object;
    midp_displayable_visit(object, visitor);
    midp_visit_object(visitor, screen->ticker);
    for (size_t index = 0; index < screen->item_count; index++)
        midp_visit_object(visitor, screen->items[index]);
}

void midp_screen_let_go(void *object)
{
    MidpScreen *screen = object;
    for (size_t index = 0; index < screen->item_count; index++)
        screen->items[index]->owner = NULL;
}

void midp_screen_free(void *object)
{
    MidpScreen *screen = object;
    midp_displayable_free(object);
    free(screen->title);
    free(screen->items);
    free(screen->stops);
}

void *midp_screen_cast(MidpDisplayable *displayable, MidpDisplayableKind kind)
{
    return displayable && displayable->methods->kind == kind ? displayable : NULL;
}

MidpDisplayable *midp_screen_as_displayable(MidpScreen *screen)
{
    return (MidpDisplayable *)screen;
}

MidpScreen *midp_displayable_as_screen(MidpDisplayable *displayable)
{
    bool is_screen = displayable && displayable->methods->paint == midp_screen_paint;
    return is_screen ? (MidpScreen *)displayable : NULL;
}

void midp_screen_changed(MidpScreen *screen)
{
    midp_display_repaint(&screen->displayable, screen->displayable.area);
}

MidpStatus midp_screen_set_title(MidpScreen *screen, const char *title)
{
    MIDP_TRY(midp_text_replace(screen, &screen->title, title));
    midp_screen_changed(screen);
    return MIDP_OK;
}

const char *midp_screen_get_title(const MidpScreen *screen)
{
    return screen->title;
}

void midp_screen_set_ticker(MidpScreen *screen, MidpTicker *ticker)
{
    midp_retain(ticker);
    midp_release(screen->ticker);
    screen->ticker = ticker;
    midp_screen_changed(screen);
}

MidpTicker *midp_screen_get_ticker(const MidpScreen *screen)
{
    return screen->ticker;
}

/* ---- The items ---- */

MidpStatus midp_screen_insert(MidpScreen *screen, size_t index, MidpItem *item)
{
    MidpItem **items = midp_array_make_room(screen->items, screen->item_count,
                                            &screen->item_capacity, sizeof(MidpItem *));
    if (!items)
        return midp_fail_memory(screen->displayable.object.phone);
    screen->items = items;
    memmove(items + index + 1, items + index, (screen->item_count++ - index) * sizeof(MidpItem *));
    items[index] = midp_retain(item);
    item->owner = screen;
    midp_screen_changed(screen);
    return MIDP_OK;
}

MidpStatus midp_screen_adopt(MidpScreen *screen, MidpItem *item)
{
    MidpStatus status = midp_screen_insert(screen, screen->item_count, item);
    midp_release(item);
    return status;
}

void midp_screen_remove(MidpScreen *screen, size_t index)
{
    MidpItem *item = screen->items[index];
    memmove(screen->items + index, screen->items + index + 1,
            (--screen->item_count - index) * sizeof(MidpItem *));
    if (screen->focus == item && item->methods->rest)
        item->methods->rest(item, true);
    if (screen->focus == item)
        screen->focus = NULL;
    if (screen->item_count == 0)
        screen->scroll = 0; /* a Form that is emptied and filled again is a new page */
    item->owner = NULL;
    midp_release(item);
    midp_screen_changed(screen);
}
