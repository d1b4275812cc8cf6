/* The words that a front end shows: the status line, and the message over the screen. */
#include "host/play/play.h"

#include <inttypes.h>
#include <string.h>

/* A text that does not fit is cut between two characters of UTF-8. */
static void copy_whole_characters(char *copy, size_t capacity, const char *text)
{
    size_t length = strnlen(text, capacity - 1);
    while (length > 0 && (text[length] & 0xC0) == 0x80)
        length--;
    memcpy(copy, text, length);
    copy[length] = '\0';
}

void midp_play_show(MidpPlay *play, const char *notice)
{
    copy_whole_characters(play->notice, sizeof play->notice, notice);
    play->notice_start = play->front_end.now();
}

void midp_notice_add(void *notice, const char *message)
{
    char *text = ((MidpNotice *)notice)->text;
    size_t used = strlen(text);
    if (used > 0 && used + 1 < sizeof(MidpNotice))
        text[used++] = '\n';
    copy_whole_characters(text + used, sizeof(MidpNotice) - used, message);
}

MidpExplanation midp_play_explain(const MidpPlay *play, MidpRewindView view)
{
    MidpExplanation explanation = {0};
    if (play->is_paused && view.overlay && view.overlay->wrong_answers > 0) {
        const MidpCollision *answer = &view.overlay->first_wrong;
        MidpLabCommand command = explanation.command = midp_lab_command(answer);
        snprintf(explanation.text, sizeof explanation.text, "%s in %.600s. To see %s, run: %s",
                 answer->is_hit ? "A false hit" : "A missed hit", answer->name,
                 command.shows_right_answer ? "the right answer" : "why", command.text);
    }
    return explanation;
}

/* ---- The status line ---- */

static MidpHostKeyName name_phone_key(const MidpPlay *play, MidpKey key)
{
    return play->front_end.name_key(play->front_end.context,
                                    (MidpTarget){.action = MIDP_ACTION_PHONE_KEY, .key = key});
}

MidpHostKeyName midp_play_key_for(const MidpPlay *play, MidpAction action)
{
    return play->front_end.name_key(play->front_end.context, (MidpTarget){.action = action});
}

static void write_pause_status(const MidpPlay *play, MidpRewindView view, char *status, size_t size)
{
    MidpHostKeyName go = midp_play_key_for(play, MIDP_ACTION_PAUSE),
                    on = midp_play_key_for(play, MIDP_ACTION_STEP);
    if (view.call)
        snprintf(status, size, "Call %d of %d.  %s, %s step", view.call_number, view.call_count,
                 midp_play_key_for(play, MIDP_ACTION_STEP_BACK).text, on.text);
    else if (view.is_past)
        snprintf(status, size, "%" PRId64 ".%02" PRId64 " s back.  %s plays on", view.age / 1000,
                 view.age % 1000 / 10, go.text);
    else if (view.overlay)
        snprintf(status, size, "Hits: %d of %d, wrong: %d.  %s goes on, %s back",
                 view.overlay->hits, view.overlay->tests, view.overlay->wrong_answers, go.text,
                 midp_play_key_for(play, MIDP_ACTION_STEP_BACK).text);
    else
        snprintf(status, size, "Frame %" PRId64 ".  %s goes on, %s steps", view.frame, go.text,
                 on.text);
}

static void write_overlay_status(const MidpPlay *play, const MidpOverlayView *overlay, char *status,
                                 size_t size)
{
    if (play->stops_at != MIDP_MARK_MISS)
        snprintf(status, size, "Stops at the next %s",
                 play->stops_at == MIDP_MARK_HIT ? "hit" : "wrong answer");
    else if (overlay->tests > 0 && !overlay->is_lined_up)
        snprintf(status, size, "Tests: %d, on no figure", overlay->tests);
    else
        snprintf(status, size, "Hits: %d of %d, wrong: %d", overlay->hits, overlay->tests,
                 overlay->wrong_answers);
}

