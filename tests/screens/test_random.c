/* Seeded runs in which the game and the user both do anything at all. */
#include "screens/user.h"

#include "screens/screens.h"

#include <stdlib.h>

enum { STEPS = 400, SEEDS = 16, ITEMS = 12 };
enum { FORM, LIST, TEXT_BOX, ALERT, SCREENS };

typedef struct {
    Rig *rig;
    MidpRandom *random;
    MidpDevice device;
    void *screens[SCREENS];
    MidpItem *items[ITEMS];
    MidpTicker *ticker;
    MidpImage *images[3];
    int heard;
} Run;

static int32_t below(Run *run, int32_t limit)
{
    return (int32_t)(((uint32_t)midp_random_next_int(run->random) >> 8) % (uint32_t)limit);
}

#define ONE_OF(run, array) ((array)[below(run, COUNT(array))])

static int32_t any_number(Run *run)
{
    static const int32_t odd[] = {INT32_MIN, -1, 40, 256, 515, 0x10000, 0x10002, INT32_MAX};
    return below(run, 4) ? below(run, 5) : ONE_OF(run, odd);
}

static const char *any_text(Run *run)
{
    static const char *const texts[] = {
        NULL,
        "",
        "7",
        "-42",
        " \t\r\n\n",
        "é😀\xFF",
        "Two words",
        "Onewordthatiswiderthananyphonewhateveritsfont and then\nsome more of them, to wrap"};
    return ONE_OF(run, texts);
}

static MidpImage *any_image(Run *run)
{
    return below(run, 2) ? ONE_OF(run, run->images) : NULL;
}

/* ---- The game. Many of its calls fail, as they should. ---- */

static void change_choice(Run *run, MidpChoice *choice)
{
    int32_t index = any_number(run), action = below(run, 6);
    const char *text = any_text(run);
    if (action < 3)
        midp_choice_insert(choice, index, text, any_image(run));
    else if (action == 3)
        midp_choice_set(choice, index, text, any_image(run));
    else if (action == 4)
        midp_choice_delete(choice, index);
    else
        midp_choice_set_selected_index(choice, index, below(run, 2));
}

static void change_text(Run *run, MidpTextField *field)
{
    int32_t number = any_number(run), action = below(run, 6);
    if (action < 3)
        midp_text_field_insert(field, any_text(run), number);
    else if (action == 3)
        midp_text_field_delete(field, number, any_number(run));
    else if (action == 4)
        midp_text_field_set_max_size(field, number, NULL);
    else
        midp_text_field_set_constraints(field, number);
}

static void change_item(Run *run, MidpItem *item)
{
    static const int64_t dates[] = {INT64_MIN, -1, 0, 951782400000, INT64_MAX};
    bool either = below(run, 2);
    if (below(run, 5) == 0)
        midp_item_set_label(item, any_text(run));
    else if (midp_item_as_choice_group(item))
        change_choice(run, midp_choice_group_as_choice(midp_item_as_choice_group(item)));
    else if (midp_item_as_text_field(item))
        change_text(run, midp_item_as_text_field(item));
    else if (midp_item_as_string_item(item))
        midp_string_item_set_text(midp_item_as_string_item(item), any_text(run));
    else if (midp_item_as_gauge(item) && either)
        midp_gauge_set_value(midp_item_as_gauge(item), any_number(run));
    else if (midp_item_as_gauge(item))
        midp_gauge_set_max_value(midp_item_as_gauge(item), any_number(run));
    else if (midp_item_as_image_item(item) && either)
        midp_image_item_set_image(midp_item_as_image_item(item), any_image(run));
    else if (midp_item_as_image_item(item))
        midp_image_item_set_layout(midp_item_as_image_item(item), any_number(run));
    else if (either)
        midp_date_field_set_date(midp_item_as_date_field(item), &ONE_OF(run, dates));
    else
        midp_date_field_set_input_mode(midp_item_as_date_field(item), any_number(run));
}

static void act_as_game(Run *run)
{
    MidpScreen *screen = run->screens[below(run, 2) ? FORM : below(run, SCREENS)];
    MidpItem *item = ONE_OF(run, run->items);
    int32_t action = below(run, 20);
    if (action < 2)
        midp_display_set_current(run->rig->display, &screen->displayable);
    else if (action == 2)
        midp_screen_set_title(screen, any_text(run));
    else if (action == 3)
        midp_screen_set_ticker(screen, below(run, 2) ? run->ticker : NULL);
    else if (action == 4)
        midp_ticker_set_string(run->ticker, any_text(run));
    else if (action == 5)
        midp_alert_set_string(run->screens[ALERT], any_text(run));
    else if (action == 6)
        midp_text_box_insert(run->screens[TEXT_BOX], any_text(run), 1);
    else if (action == 7)
        midp_form_delete(run->screens[FORM], any_number(run));
    else if (action < 11)
        midp_form_insert(run->screens[FORM], any_number(run), item);
    else if (action < 13)
        change_choice(run, midp_list_as_choice(run->screens[LIST]));
    else
        change_item(run, item);
}

