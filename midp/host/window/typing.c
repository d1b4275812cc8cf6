#include "host/window/typing.h"

#include "base/text.h"

#include <SDL.h>
#include <midp/inspect.h>

enum { LONGEST_PASTE = 65535 }; /* no field holds more */

static void send_unit(MidpSession *session, uint16_t unit)
{
    midp_session_send(session, (MidpInput){.time = midp_phone_time(midp_session_phone(session)),
                                           .kind = MIDP_INPUT_TEXT,
                                           .character = unit});
}

/* Pasted line breaks and tabs become spaces. Other controls are left out, as '\b' would delete. */
static void send_text(MidpSession *session, const char *string)
{
    MidpText text = midp_text_from_string(string);
    for (int32_t count = 0; text.length > 0 && count < LONGEST_PASTE; count++) {
        uint16_t unit = midp_text_next(&text);
        if (unit == '\n' || unit == '\t')
            unit = ' ';
        if (unit >= ' ')
            send_unit(session, unit);
    }
}

static void paste(MidpSession *session)
{
    char *text = SDL_GetClipboardText();
    if (text)
        send_text(session, text);
    SDL_free(text);
}

/* SDL puts the text that a press typed straight after it in the queue. */
const char *midp_typing_peek(SDL_Event *next)
{
    bool typed = SDL_PeepEvents(next, 1, SDL_PEEKEVENT, SDL_KEYDOWN, SDL_TEXTINPUT) == 1 &&
                 next->type == SDL_TEXTINPUT;
    return typed ? next->text.text : "";
}

/* A keyboard with no Latin letters pastes with the key in V's place. */
static bool is_paste(SDL_Keysym key)
{
    bool is_v = key.sym == SDLK_v || (key.sym > SDLK_DELETE && key.scancode == SDL_SCANCODE_V);
    return is_v && (key.mod & (KMOD_CTRL | KMOD_GUI));
}

/* A dead key has typed nothing yet, and the numeric pad types only under Num Lock. */
static bool is_character_key(SDL_Keysym key)
{
    SDL_Event next;
    return (key.sym >= SDLK_SPACE && !(key.sym & SDLK_SCANCODE_MASK)) || *midp_typing_peek(&next);
}

static bool take_key(MidpSession *session, SDL_Keysym key)
{
    if (key.sym == SDLK_BACKSPACE)
        send_unit(session, '\b');
    else if (is_paste(key))
        paste(session);
    else
        return is_character_key(key) && !(key.mod & (KMOD_LALT | KMOD_GUI));
    return true;
}

bool midp_typing_handle(MidpTyping *typing, MidpSession *session, const SDL_Event *event)
{
    bool is_on = midp_inspect_takes_text(midp_session_phone(session));
    if (event->type == SDL_TEXTINPUT && is_on && typing->muted_key == SDL_SCANCODE_UNKNOWN) {
        send_text(session, event->text.text);
        return true;
    }
    if (event->type == SDL_KEYUP && event->key.keysym.scancode == typing->muted_key)
        typing->muted_key = SDL_SCANCODE_UNKNOWN;
    if (event->type != SDL_KEYDOWN)
        return false;

    SDL_Keysym key = event->key.keysym;
    bool is_muted = event->key.repeat && key.scancode == typing->muted_key;
    bool taken = is_on && !is_muted && take_key(session, key);
    if (taken || is_character_key(key))
        typing->muted_key = taken ? SDL_SCANCODE_UNKNOWN : key.scancode;
    return taken;
}
