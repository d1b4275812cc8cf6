#include "sampler.h"

#include <inttypes.h>
#include <stdio.h>

enum { SETTINGS, PROFILE, HELP, MESSAGE, EXTRAS, NOTICE, PAGES };

typedef struct {
    MidpPhone *phone;
    MidpDisplay *display;
    MidpList *menu;
    MidpDisplayable *pages[PAGES];
} Sampler;

/* ---- Listening ---- */

static void print_choice(const MidpChoice *choice)
{
    for (int32_t index = 0; index < midp_choice_size(choice); index++) {
        bool is_selected = false;
        midp_choice_is_selected(choice, index, &is_selected);
        putchar(is_selected ? 'x' : '.');
    }
}

static MidpStatus item_changed(void *context, MidpItem *item)
{
    (void)context;
    MidpDateField *date = midp_item_as_date_field(item);
    printf("%s: ", midp_item_get_label(item));
    if (midp_item_as_gauge(item))
        printf("%d", midp_gauge_get_value(midp_item_as_gauge(item)));
    else if (midp_item_as_text_field(item))
        printf("%s", midp_text_field_get_string(midp_item_as_text_field(item)));
    else if (!date)
        print_choice(midp_choice_group_as_choice(midp_item_as_choice_group(item)));
    else if (midp_date_field_get_date(date))
        printf("%" PRId64, *midp_date_field_get_date(date));
    putchar('\n');
    return MIDP_OK;
}

static MidpStatus page_command(void *context, MidpCommand *command, MidpDisplayable *page)
{
    Sampler *sampler = context;
    printf("%s: ", midp_command_get_label(command));
    if (midp_displayable_as_text_box(page))
        printf("%s", midp_text_box_get_string(midp_displayable_as_text_box(page)));
    else if (midp_displayable_as_list(page))
        print_choice(midp_list_as_choice(midp_displayable_as_list(page)));
    putchar('\n');
    midp_display_set_current(sampler->display, midp_list_as_displayable(sampler->menu));
    return MIDP_OK;
}

static MidpStatus menu_command(void *context, MidpCommand *command, MidpDisplayable *menu)
{
    (void)command;
    (void)menu;
    Sampler *sampler = context;
    MidpDisplayable *page = sampler->pages[midp_list_get_selected_index(sampler->menu)];
    printf("open %s\n", midp_screen_get_title(midp_displayable_as_screen(page)));
    midp_display_set_current(sampler->display, page);
    return MIDP_OK;
}

/* ---- The pages ---- */

static MidpStatus add_command(Sampler *sampler, int page, const char *label, int32_t type)
{
    MidpCommand *command;
    MIDP_TRY(midp_command_new(sampler->phone, label, type, 1, &command));
    return midp_displayable_add_command(sampler->pages[page], command);
}

static MidpStatus add_form(Sampler *sampler, int page, const char *title, MidpItem *const *items,
                           int32_t count)
{
    MidpForm *form;
    MIDP_TRY(midp_form_new_with_items(sampler->phone, title, items, count, &form));
    midp_form_set_item_state_listener(form, item_changed, NULL);
    sampler->pages[page] = midp_form_as_displayable(form);
    return MIDP_OK;
}

static MidpStatus make_settings(Sampler *sampler)
{
    static const char *const levels[] = {"Easy", "Hard"}, *const effects[] = {"Sound", "Lights"};
    MidpPhone *phone = sampler->phone;
    MidpChoiceGroup *level, *effect;
    MidpGauge *speed, *progress;
    MIDP_TRY(midp_choice_group_new_with_elements(phone, "Level", MIDP_CHOICE_EXCLUSIVE, levels, 2,
                                                 NULL, 0, &level));
    MIDP_TRY(midp_gauge_new(phone, "Speed", true, 10, 6, &speed));
    MIDP_TRY(midp_choice_group_new_with_elements(phone, "Effects", MIDP_CHOICE_MULTIPLE, effects, 2,
                                                 NULL, 0, &effect));
    MIDP_TRY(midp_gauge_new(phone, "Completed", false, 100, 40, &progress));
    MidpItem *items[] = {midp_choice_group_as_item(level), midp_gauge_as_item(speed),
                         midp_choice_group_as_item(effect), midp_gauge_as_item(progress)};
    return add_form(sampler, SETTINGS, "Settings", items, 4);
}

static MidpStatus make_profile(Sampler *sampler)
{
    MidpPhone *phone = sampler->phone;
    MidpTextField *name, *pin;
    MidpDateField *born, *alarm;
    MIDP_TRY(midp_text_field_new(phone, "Name", NULL, 12, MIDP_TEXT_FIELD_ANY, &name));
    MIDP_TRY(midp_text_field_new(phone, "PIN", NULL, 4,
                                 MIDP_TEXT_FIELD_NUMERIC | MIDP_TEXT_FIELD_PASSWORD, &pin));
    MIDP_TRY(midp_date_field_new(phone, "Born", MIDP_DATE_FIELD_DATE, &born));
    MIDP_TRY(midp_date_field_new(phone, "Alarm", MIDP_DATE_FIELD_DATE_TIME, &alarm));
    midp_date_field_set_date(born, &(int64_t){0});
    MidpItem *items[] = {midp_text_field_as_item(name), midp_text_field_as_item(pin),
                         midp_date_field_as_item(born), midp_date_field_as_item(alarm)};
    return add_form(sampler, PROFILE, "Profile", items, 4);
}

