/* What moves by itself: Alert and Ticker. */
#include "screens/user.h"

static const char long_text[] = "First\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\nLast";

static MidpAlert *alert_of(Rig *rig, const char *text)
{
    MidpAlert *alert;
    ASSERT_OK(
        midp_alert_new_with_content(rig->phone, "Note", text, NULL, MIDP_ALERT_TYPE_INFO, &alert));
    return alert;
}

static MidpForm *empty_form(Rig *rig)
{
    MidpForm *form;
    ASSERT_OK(midp_form_new(rig->phone, NULL, &form));
    return form;
}

/* The Alert stays for that long from now, give or take a key's time, and `next` follows. */
static void assert_lasts(Rig *rig, MidpAlert *alert, int64_t milliseconds, void *next)
{
    pass_time(rig, milliseconds - 10);
    ASSERT_CURRENT(rig, alert);
    pass_time(rig, 20);
    ASSERT_CURRENT(rig, next);
}

TEST(a_failed_call_changes_no_alert)
{
    Rig *rig = open_rig(NULL);
    MidpAlert *alert;
    MidpCommand *command = rig_add_command(rig, "x", MIDP_COMMAND_OK, 0);
    ASSERT_THROWS(midp_alert_new_with_content(rig->phone, "", "", mutable_image(rig), 0, &alert),
                  ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_alert_new(rig->phone, NULL, &alert));
    MidpDisplayable *screen = midp_alert_as_displayable(alert);
    ASSERT_THROWS(midp_alert_set_timeout(alert, 0), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_alert_set_timeout(alert, -1), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_alert_set_image(alert, mutable_image(rig)), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_displayable_add_command(screen, command), ILLEGAL_STATE);
    ASSERT_THROWS(midp_displayable_set_command_listener(screen, NULL, NULL), ILLEGAL_STATE);
    ASSERT_THROWS(midp_display_set_current_alert(rig->display, NULL, rig->screen), NULL_POINTER);
    ASSERT_THROWS(midp_display_set_current_alert(rig->display, alert, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_display_set_current_alert(rig->display, alert, screen), ILLEGAL_ARGUMENT);
    pass_time(rig, 10);
    ASSERT_CURRENT(rig, rig->screen);
    ck_assert_int_eq(midp_alert_get_timeout(alert), midp_alert_get_default_timeout(alert));
    ck_assert(!midp_alert_get_string(alert) && !midp_alert_get_image(alert));
    ck_assert_int_eq(midp_alert_get_type(alert), MIDP_ALERT_TYPE_NONE);
    ck_assert(midp_alert_type_play_sound(MIDP_ALERT_TYPE_ALARM, rig->display));
}

TEST(an_alert_gives_way_to_the_screen_before_it_or_the_one_named)
{
    Rig *rig = open_rig(NULL);
    MidpAlert *alert = alert_of(rig, "Saved");
    MidpForm *form = empty_form(rig);
    show(rig, alert);
    ASSERT_SEES(rig, "Saved");
    assert_lasts(rig, alert, 2000, rig->screen);
    ASSERT_OK(midp_alert_set_timeout(alert, 300));
    ASSERT_OK(midp_display_set_current_alert(rig->display, alert, midp_form_as_displayable(form)));
    assert_lasts(rig, alert, 300, form);
}

TEST_TIMES(an_alert_over_an_alert_gets_its_whole_time_even_if_it_is_the_same, 2)
{
    Rig *rig = open_rig(NULL);
    MidpAlert *first = alert_of(rig, "One"), *second = _i ? first : alert_of(rig, "Two");
    show(rig, first);
    pass_time(rig, 1500);
    show(rig, second);
    assert_lasts(rig, second, 2000, rig->screen);
}

TEST(the_game_may_replace_an_alert_for_good)
{
    Rig *rig = open_rig(NULL);
    MidpForm *form = empty_form(rig);
    show(rig, alert_of(rig, "One"));
    show(rig, form);
    pass_time(rig, 5000);
    ASSERT_CURRENT(rig, form);
}

static const char *const dismissals[] = {"F", "5", "<", ">"};

TEST_EACH(a_modal_alert_waits_for_the_user, dismissals)
{
    Rig *rig = open_rig(NULL);
    rig->scenario.notes = NOTE_INPUT;
    MidpAlert *alert = alert_of(rig, "Wait");
    ASSERT_OK(midp_alert_set_timeout(alert, MIDP_ALERT_FOREVER));
    show(rig, alert);
    press(rig, "1D");
    pass_time(rig, 100000);
    ASSERT_CURRENT(rig, alert);
    press(rig, dismissals[_i]);
    ASSERT_CURRENT(rig, rig->screen);
    ck_assert_str_eq(rig->log.text, "");
}

TEST_EACH(an_alert_that_scrolls_is_modal_and_begins_at_its_top, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    MidpAlert *alert = alert_of(rig, long_text);
    ck_assert_int_eq(midp_alert_get_timeout(alert), MIDP_ALERT_FOREVER);
    show(rig, alert);
    hold(rig, MIDP_KEY_DOWN, 5000);
    ASSERT_SEES(rig, "Last");
    press(rig, "F");
    show(rig, alert);
    ASSERT_SEES(rig, "First");
    press(rig, "F");
    ASSERT_OK(midp_alert_set_string(alert, "Short"));
    ck_assert_int_eq(midp_alert_get_timeout(alert), 2000);
}

TEST(an_alert_is_shown_afresh_after_a_call)
{
    Rig *rig = open_rig(NULL);
    MidpAlert *alert = alert_of(rig, "Saved");
    show(rig, alert);
    rig_send(rig, 1000, MIDP_INPUT_PAUSE, 0);
    rig_send(rig, 9000, MIDP_INPUT_RESUME, 0);
    rig_run(rig, 9000);
    assert_lasts(rig, alert, 2000, rig->screen);
}

TEST(an_alert_with_nothing_to_follow_it_stays)
{
    Rig *rig = rig_open((Scenario){0});
    pass_time(rig, 1);
    MidpAlert *alert = alert_of(rig, "Splash");
    show(rig, alert);
    pass_time(rig, 9000);
    press(rig, "F");
    ASSERT_SEES(rig, "Splash");
    ASSERT_OK(midp_display_set_current_alert(rig->display, alert, rig->screen));
    assert_lasts(rig, alert, 2000, rig->screen);
}

TEST(an_image_takes_the_place_of_the_icon)
{
    enum { INFO_BLUE = 0x2266CC };
    Rig *rig = open_rig(NULL);
    MidpAlert *alert = alert_of(rig, NULL);
    show(rig, alert);
    ck_assert_int_gt(count_pixels(rig, INFO_BLUE), 50);
    midp_alert_set_type(alert, MIDP_ALERT_TYPE_NONE);
    ck_assert_int_eq(count_pixels(rig, INFO_BLUE), 0);
    midp_alert_set_type(alert, MIDP_ALERT_TYPE_INFO);
    ASSERT_OK(midp_alert_set_image(alert, block(rig, 9, 9)));
    ck_assert(count_pixels(rig, INFO_BLUE) == 0 && count_pixels(rig, BLOCK_COLOR) == 81);
}

/* ---- Ticker ---- */

static MidpTicker *show_ticker(Rig *rig)
{
    MidpTicker *ticker;
    MidpScreen *screen = midp_form_as_screen(empty_form(rig));
    ASSERT_OK(midp_ticker_new(rig->phone, "The latest news", &ticker));
    midp_screen_set_ticker(screen, ticker);
    ck_assert_ptr_eq(midp_screen_get_ticker(screen), ticker);
    show(rig, screen);
    return ticker;
}

TEST(a_ticker_needs_a_string_and_shows_a_new_one_at_once)
{
    Rig *rig = open_rig(NULL);
    MidpTicker *ticker = show_ticker(rig);
    ASSERT_THROWS(midp_ticker_new(rig->phone, NULL, &ticker), NULL_POINTER);
    ASSERT_THROWS(midp_ticker_set_string(ticker, NULL), NULL_POINTER);
    ck_assert_str_eq(midp_ticker_get_string(ticker), "The latest news");
    ASSERT_OK(midp_ticker_set_string(ticker, "Weather"));
    ASSERT_SEES(rig, "Weather");
}

TEST(a_ticker_moves_and_keeps_its_place_between_screens)
{
    Rig *rig = open_rig(NULL);
    MidpTicker *ticker = show_ticker(rig);
    int32_t start = look_for(rig, "news").x;
    pass_time(rig, 550);
    ck_assert_int_eq(look_for(rig, "news").x, start - 15);
    MidpScreen *other = midp_form_as_screen(empty_form(rig));
    midp_screen_set_ticker(other, ticker);
    show(rig, other);
    ck_assert_int_eq(look_for(rig, "news").x, start - 15);
    midp_screen_set_ticker(other, NULL);
    ASSERT_HIDDEN(rig, "news");
}

TEST(a_ticker_comes_to_rest_at_its_start_until_the_next_key)
{
    Rig *rig = open_rig("nokia-3410");
    show_ticker(rig);
    int32_t start = look_for(rig, "news").x;
    MidpRunLimits limits = {.time = 100000, .frames = MIDP_NEVER, .stop_when_idle = true};
    ck_assert_int_eq(midp_phone_run(rig->phone, limits), MIDP_RUN_IDLE);
    ck_assert_int_gt(midp_phone_time(rig->phone), 60000);
    ck_assert_int_eq(look_for(rig, "news").x, start);
    press(rig, "1");
    pass_time(rig, 300);
    ck_assert_int_lt(look_for(rig, "news").x, start);
}
