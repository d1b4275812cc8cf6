/* Turns the page's lines of input into the phone's input, and into actions. */
#include "host/web/page.h"
#include "host/web/web.h"

#include <stdlib.h>
#include <string.h>

enum { LARGEST_ZOOM = 4 };

/* A line, taken apart. Of the first argument there are both the text and the number. */
typedef struct {
    char word[32], name[32];
    int32_t first, second;
} Line;

static bool says(const Line *line, const char *word)
{
    return strcmp(line->word, word) == 0;
}

/* ---- The phone's input ---- */

static void send(MidpWeb *web, MidpInput input, bool wakes)
{
    midp_session_send(web->play.session, input);
    if (wakes)
        midp_play_act(&web->play, MIDP_ACTION_PHONE_KEY);
}

static void set_key(MidpWeb *web, const char *name, bool is_down)
{
    MidpInputKind kind = is_down ? MIDP_INPUT_PRESS : MIDP_INPUT_RELEASE;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++) {
        if (strcmp(name, midp_key_name(key)) == 0 && web->is_held[key] != is_down) {
            web->is_held[key] = is_down;
            send(web, (MidpInput){.kind = kind, .key = key}, is_down);
        }
    }
}

static void send_pointer(MidpWeb *web, MidpInputKind kind, const Line *line)
{
    const MidpDevice *device = midp_phone_device(midp_play_phone(&web->play));
    MidpInput input = {.kind = kind,
                       .x = midp_clamp(line->first, 0, device->screen_width - 1),
                       .y = midp_clamp(line->second, 0, device->screen_height - 1)};
    if (device->has_pointer)
        send(web, input, kind == MIDP_INPUT_POINTER_PRESS);
}

static bool take_phone_input(MidpWeb *web, const Line *line)
{
    if (says(line, "press") || says(line, "release"))
        set_key(web, line->name, says(line, "press"));
    else if (says(line, "text"))
        send(web, (MidpInput){.kind = MIDP_INPUT_TEXT, .character = (uint16_t)line->first}, true);
    else if (says(line, "pointer-press"))
        send_pointer(web, MIDP_INPUT_POINTER_PRESS, line);
    else if (says(line, "pointer-drag"))
        send_pointer(web, MIDP_INPUT_POINTER_DRAG, line);
    else if (says(line, "pointer-release"))
        send_pointer(web, MIDP_INPUT_POINTER_RELEASE, line);
    else
        return false;
    return true;
}

void midp_web_resend_input(void *web)
{
    MidpWeb *self = web;
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        if (self->is_held[key])
            send(self, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = key}, false);
}

/* ---- All else ---- */

static void act(MidpWeb *web, const char *name)
{
    for (MidpAction action = 0; action < MIDP_ACTION_COUNT; action++) {
        const char *own = midp_action_info(action)->name;
        if (own && strcmp(name, own) == 0) {
            midp_play_act(&web->play, action);
            web->slots_are_listed &= action != MIDP_ACTION_SAVE;
        }
    }
}

static void take_request(MidpWeb *web, const Line *line)
{
    if (says(line, "act"))
        act(web, line->name);
    else if (says(line, "slot"))
        midp_rewind_choose_slot(web->play.rewinder, line->first);
    else if (says(line, "zoom"))
        web->zoom = midp_clamp(line->first, 1, LARGEST_ZOOM);
    else if (says(line, "hide") || says(line, "show"))
        web->is_hidden = says(line, "hide");
    else if (says(line, "keep"))
        midp_unfinished_write(web->play.session);
    else if (says(line, "back-up"))
        midp_unfinished_back_up(web->play.session);
    else if (says(line, "quit"))
        web->play.is_over = true;
}

void midp_web_take_input(MidpWeb *web)
{
    char text[96];
    while (!web->play.is_over && midp_page_take_input(text, sizeof text)) {
        Line line = {0};
        char second[16] = "";
        sscanf(text, "%31s %31s %15s", line.word, line.name, second);
        line.first = (int32_t)strtol(line.name, NULL, 10);
        line.second = (int32_t)strtol(second, NULL, 10);
        if (!take_phone_input(web, &line))
            take_request(web, &line);
    }
    web->play.is_covered = web->is_hidden;
}

MidpHostKeyName midp_web_name_key(void *web, MidpTarget target)
{
    (void)web;
    MidpHostKeyName name;
    bool is_phone_key = target.action == MIDP_ACTION_PHONE_KEY;
    midp_page_name_key(is_phone_key ? midp_key_name(target.key)
                                    : midp_action_info(target.action)->name,
                       name.text, sizeof name.text);
    return name;
}
