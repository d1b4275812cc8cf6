#include "visit.h"

#include <stdio.h>
#include <stdlib.h>

static const MidpFont *font_of_size(const Visit *visit, int32_t size)
{
    const Lab *lab = midp_inspect_midlet_context(visit->phone);
    if (size == MIDP_FONT_SIZE_LARGE)
        return lab->fonts.large;
    return size == MIDP_FONT_SIZE_SMALL ? lab->fonts.small : lab->fonts.medium;
}

static void check_place(Visit *visit, const char *text, ActorBox place, ActorBox panel)
{
    if (place.x < panel.x || place.y < panel.y || place.x + place.w > panel.x + panel.w ||
        place.y + place.h > panel.y + panel.h)
        ck_abort_msg("\"%s\" is clipped", text);
    /* The shapes' labels go wherever the learner takes them. */
    if (panel.x == STAGE_PANEL.x && panel.y == STAGE_PANEL.y)
        return;
    for (int32_t index = 0; index < visit->text_count; index++)
        if (actor_box_overlaps(place, visit->places[index]))
            ck_abort_msg("\"%s\" runs into other text", text);
    if (visit->text_count == MAX_TEXTS)
        ck_abort_msg("too many strings in a frame");
    visit->starts[visit->text_count] = strlen(visit->text);
    visit->places[visit->text_count++] = place;
}

/* The line is: TIME drawString "TEXT" X Y ANCHOR on=screen clip=... origin=... color=... font=...
 */
static void read_string(Visit *visit, const char *line)
{
    const char *first = strchr(line, '"') + 1, *end = strrchr(line, '"');
    char text[256];
    int32_t letters = 0;
    for (const char *at = first; at < end; at++) {
        at += *at == '\\';
        text[letters++] = *at;
    }
    text[letters] = '\0';
    ActorBox place, panel;
    int32_t size;
    if (sscanf(end, "\" %d %d %*d on=screen clip=%d,%d,%d,%d %*s %*s font=%*d,%*d,%d", &place.x,
               &place.y, &panel.x, &panel.y, &panel.w, &panel.h, &size) != 7)
        ck_abort_msg("cannot read: %s", line);
    const MidpFont *font = font_of_size(visit, size);
    place = (ActorBox){panel.x + place.x, panel.y + place.y,
                       letters * midp_font_char_width(font, 'm'), midp_font_get_height(font)};
    check_place(visit, text, place, panel);
    size_t used = strlen(visit->text);
    snprintf(visit->text + used, sizeof visit->text - used, "%s\n", text);
}

static void read_trace(void *context, const char *line)
{
    Visit *visit = context;
    const char *event = line + strspn(line, "0123456789 ");
    if (strncmp(event, "drawString ", strlen("drawString ")) == 0) {
        read_string(visit, line);
    } else if (strncmp(event, "paint ", strlen("paint ")) == 0) {
        visit->text[0] = '\0';
        visit->text_count = 0;
    }
}

void visit_wait(Visit *visit, int64_t milliseconds)
{
    int64_t until = midp_phone_time(visit->phone) + milliseconds;
    midp_phone_run(visit->phone, (MidpRunLimits){.time = until, .frames = MIDP_NEVER});
    ck_assert(!midp_phone_has_failed(visit->phone));
}

Visit *visit_open(const char *lesson, const char *numbers)
{
    return visit_open_test(lesson, NULL, numbers);
}

Visit *visit_open_test(const char *lesson, const char *test, const char *numbers)
{
    Visit *visit = calloc(1, sizeof *visit);
    ck_assert_ptr_nonnull(visit);
    visit->start = (LabStart){lesson_find(lesson), numbers, test};
    ck_assert_int_ge(visit->start.lesson, 0);
    visit->midlet = lab_midlet(&visit->start);
    MidpDevice device = midp_device_resized(midp_device_at(0), LAB_WIDTH, LAB_HEIGHT);
    MidpPhoneSettings settings = {.midlet = &visit->midlet,
                                  .device = &device,
                                  .host = {.context = visit, .trace = read_trace}};
    ASSERT_OK(midp_phone_open(&settings, &visit->phone));
    visit_wait(visit, 100);
    visit->lab = midp_inspect_midlet_context(visit->phone);
    return visit;
}