static void write_status(const MidpPlay *play, MidpRewindView view, MidpPlayText *text)
{
    char *status = text->status;
    size_t size = sizeof text->status;
    if (play->is_showing_end)
        snprintf(status, size, "MIDlet ended.  Esc closes");
    else if (play->is_paused)
        write_pause_status(play, view, status, size);
    else if (play->is_in_call)
        snprintf(status, size, "Incoming call.  %s ends it",
                 midp_play_key_for(play, MIDP_ACTION_CALL).text);
    else if (midp_play_midlet_is_paused(play))
        snprintf(status, size, "MIDlet paused.  %s wakes it",
                 midp_play_key_for(play, MIDP_ACTION_CALL).text);
    else if (text->message_is_failure)
        snprintf(status, size, "%s hides the error",
                 midp_play_key_for(play, MIDP_ACTION_DISMISS).text);
    else if (midp_session_alerts(play->session)[0])
        snprintf(status, size, "%s hides the message",
                 midp_play_key_for(play, MIDP_ACTION_DISMISS).text);
    else if (midp_inspect_takes_text(midp_play_phone(play)))
        snprintf(status, size, "Typing.  %s, %s: soft keys",
                 name_phone_key(play, MIDP_KEY_SOFT1).text,
                 name_phone_key(play, MIDP_KEY_SOFT2).text);
    else if (play->pace.speed == MIDP_SPEED_FAST)
        snprintf(status, size, "Fast.  %s ends it", midp_play_key_for(play, MIDP_ACTION_FAST).text);
    else if (play->pace.speed == MIDP_SPEED_SLOW)
        snprintf(status, size, "Slow.  %s ends it", midp_play_key_for(play, MIDP_ACTION_SLOW).text);
    else if (view.overlay)
        write_overlay_status(play, view.overlay, status, size);
    else if (play->is_muted)
        snprintf(status, size, "Sound off.  %s turns it on",
                 midp_play_key_for(play, MIDP_ACTION_MUTE).text);
}

/* ---- The message ---- */

static void add_lines(MidpPlayText *text, const char *heading, const char *more, int most_lines)
{
    char lines[sizeof text->message];
    size_t length = 0, used = strlen(text->message);
    for (; more[length] && most_lines > 0; length++)
        most_lines -= more[length] == '\n';
    if (length == 0)
        return;
    snprintf(lines, sizeof lines, "%s%s%.*s", used ? "\n" : "", heading,
             (int)(length - (more[length - 1] == '\n')), more);
    copy_whole_characters(text->message + used, sizeof text->message - used, lines);
}

/* A failure to save can cause an exception, and that can cause more, so the first stays on top. */
static void write_message(const MidpPlay *play, MidpRewindView view, MidpPlayText *text)
{
    enum { WHOLE = MIDP_PLAY_MESSAGE_SIZE, LINES_OF_FIRST_FAILURE = 3 };
    MidpExplanation explanation = midp_play_explain(play, view);
    if ((view.call || explanation.text[0]) && !play->notice[0]) {
        copy_whole_characters(text->message, sizeof text->message,
                              view.call ? view.call : explanation.text);
        text->message_is_low = true;
        return;
    }
    const MidpReports *reports = play->reports;
    add_lines(text, "", midp_session_alerts(play->session), WHOLE);
    add_lines(text, "", play->notice, WHOLE);
    text->message_is_failure =
        !play->notice[0] && reports->latest[0] && reports->count > play->reports_dismissed;
    if (!text->message_is_failure)
        return;
    bool has_earlier = reports->first[0] && strcmp(reports->first, reports->latest) != 0;
    if (has_earlier)
        add_lines(text, "", reports->first, LINES_OF_FIRST_FAILURE);
    add_lines(text, has_earlier ? "Later: " : "", reports->latest, WHOLE);
}

MidpPlayText midp_play_text(const MidpPlay *play, MidpRewindView view)
{
    MidpPlayText text = {0};
    write_message(play, view, &text);
    write_status(play, view, &text);
    return text;
}