static MidpStatus on_change(void *context, MidpItem *item)
{
    Run *run = context;
    ck_assert_ptr_eq(item->owner, run->screens[FORM]);
    run->heard++;
    act_as_game(run);
    return MIDP_OK;
}

static MidpStatus on_command(void *context, MidpCommand *command, MidpDisplayable *displayable)
{
    ck_assert(command && midp_displayable_is_shown(displayable));
    act_as_game(context);
    return MIDP_OK;
}

/* ---- The user ---- */

static void act_as_user(Run *run)
{
    static const char *const keys[] = {"D", "D", "D", "U", "F", "F", "R", "L"};
    static const char *const typed[] = {"a", "5", "-", "\b", "\n", "😀"};
    Rig *rig = run->rig;
    int32_t action = below(run, 40), x = below(run, run->device.screen_width + 2) - 1;
    if (action < 16) {
        press(rig, ONE_OF(run, keys));
    } else if (action < 26) {
        hold(rig, (MidpKey)below(run, MIDP_KEY_COUNT), action == 25 ? 900 : 2);
    } else if (action < 30) {
        type(rig, ONE_OF(run, typed));
    } else if (action < 33) {
        click(rig, x, below(run, run->device.screen_height));
    } else if (action < 39) {
        MidpInputKind kind = MIDP_INPUT_POINTER_PRESS + action % 3;
        point(rig, kind, x, below(run, run->device.screen_height + 2) - 1);
    } else {
        rig_send(rig, midp_phone_time(rig->phone), MIDP_INPUT_PAUSE, 0);
        rig_send(rig, midp_phone_time(rig->phone) + 5, MIDP_INPUT_RESUME, 0);
        pass_time(rig, 10);
    }
}

/* ---- What always holds ---- */

static bool is_sound(MidpItem *item)
{
    const MidpGauge *gauge = midp_item_as_gauge(item);
    const MidpTextField *field = midp_item_as_text_field(item);
    const MidpChoiceGroup *group = midp_item_as_choice_group(item);
    const MidpDateField *date = midp_item_as_date_field(item);
    if (gauge)
        return (uint32_t)midp_gauge_get_value(gauge) <= (uint32_t)midp_gauge_get_max_value(gauge);
    if (group)
        return midp_choice_group_get_selected_index(group) < midp_choice_group_size(group);
    if (date && midp_date_field_get_date(date))
        return *midp_date_field_get_date(date) % 60000 == 0;
    if (!field)
        return true;
    const char *text = midp_text_field_get_string(field);
    int32_t size = midp_text_field_size(field), caret = midp_text_field_get_caret_position(field);
    bool is_number = (midp_text_field_get_constraints(field) & 0xFFFF) == MIDP_TEXT_FIELD_NUMERIC;
    const char *digits = text + (text[0] == '-');
    return 0 <= caret && caret <= size && size <= midp_text_field_get_max_size(field) &&
           size == midp_text_from_string(text).length &&
           (!is_number || strspn(digits, "0123456789") == strlen(digits));
}

static void check_layout(MidpScreen *screen)
{
    ck_assert(0 <= screen->scroll && screen->scroll <= midp_screen_scroll_limit(screen));
    ck_assert_int_eq(midp_screen_focused_stop(screen) != NULL, screen->stop_count > 0);
    bool all_are_sound = true;
    for (size_t index = 0; index < screen->item_count; index++)
        all_are_sound &= screen->items[index]->owner == screen && is_sound(screen->items[index]);
    ck_assert(all_are_sound);
}

/* No change has gone unpainted, so painting again makes no difference. */
static void check_picture(Run *run, MidpScreen *screen)
{
    MidpPhone *phone = run->rig->phone;
    MidpPixels pixels = midp_inspect_screen(phone);
    size_t size = (size_t)pixels.stride * (size_t)pixels.height * sizeof *pixels.pixels;
    void *before = malloc(size);
    ck_assert_ptr_nonnull(before);
    memcpy(before, pixels.pixels, size);
    ASSERT_OK(midp_screen_set_title(screen, midp_screen_get_title(screen)));
    midp_phone_run(
        phone, (MidpRunLimits){.time = MIDP_NEVER, .frames = midp_inspect_frame_count(phone) + 1});
    ck_assert(memcmp(before, pixels.pixels, size) == 0);
    free(before);
}

/* ---- The run ---- */

