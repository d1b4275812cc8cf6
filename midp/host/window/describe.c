/* Puts the state of the window into a scene, and shows it. */
#include "host/window/player.h"

#include <SDL.h>
#include <inttypes.h>

static MidpHostKeyName key_for(const MidpPlayer *player, MidpAction action)
{
    return midp_bindings_hint(&player->config->bindings, action);
}

static void describe_pause(const MidpPlayer *player, MidpDeckView view, char *status, size_t size)
{
    MidpHostKeyName go = key_for(player, MIDP_ACTION_PAUSE), on = key_for(player, MIDP_ACTION_STEP);
    if (view.call)
        snprintf(status, size, "Call %d of %d.  %s, %s step", view.call_number, view.call_count,
                 key_for(player, MIDP_ACTION_STEP_BACK).text, on.text);
    else if (view.is_past)
        snprintf(status, size, "%" PRId64 ".%02" PRId64 " s back.  %s plays on", view.age / 1000,
                 view.age % 1000 / 10, go.text);
    else
        snprintf(status, size, "Frame %" PRId64 ".  %s goes on, %s steps", view.frame, go.text,
                 on.text);
}

static void describe_status(const MidpPlayer *player, MidpDeckView view, MidpScene *scene)
{
    char *status = scene->status;
    size_t size = sizeof scene->status;
    if (player->is_showing_end)
        SDL_strlcpy(status, "MIDlet ended.  Esc closes", size);
    else if (player->is_paused)
        describe_pause(player, view, status, size);
    else if (player->is_in_call)
        snprintf(status, size, "Incoming call.  %s ends it",
                 key_for(player, MIDP_ACTION_CALL).text);
    else if (midp_player_midlet_is_paused(player))
        snprintf(status, size, "MIDlet paused.  %s wakes it",
                 key_for(player, MIDP_ACTION_CALL).text);
    else if (scene->message_is_failure)
        snprintf(status, size, "%s hides the error", key_for(player, MIDP_ACTION_DISMISS).text);
    else if (midp_session_alerts(player->session)[0])
        snprintf(status, size, "%s hides the message", key_for(player, MIDP_ACTION_DISMISS).text);
    else if (scene->typing)
        snprintf(status, size, "Typing.  %s, %s: soft keys",
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT1).text,
                 midp_bindings_phone_hint(scene->bindings, MIDP_KEY_SOFT2).text);
    else if (player->pace.speed == MIDP_SPEED_FAST)
        snprintf(status, size, "Fast.  %s ends it", key_for(player, MIDP_ACTION_FAST).text);
    else if (player->pace.speed == MIDP_SPEED_SLOW)
        snprintf(status, size, "Slow.  %s ends it", key_for(player, MIDP_ACTION_SLOW).text);
    else if (player->audio.is_muted)
        snprintf(status, size, "Sound off.  %s turns it on",
                 key_for(player, MIDP_ACTION_MUTE).text);
}

static void add_lines(MidpScene *scene, const char *heading, const char *text, int most_lines)
{
    char lines[sizeof scene->message];
    size_t length = 0, used = strlen(scene->message);
    for (; text[length] && most_lines > 0; length++)
        most_lines -= text[length] == '\n';
    if (length == 0)
        return;
    snprintf(lines, sizeof lines, "%s%s%.*s", used ? "\n" : "", heading,
             (int)(length - (text[length - 1] == '\n')), text);
    SDL_utf8strlcpy(scene->message + used, lines, sizeof scene->message - used);
}

/* A failure to save can lead to an exception, and that to more, so the earliest stays on top. */
static void describe_message(const MidpPlayer *player, MidpDeckView view, MidpScene *scene)
{
    enum { WHOLE = MIDP_SCENE_MESSAGE_SIZE, LINES_OF_FIRST_FAILURE = 3 };
    if (view.call && !player->notice[0]) {
        SDL_utf8strlcpy(scene->message, view.call, sizeof scene->message);
        scene->message_is_low = true;
        return;
    }
    const MidpReports *reports = player->reports;
    add_lines(scene, "", midp_session_alerts(player->session), WHOLE);
    add_lines(scene, "", player->notice, WHOLE);
    scene->message_is_failure =
        !player->notice[0] && reports->latest[0] && reports->count > player->reports_dismissed;
    if (!scene->message_is_failure)
        return;
    bool has_earlier = reports->first[0] && strcmp(reports->first, reports->latest) != 0;
    if (has_earlier)
        add_lines(scene, "", reports->first, LINES_OF_FIRST_FAILURE);
    add_lines(scene, has_earlier ? "Later: " : "", reports->latest, WHOLE);
}

bool midp_player_show(const MidpPlayer *player)
{
    MidpDeckView view = midp_deck_view(player->deck);
    MidpScene scene = {.device = &player->device,
                       .bindings = &player->config->bindings,
                       .help_page = player->help_page,
                       .has_controller = player->controls.pads.count > 0,
                       .typing = midp_inspect_takes_text(phone_of(player)),
                       .is_backlit = midp_inspect_is_lit(phone_of(player)),
                       .is_vibrating = midp_inspect_is_vibrating(phone_of(player))};
    for (MidpKey key = 0; key < MIDP_KEY_COUNT; key++)
        scene.lit[key] = midp_controls_holds(&player->controls, key) ||
                         midp_inspect_key_is_down(phone_of(player), key);
    for (int32_t side = 0; side < 2 && !view.is_past; side++) {
        const char *label = midp_inspect_soft_label(phone_of(player), MIDP_KEY_SOFT1 + side);
        SDL_utf8strlcpy(scene.soft_labels[side], label ? label : "", MIDP_SCENE_LINE_SIZE);
    }
    describe_message(player, view, &scene);
    describe_status(player, view, &scene);

    char title[MIDP_SCENE_MESSAGE_SIZE];
    snprintf(title, sizeof title, "%.900s%s", player->title.text,
             player->is_paused ? " (paused)" : "");
    midp_view_set_title(player->view, title);
    return midp_view_show(player->view, &scene, view.screen);
}
