/* The MIDlet and its menu. */
#include "shooter.h"

static const char *const rows[] = {"Play", "Help"};
static const char help_text[] = "Steer with 4 and 6, and fire with 5. "
                                "Let no saucer past. Rocks take two shots, or you can dodge them.";

typedef struct {
    MidpDisplay *display;
    MidpList *menu;
    MidpAlert *help;
    MidpCommand *back;
    Sky sky;
} Shooter;

static MidpStatus command_action(void *context, MidpCommand *command, MidpDisplayable *source)
{
    (void)source;
    Shooter *shooter = context;
    MidpDisplayable *menu = midp_list_as_displayable(shooter->menu);
    if (command == shooter->back)
        midp_display_set_current(shooter->display, menu);
    else if (midp_list_get_selected_index(shooter->menu) == 0)
        midp_display_set_current(shooter->display, midp_canvas_as_displayable(shooter->sky.canvas));
    else
        return midp_display_set_current_alert(shooter->display, shooter->help, menu);
    return MIDP_OK;
}

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    Shooter *shooter = context;
    shooter->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(midp_list_new_with_elements(phone, "Shooter", MIDP_CHOICE_IMPLICIT, rows, 2, NULL, 0,
                                         &shooter->menu));
    MIDP_TRY(midp_alert_new_with_content(phone, "Help", help_text, NULL, MIDP_ALERT_TYPE_NONE,
                                         &shooter->help));
    MIDP_TRY(midp_command_new(phone, "Menu", MIDP_COMMAND_BACK, 1, &shooter->back));

    MIDP_TRY(sky_init(&shooter->sky, phone));
    MidpDisplayable *sky = midp_canvas_as_displayable(shooter->sky.canvas);
    MidpDisplayable *menu = midp_list_as_displayable(shooter->menu);
    MIDP_TRY(midp_displayable_add_command(sky, shooter->back));
    MIDP_TRY(midp_displayable_set_command_listener(sky, command_action, shooter));
    MIDP_TRY(midp_displayable_set_command_listener(menu, command_action, shooter));
    return midp_alert_set_timeout(shooter->help, 5000);
}

static MidpStatus start_app(void *context)
{
    Shooter *shooter = context;
    midp_display_set_current(shooter->display, midp_list_as_displayable(shooter->menu));
    return MIDP_OK;
}

extern const MidpResource shooter_resources[];

/* The name and the vendor choose the folder of the saves, so these are the manifest's. */
static const MidpProperty properties[] = {
    {"MIDlet-Name", "Shooter"}, {"MIDlet-Vendor", "midp"}, {NULL, NULL}};

static const MidpMidletDescriptor descriptor = {.name = "Shooter",
                                                .resources = shooter_resources,
                                                .properties = properties,
                                                .context_size = sizeof(Shooter),
                                                .create = create,
                                                .start_app = start_app};

int main(int argc, char **argv)
{
    return midp_main(argc, argv, &descriptor);
}