static void make_items(Run *run, int variant)
{
    MidpPhone *phone = run->rig->phone;
    MidpStringItem *string;
    MidpImageItem *image;
    MidpTextField *field;
    MidpChoiceGroup *group;
    MidpGauge *gauge;
    MidpDateField *date;
    ASSERT_OK(midp_string_item_new(phone, NULL, "Text", &string));
    ASSERT_OK(midp_image_item_new(phone, NULL, NULL, 0, variant ? "Picture" : NULL, &image));
    ASSERT_OK(midp_text_field_new(phone, NULL, NULL, 200, 2 * variant, &field));
    ASSERT_OK(midp_choice_group_new(phone, NULL, 1 + variant, &group));
    ASSERT_OK(midp_gauge_new(phone, NULL, variant, 9, 4, &gauge));
    ASSERT_OK(midp_date_field_new_with_time_zone(phone, NULL, 3, variant * -3600000, &date));
    void *made[] = {string, image, field, group, gauge, date};
    for (int index = 0; index < COUNT(made); index++)
        run->items[variant * COUNT(made) + index] = made[index];
}

static void make_screens(Run *run, int seed)
{
    MidpPhone *phone = run->rig->phone;
    MidpForm *form;
    MidpList *list;
    MidpTextBox *box;
    MidpAlert *alert;
    ASSERT_OK(midp_form_new_with_items(phone, "Form", run->items, ITEMS, &form));
    ASSERT_OK(midp_list_new(phone, NULL, 1 + seed % 3, &list));
    ASSERT_OK(midp_text_box_new(phone, NULL, NULL, 300, 0, &box));
    ASSERT_OK(midp_alert_new_with_content(phone, "", "", any_image(run), seed % 6, &alert));
    ASSERT_OK(midp_ticker_new(phone, "News", &run->ticker));
    midp_form_set_item_state_listener(form, on_change, run);
    memcpy(run->screens, (void *[]){form, list, box, alert}, sizeof run->screens);
    for (int screen = 0; screen < ALERT; screen++) {
        for (int count = below(run, 5); count > 0; count--)
            add_command(run->rig, run->screens[screen], "Command", 1 + below(run, 8));
        ASSERT_OK(midp_displayable_set_command_listener(run->screens[screen], on_command, run));
    }
}

/* Each device, and then odd sizes. All are given a pointer. */
static MidpDevice device_for(int seed)
{
    static const int32_t sizes[][2] = {{1, 1}, {1024, 20}, {9, 400}, {30, 30}};
    const MidpDevice *listed = midp_device_at((size_t)seed);
    const int32_t *size = sizes[seed % COUNT(sizes)];
    MidpDevice device =
        listed ? *listed : midp_device_resized(midp_device_at((size_t)seed % 3), size[0], size[1]);
    device.has_pointer = true;
    return device;
}

static void release_everything(Run *run)
{
    press(run->rig, ">");
    show(run->rig, run->rig->screen);
    for (int index = 0; index < SCREENS; index++)
        midp_release(run->screens[index]);
    for (int index = 0; index < ITEMS; index++)
        midp_release(run->items[index]);
    for (int index = 0; index < COUNT(run->images); index++)
        midp_release(run->images[index]);
    midp_release(run->ticker);
}

TEST_TIMES(screens_stay_sound_whatever_is_done_to_them, SEEDS)
{
    Run run = {.device = device_for(_i)};
    Rig *rig = run.rig = open_rig_on(&run.device);
    ASSERT_OK(midp_random_new_with_seed(rig->phone, _i, &run.random));
    /* The speaker always keeps its last two sounds. */
    for (int count = 0; count < 2; count++)
        midp_alert_type_play_sound(MIDP_ALERT_TYPE_INFO, rig->display);
    /* The world font is an object from its first use until the phone closes. */
    midp_font_char_width(midp_font_get_default_font(rig->phone), u'山');
    int64_t objects = midp_inspect_object_count(rig->phone);
    run.images[0] = block(rig, 1, 1);
    run.images[1] = block(rig, 30, 250);
    run.images[2] = block(rig, 300, 12);
    make_items(&run, 0);
    make_items(&run, 1);
    make_screens(&run, _i);
    show(rig, run.screens[FORM]);

    for (int step = 0; step < STEPS; step++) {
        int heard = run.heard;
        bool is_game = below(&run, 2);
        (is_game ? act_as_game : act_as_user)(&run);
        pass_time(rig, 2);
        ck_assert(!is_game || run.heard == heard);
        MidpScreen *screen = midp_displayable_as_screen(midp_display_get_current(rig->display));
        if (midp_displayable_is_shown(&screen->displayable)) {
            check_layout(screen);
            check_picture(&run, screen);
        }
    }
    ck_assert_int_gt(run.heard, 0);
    ck_assert_str_eq(rig->reports.text, "");
    release_everything(&run);
    ck_assert_int_eq(midp_inspect_object_count(rig->phone), objects);
}
