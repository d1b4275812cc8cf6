/* Reference counts, and what the core tells a garbage collector. */
#include "support/rig.h"

static Rig *open_started(Scenario scenario)
{
    Rig *rig = rig_open(scenario);
    rig_run(rig, 1);
    return rig;
}

static int64_t objects(const Rig *rig)
{
    return midp_inspect_object_count(rig->phone);
}

TEST(an_object_is_freed_with_its_last_reference_and_null_is_ignored)
{
    Rig *rig = open_started((Scenario){0});
    int64_t before = objects(rig);
    MidpRandom *random;
    ASSERT_OK(midp_random_new(rig->phone, &random));
    ck_assert_ptr_eq(midp_retain(random), random);
    midp_release(random);
    ck_assert_int_eq(objects(rig), before + 1);
    midp_release(random);
    midp_release(midp_retain(NULL));
    ck_assert_int_eq(objects(rig), before);
}

TEST(a_graphics_keeps_its_image_alive)
{
    Rig *rig = open_started((Scenario){0});
    int64_t before = objects(rig);
    MidpImage *image;
    MidpGraphics *g;
    ASSERT_OK(midp_image_create_image_with_size(rig->phone, 4, 4, &image));
    ASSERT_OK(midp_image_get_graphics(image, &g));
    midp_release(image);
    midp_graphics_fill_rect(g, 0, 0, 4, 4);
    ck_assert_int_eq(objects(rig), before + 2);
    midp_release(g);
    ck_assert_int_eq(objects(rig), before);
}

TEST(releasing_what_is_not_counted_does_no_harm)
{
    Rig *rig = open_started((Scenario){0});
    void *uncounted[] = {rig->display, rig->midlet, (void *)midp_font_get_default_font(rig->phone)};
    for (int index = 0; index < 3 * COUNT(uncounted); index++)
        midp_release(uncounted[index % COUNT(uncounted)]);
    rig->scenario.notes = NOTE_SHOW;
    midp_display_set_current(rig->display, rig->screen);
    rig_run(rig, 100);
    ASSERT_HAS(rig->log.text, "show");
    ck_assert_int_eq(midp_font_get_height(midp_font_get_default_font(rig->phone)), 13);
}

static MidpStatus release_the_canvas_and_leave(Rig *rig)
{
    MidpCanvas *other;
    MIDP_TRY(midp_canvas_new(rig->phone, &(MidpCanvasCallbacks){0}, NULL, &other));
    midp_display_set_current(rig->display, midp_canvas_as_displayable(other));
    midp_release(other);
    midp_release(rig->canvas);
    MIDP_TRY(midp_thread_sleep(rig->phone, 50));
    return rig_note(rig, "%d wide", midp_canvas_get_width(rig->canvas));
}

TEST(a_canvas_released_in_its_own_callback_lives_until_it_is_hidden)
{
    Rig *rig = open_started(
        (Scenario){.shown = true, .notes = NOTE_SHOW, .press = release_the_canvas_and_leave});
    int64_t before = objects(rig);
    midp_release(rig_add_command(rig, "Goes with the Canvas", MIDP_COMMAND_OK, 1));
    rig_tap(rig, 5, MIDP_KEY_5);
    ASSERT_LOG(rig, 1000, "0 show, 55 176 wide, 55 hide");
    ck_assert_int_eq(objects(rig), before);
}

TEST(a_screen_that_was_asked_for_but_never_shown_is_let_go)
{
    Rig *rig = open_started((Scenario){0});
    int64_t before = objects(rig);
    MidpCanvas *other;
    ASSERT_OK(midp_canvas_new(rig->phone, &(MidpCanvasCallbacks){0}, NULL, &other));
    midp_display_set_current(rig->display, midp_canvas_as_displayable(other));
    midp_release(other);
    midp_display_set_current(rig->display, rig->screen);
    rig_run(rig, 100);
    ck_assert_int_eq(objects(rig), before);
}

static MidpStatus drop_the_command(Rig *rig)
{
    midp_displayable_remove_command(rig->screen, rig->kept);
    midp_release(rig->kept);
    return rig_note(rig, "still %s", midp_command_get_label(rig->kept));
}

TEST(a_command_dropped_by_its_listener_lives_until_the_listener_returns)
{
    Rig *rig = open_started((Scenario){.shown = true, .command = drop_the_command});
    int64_t before = objects(rig);
    rig->kept = rig_add_command(rig, "Go", MIDP_COMMAND_OK, 1);
    rig_tap(rig, 5, MIDP_KEY_SOFT1);
    ASSERT_LOG(rig, 1000, "5 command Go, 5 still Go");
    ck_assert_int_eq(objects(rig), before);
}