static MidpStatus make_badge(MidpPhone *phone, MidpImage **badge)
{
    MidpImage *sheet;
    MidpGraphics *g;
    MIDP_TRY(midp_image_create_image_with_size(phone, 20, 20, &sheet));
    MIDP_TRY(midp_image_get_graphics(sheet, &g));
    midp_graphics_set_color(g, 0xAA2200);
    midp_graphics_fill_arc(g, 0, 0, 20, 20, 40, 280);
    return midp_image_create_image_from_image(phone, sheet, badge);
}

static MidpStatus make_help(Sampler *sampler)
{
    MidpPhone *phone = sampler->phone;
    MidpImage *badge;
    MidpImageItem *picture;
    MidpStringItem *goal, *keys;
    MIDP_TRY(make_badge(phone, &badge));
    MIDP_TRY(
        midp_image_item_new(phone, NULL, badge, MIDP_IMAGE_ITEM_LAYOUT_CENTER, NULL, &picture));
    MIDP_TRY(midp_string_item_new(phone, "Goal:",
                                  "Clear each maze of its dots before the guards find you. A large "
                                  "dot turns the tables for ten seconds, and every guard that you "
                                  "catch meanwhile is worth twice as much as the one before.",
                                  &goal));
    MIDP_TRY(midp_string_item_new(phone, "Keys:", "\n2 and 8 climb\n4 and 6 walk\n5 jumps", &keys));
    MidpItem *items[] = {midp_image_item_as_item(picture), midp_string_item_as_item(goal),
                         midp_string_item_as_item(keys)};
    return add_form(sampler, HELP, "Help", items, 3);
}

static MidpStatus make_other_pages(Sampler *sampler)
{
    static const char *const extras[] = {"Shield", "Boots", "A map of every secret passage"};
    MidpPhone *phone = sampler->phone;
    MidpTextBox *box;
    MidpList *list;
    MidpAlert *alert;
    MIDP_TRY(midp_text_box_new(phone, "Message", NULL, 160, MIDP_TEXT_FIELD_ANY, &box));
    MIDP_TRY(midp_list_new_with_elements(phone, "Extras", MIDP_CHOICE_MULTIPLE, extras, 3, NULL, 0,
                                         &list));
    MIDP_TRY(midp_alert_new_with_content(phone, "Notice", "Your game has been saved.", NULL,
                                         MIDP_ALERT_TYPE_CONFIRMATION, &alert));
    sampler->pages[MESSAGE] = midp_text_box_as_displayable(box);
    sampler->pages[EXTRAS] = midp_list_as_displayable(list);
    sampler->pages[NOTICE] = midp_alert_as_displayable(alert);
    MIDP_TRY(add_command(sampler, MESSAGE, "Send", MIDP_COMMAND_OK));
    MIDP_TRY(add_command(sampler, MESSAGE, "Save", MIDP_COMMAND_SCREEN));
    return add_command(sampler, MESSAGE, "Discard", MIDP_COMMAND_SCREEN);
}

static MidpStatus make_menu(Sampler *sampler)
{
    MidpTicker *ticker;
    MIDP_TRY(midp_list_new(sampler->phone, "Sampler", MIDP_CHOICE_IMPLICIT, &sampler->menu));
    for (int page = 0; page < PAGES; page++) {
        MidpScreen *screen = midp_displayable_as_screen(sampler->pages[page]);
        MIDP_TRY(midp_list_append(sampler->menu, midp_screen_get_title(screen), NULL, NULL));
    }
    MIDP_TRY(midp_ticker_new(sampler->phone, "One of each screen in MIDP 1.0", &ticker));
    midp_screen_set_ticker(midp_list_as_screen(sampler->menu), ticker);
    return midp_displayable_set_command_listener(midp_list_as_displayable(sampler->menu),
                                                 menu_command, sampler);
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Sampler *sampler = context;
    sampler->phone = phone;
    sampler->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(make_settings(sampler));
    MIDP_TRY(make_profile(sampler));
    MIDP_TRY(make_help(sampler));
    MIDP_TRY(make_other_pages(sampler));
    for (int page = 0; page < NOTICE; page++) {
        MIDP_TRY(add_command(sampler, page, "Back", MIDP_COMMAND_BACK));
        MIDP_TRY(
            midp_displayable_set_command_listener(sampler->pages[page], page_command, sampler));
    }
    return make_menu(sampler);
}

static MidpStatus start_app(void *context)
{
    Sampler *sampler = context;
    if (!midp_display_get_current(sampler->display))
        midp_display_set_current(sampler->display, midp_list_as_displayable(sampler->menu));
    return MIDP_OK;
}

const MidpMidletDescriptor sampler_midlet = {
    .name = "Sampler", .context_size = sizeof(Sampler), .create = create, .start_app = start_app};
