/* The lab as a MIDlet: its keys, its pointer, its clock and its life cycle. */
#include "buttons.h"
#include "drag.h"

/* ---- The clock, which runs only while a scene plays ---- */

static MidpStatus refresh(Lab *lab);

static MidpStatus tick(void *context)
{
    Lab *lab = context;
    if (lab->is_playing)
        lab_seek(lab, lab->scene.tick + 1);
    return refresh(lab);
}

/* Brings the screen and the clock into line with the state. */
static MidpStatus refresh(Lab *lab)
{
    midp_canvas_repaint(lab->canvas);
    if (lab->is_playing && !lab->clock) {
        if (!lab->timer)
            MIDP_TRY(midp_timer_new(lab->phone, &lab->timer));
        MIDP_TRY(midp_timer_task_new(lab->phone, tick, lab, &lab->clock));
        return midp_timer_schedule_at_fixed_rate(lab->timer, lab->clock, TICK_MS, TICK_MS);
    }
    if (!lab->is_playing && lab->clock) {
        midp_timer_task_cancel(lab->clock);
        midp_release(lab->clock);
        lab->clock = NULL;
    }
    return MIDP_OK;
}

/* ---- Keys ---- */

/* The arrows move. 2, 4, 6 and 8 have the same game actions, and resize. */
static Action action_of_game_key(const Lab *lab, int32_t key_code)
{
    int32_t action = 0;
    if (midp_canvas_get_game_action(lab->canvas, key_code, &action) != MIDP_OK)
        return (Action){.kind = ACTION_NONE};
    if (action == MIDP_CANVAS_FIRE)
        return (Action){ACTION_SELECT, .x = (int32_t)lab->selected + 1};
    int32_t dx = (action == MIDP_CANVAS_RIGHT) - (action == MIDP_CANVAS_LEFT);
    int32_t dy = (action == MIDP_CANVAS_DOWN) - (action == MIDP_CANVAS_UP);
    if (dx == 0 && dy == 0)
        return (Action){.kind = ACTION_NONE};
    return (Action){key_code >= MIDP_CANVAS_KEY_NUM0 ? ACTION_RESIZE : ACTION_MOVE, dx, dy};
}

static Action action_of_key(const Lab *lab, int32_t key_code)
{
    switch (key_code) {
    case MIDP_CANVAS_KEY_NUM0:
        return (Action){.kind = ACTION_MAP};
    case MIDP_CANVAS_KEY_NUM1:
        return (Action){ACTION_TEST, .x = lab->test_index + 1};
    case MIDP_CANVAS_KEY_NUM3:
        return (Action){.kind = ACTION_TRAP};
    case MIDP_CANVAS_KEY_NUM5:
        return (Action){.kind = ACTION_INDEX};
    case MIDP_CANVAS_KEY_NUM7:
        return (Action){ACTION_STEP, .x = -1};
    case MIDP_CANVAS_KEY_NUM9:
        return (Action){ACTION_STEP, .x = 1};
    case MIDP_CANVAS_KEY_POUND:
        return (Action){ACTION_LANGUAGE, .x = (int32_t)lab->language + 1};
    case MIDP_CANVAS_KEY_STAR:
        return (Action){.kind = ACTION_RESET};
    default:
        return action_of_game_key(lab, key_code);
    }
}

/* Up and down choose a lesson, and the key that selects opens it. */
static void act_in_index(Lab *lab, Action action)
{
    if (action.kind == ACTION_MOVE || action.kind == ACTION_RESIZE)
        lab->index_row = (lab->index_row + action.y + LESSON_COUNT) % LESSON_COUNT;
    else if (action.kind == ACTION_SELECT)
        lab_act(lab, (Action){ACTION_LESSON, .x = lab->index_row});
    else if (action.kind == ACTION_INDEX)
        lab_act(lab, action);
}

static MidpStatus key_pressed(void *context, int32_t key_code)
{
    Lab *lab = context;
    (lab->shows_index ? act_in_index : lab_act)(lab, action_of_key(lab, key_code));
    return refresh(lab);
}

/* What a key turns on and off would flicker if it repeated. */
static MidpStatus key_repeated(void *context, int32_t key_code)
{
    ActionKind kind = action_of_key(context, key_code).kind;
    bool is_switch = kind == ACTION_MAP || kind == ACTION_INDEX || kind == ACTION_LANGUAGE;
    return is_switch ? MIDP_OK : key_pressed(context, key_code);
}

static MidpStatus change_lesson(void *context, MidpCommand *command, MidpDisplayable *screen)
{
    (void)screen;
    Lab *lab = context;
    lab_act(lab,
            (Action){ACTION_LESSON, .x = lab->opened.lesson + (command == lab->next ? 1 : -1)});
    return refresh(lab);
}

/* ---- The pointer ---- */

static MidpStatus pointer_pressed(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    lab->drag = DRAG_NONE;
    if (!lab->shows_index && is_in(STAGE_PANEL, x, y))
        drag_begin(lab, x - STAGE_PANEL.x, y - STAGE_PANEL.y);
    else
        lab_act(lab, buttons_action_at(lab, x, y));
    return refresh(lab);
}

static MidpStatus pointer_dragged(void *context, int32_t x, int32_t y)
{
    Lab *lab = context;
    if (lab->drag == DRAG_NONE)
        return MIDP_OK;
    drag_to(lab, x - STAGE_PANEL.x, y - STAGE_PANEL.y);
    return refresh(lab);
}

static MidpStatus pointer_released(void *context, int32_t x, int32_t y)
{
    (void)x;
    (void)y;
    Lab *lab = context;
    if (lab->drag == DRAG_NONE)
        return MIDP_OK;
    drag_end(lab);
    return refresh(lab);
}

/* ---- The life cycle ---- */

static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet)
{
    static const MidpCanvasCallbacks callbacks = {.paint = lab_paint,
                                                  .key_pressed = key_pressed,
                                                  .key_repeated = key_repeated,
                                                  .pointer_pressed = pointer_pressed,
                                                  .pointer_dragged = pointer_dragged,
                                                  .pointer_released = pointer_released};
    Lab *lab = context;
    const LabStart *start = midp_midlet_get_descriptor(midlet)->data;
    lab_open(lab, *start);
    lab->phone = phone;
    lab->display = midp_display_get_display(phone, midlet);
    MIDP_TRY(fonts_load(phone, &lab->fonts));
    MIDP_TRY(midp_canvas_new(phone, &callbacks, lab, &lab->canvas));

    /* The type decides only the place: BACK takes the right soft key. */
    MidpDisplayable *screen = midp_canvas_as_displayable(lab->canvas);
    MIDP_TRY(
        midp_command_new(phone, "F1: previous lesson", MIDP_COMMAND_SCREEN, 1, &lab->previous));
    MIDP_TRY(midp_command_new(phone, "F2: next lesson", MIDP_COMMAND_BACK, 1, &lab->next));
    MIDP_TRY(midp_displayable_add_command(screen, lab->previous));
    MIDP_TRY(midp_displayable_add_command(screen, lab->next));
    return midp_displayable_set_command_listener(screen, change_lesson, lab);
}

static MidpStatus start_app(void *context)
{
    Lab *lab = context;
    midp_display_set_current(lab->display, midp_canvas_as_displayable(lab->canvas));
    return MIDP_OK;
}

MidpMidletDescriptor lab_midlet(LabStart *start)
{
    return (MidpMidletDescriptor){.name = "Collision lab",
                                  .data = start,
                                  .context_size = sizeof(Lab),
                                  .create = create,
                                  .start_app = start_app};
}