static MidpStatus nap(Rig *rig)
{
    MIDP_TRY(midp_thread_sleep(rig->phone, 10));
    return rig_note(rig, "awake");
}

static MidpStatus release_and_join(Rig *rig)
{
    midp_release(rig->threads[0]);
    midp_thread_join(rig->threads[0]);
    return rig_note(rig, "joined");
}

TEST(a_released_thread_runs_to_its_end_and_can_be_joined)
{
    Rig *rig = open_started((Scenario){.threads = {nap, release_and_join}});
    int64_t before = objects(rig);
    ASSERT_LOG(rig, 1000, "10 awake, 10 joined");
    ck_assert_int_eq(objects(rig), before - 1);
}

static MidpStatus wait_on_a_released_monitor(Rig *rig)
{
    midp_monitor_enter(rig->lock);
    midp_release(rig->lock);
    MIDP_TRY(midp_monitor_wait_millis(rig->lock, 10));
    MIDP_TRY(midp_monitor_exit(rig->lock));
    return rig_note(rig, "out");
}

TEST(a_released_monitor_lives_while_it_is_in_use)
{
    Rig *rig = open_started((Scenario){.threads = {wait_on_a_released_monitor}});
    int64_t before = objects(rig);
    ASSERT_LOG(rig, 1000, "10 out");
    ck_assert_int_eq(objects(rig), before - 1);
}

/* Marks as a collector would: from the roots, through every reference. */
typedef struct {
    void *seen[64];
    int count;
} Marks;

static bool is_marked(const Marks *marks, const void *pointer)
{
    for (int index = 0; index < marks->count; index++)
        if (marks->seen[index] == pointer)
            return true;
    return false;
}

static void mark_context(void *data, void *context)
{
    Marks *marks = data;
    ck_assert(context && marks->count < COUNT(marks->seen));
    marks->seen[marks->count++] = context;
}

static void mark_object(void *data, void *object)
{
    if (is_marked(data, object))
        return;
    mark_context(data, object);
    midp_inspect_references(object, &(MidpVisitor){data, mark_object, mark_context});
}

static MidpStatus idle(void *context)
{
    (void)context;
    return MIDP_OK;
}

static MidpStatus ignore_command(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)command, (void)screen;
    return idle(context);
}

TEST(the_roots_lead_to_all_that_the_core_may_still_use_and_no_more)
{
    Rig *rig = open_started((Scenario){.shown = true, .threads = {nap}});
    char contexts[3];
    MidpCanvas *next;
    MidpCommand *command = rig_add_command(rig, "Go", MIDP_COMMAND_OK, 1);
    ASSERT_OK(midp_canvas_new(rig->phone, &(MidpCanvasCallbacks){0}, &contexts[0], &next));
    midp_display_set_current(rig->display, midp_canvas_as_displayable(next));
    ASSERT_OK(midp_displayable_set_command_listener(rig->screen, ignore_command, &contexts[1]));
    ASSERT_OK(midp_display_call_serially(rig->display, idle, &contexts[2]));
    ASSERT_OK(midp_display_call_serially(rig->display, idle, NULL));

    Marks marks = {0};
    midp_inspect_roots(rig->phone, &(MidpVisitor){&marks, mark_object, mark_context});
    const void *held[] = {rig->canvas,  rig,          next,         command,       rig->threads[0],
                          &contexts[0], &contexts[1], &contexts[2], &rig->tasks[0]};
    for (int index = 0; index < COUNT(held); index++)
        ck_assert_msg(is_marked(&marks, held[index]), "number %d was not visited", index);
    ck_assert(!is_marked(&marks, rig->lock));

    rig_run(rig, 100);
    marks.count = 0;
    midp_inspect_roots(rig->phone, &(MidpVisitor){&marks, mark_object, mark_context});
    ck_assert(is_marked(&marks, next) && !is_marked(&marks, rig->canvas));
    ck_assert(!is_marked(&marks, rig->threads[0]) && !is_marked(&marks, &contexts[2]));
}

TEST(a_graphics_refers_to_its_image_and_a_visitor_may_lack_either_function)
{
    Rig *rig = open_started((Scenario){.shown = true, .threads = {nap}});
    MidpImage *image;
    MidpGraphics *g;
    ASSERT_OK(midp_image_create_image_with_size(rig->phone, 4, 4, &image));
    ASSERT_OK(midp_image_get_graphics(image, &g));
    Marks marks = {0};
    midp_inspect_roots(rig->phone, &(MidpVisitor){0});
    midp_inspect_references(rig->canvas, &(MidpVisitor){0});
    midp_inspect_references(g, &(MidpVisitor){.data = &marks, .object = mark_object});
    ck_assert(is_marked(&marks, image));
}
