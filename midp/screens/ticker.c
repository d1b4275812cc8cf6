#include "screens/ticker.h"

#include "phone/state.h"
#include "screens/screen.h"

#include <stdlib.h>

enum { MARGIN = 2, LONGEST_LAP = 1 << 24 };

struct MidpTicker {
    MidpObject object;
    char *string;
    int32_t offset; /* how far the text has moved to the left */
    int32_t lap;    /* the offset at which it is back at the start */
};

static void free_ticker(void *object)
{
    MidpTicker *ticker = object;
    free(ticker->string);
}

static const MidpClass ticker_class = {.size = sizeof(MidpTicker), .free = free_ticker};

MidpStatus midp_ticker_new(MidpPhone *phone, const char *string, MidpTicker **ticker)
{
    MidpTicker *made = midp_object_new(phone, &ticker_class);
    if (!made)
        return midp_fail_memory(phone);
    MIDP_TRY(midp_object_check(made, midp_ticker_set_string(made, string)));
    *ticker = made;
    return MIDP_OK;
}

MidpStatus midp_ticker_set_string(MidpTicker *ticker, const char *string)
{
    MidpPhone *phone = ticker->object.phone;
    if (!string)
        return midp_fail_null(phone, "the string");
    MIDP_TRY(midp_text_replace(ticker, &ticker->string, string));
    int32_t screen_width = phone->device.screen_width;
    int64_t width =
        midp_font_text_width(midp_screen_font(phone), midp_text_from_string(ticker->string));
    ticker->lap = midp_clamp(width + screen_width / 3, screen_width, LONGEST_LAP);
    ticker->offset = 0;

    MidpScreen *shown = midp_displayable_as_screen(phone->display.shown);
    if (shown && shown->ticker == ticker)
        midp_screen_changed(shown);
    return MIDP_OK;
}

const char *midp_ticker_get_string(const MidpTicker *ticker)
{
    return ticker->string;
}

void midp_ticker_advance(MidpTicker *ticker)
{
    ticker->offset += (midp_screen_font(ticker->object.phone)->height + 1) / 4;
    if (ticker->offset >= ticker->lap)
        ticker->offset = 0;
}

bool midp_ticker_is_at_start(const MidpTicker *ticker)
{
    return ticker->offset == 0;
}

void midp_ticker_draw(const MidpTicker *ticker, MidpGraphics *g, MidpArea area)
{
    MidpPhone *phone = ticker->object.phone;
    const MidpTheme *theme = midp_theme(phone);
    midp_graphics_reset(g, area);
    midp_theme_fill(g, area, theme->paper);
    midp_theme_fill(g, (MidpArea){area.left, area.bottom - 1, area.right, area.bottom},
                    theme->faint);
    midp_graphics_set_color(g, theme->accent);
    g->font = midp_screen_font(phone);
    MidpText text = midp_text_from_string(ticker->string);
    midp_line_draw(g, text, MARGIN - ticker->offset, area.top + 1);
    midp_line_draw(g, text, MARGIN - ticker->offset + ticker->lap, area.top + 1);
}