void visit_close(Visit *visit)
{
    midp_phone_close(visit->phone);
    free(visit);
}

static void send_input(Visit *visit, MidpInput input)
{
    input.time = midp_phone_time(visit->phone);
    ASSERT_OK(midp_phone_send(visit->phone, input));
    visit_wait(visit, 100);
}

void visit_tap(Visit *visit, MidpKey key)
{
    send_input(visit, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = key});
    send_input(visit, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = key});
}

static ActorBox stage_on_screen(const Visit *visit)
{
    MidpRectangle canvas = midp_phone_device(visit->phone)->canvas;
    return (ActorBox){canvas.x + STAGE_PANEL.x, canvas.y + STAGE_PANEL.y, STAGE_WIDTH,
                      STAGE_HEIGHT};
}

void visit_point(Visit *visit, MidpInputKind kind, int32_t x, int32_t y)
{
    ActorBox stage = stage_on_screen(visit);
    send_input(visit, (MidpInput){.kind = kind, .x = stage.x + x, .y = stage.y + y});
}

void visit_drag(Visit *visit, ActorBox from, int32_t columns, int32_t rows)
{
    int32_t x = from.x + from.w / 2, y = from.y + from.h / 2, cell = visit->lab->view.cell;
    visit_point(visit, MIDP_INPUT_POINTER_PRESS, x, y);
    visit_point(visit, MIDP_INPUT_POINTER_DRAG, x + columns * cell, y + rows * cell);
    visit_point(visit, MIDP_INPUT_POINTER_RELEASE, x + columns * cell, y + rows * cell);
}

uint32_t visit_color(const Visit *visit, int32_t x, int32_t y)
{
    ActorBox stage = stage_on_screen(visit);
    MidpPixels screen = midp_inspect_screen(visit->phone);
    return screen.pixels[(stage.y + y) * screen.stride + stage.x + x] & 0xFFFFFF;
}

ActorBox visit_find_color(const Visit *visit, ActorBox panel, uint32_t color)
{
    Area found = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t y = 0; y < panel.h; y++)
        for (int32_t x = 0; x < panel.w; x++)
            if (visit_color(visit, panel.x - STAGE_PANEL.x + x, panel.y - STAGE_PANEL.y + y) ==
                color)
                found = area_union(found, (Area){x, y, x + 1, y + 1});
    if (area_is_empty(found))
        return (ActorBox){0, 0, 0, 0};
    return (ActorBox){narrowed(found.left), narrowed(found.top), narrowed(found.right - found.left),
                      narrowed(found.bottom - found.top)};
}

void visit_click(Visit *visit, ActorBox box)
{
    int32_t x = box.x + box.w / 2 - STAGE_PANEL.x, y = box.y + box.h / 2 - STAGE_PANEL.y;
    visit_point(visit, MIDP_INPUT_POINTER_PRESS, x, y);
    visit_point(visit, MIDP_INPUT_POINTER_RELEASE, x, y);
}

void visit_click_text(Visit *visit, const char *text)
{
    for (int32_t index = visit->text_count - 1; index >= 0; index--) {
        const char *found = visit->text + visit->starts[index];
        if (strncmp(found, text, strlen(text)) == 0 && found[strlen(text)] == '\n') {
            visit_click(visit, visit->places[index]);
            return;
        }
    }
    ck_abort_msg("the screen has no \"%s\"", text);
}

bool visit_says(const Visit *visit, const char *sentence)
{
    char text[sizeof visit->text];
    memcpy(text, visit->text, sizeof text);
    for (char *end = text; (end = strchr(end, '\n'));)
        *end = ' ';
    return strstr(text, sentence);
}
