#include "source.h"

#include <stdio.h>
#include <string.h>

enum { NOTE_GAP = 2, MAX_NOTES = 8, NOTE_SIZE = 2 * VALUE_SIZE + 16, COLOR_CALLER = 0xDDDAC8 };

static const int32_t operand_colors[2] = {COLOR_LEFT, COLOR_RIGHT};

/* One line of a listing, and where it goes. */
typedef struct {
    Pen pen;
    const Lab *lab;
    const MidpFont *font;
    const Listing *listing;
    int32_t number, y, height;
} Line;

static void put(const Line *line, int32_t color, int32_t column, const char *text, int32_t length)
{
    pen_style(line->pen, line->font, color);
    if (length > 0)
        pen_print(line->pen, INSET + column * LETTER_WIDTH, line->y, "%.*s", length, text);
}

static void highlight(const Line *line, int32_t color, Span span)
{
    if (span.length > 0)
        pen_fill(line->pen, color,
                 (ActorBox){INSET + span.column * LETTER_WIDTH - 1, line->y,
                            span.length * LETTER_WIDTH + 1, line->height});
}

static const Place *place_on(const Line *line, const Step *step)
{
    bool is_here = step->listing == line->listing && step->site->line == line->number;
    return is_here ? &step->site->places[line->lab->language] : NULL;
}

/* The marked step has its operands in their colours. The calls that it is inside are shaded. */
static void highlight_steps(const Line *line)
{
    const Step *steps = line->lab->recording.steps;
    for (int32_t index = line->lab->marked_step; index != NO_STEP; index = steps[index].caller) {
        const Place *place = place_on(line, &steps[index]);
        if (place)
            highlight(line, COLOR_CALLER, place->whole);
        for (int operand = 0; place && index == line->lab->marked_step && operand < 2; operand++)
            if (steps[index].site->kind != SITE_CALL ||
                steps[index].marks[operand].kind != MARK_NONE)
                highlight(line, operand_colors[operand], place->operands[operand]);
    }
}

/* The live values of one site. */
typedef struct {
    char text[NOTE_SIZE];
    int32_t length;
    bool is_marked;
} Note;

/* As many as fit in so many columns, in their order. The marked one has the first claim. */
static int32_t gather_notes(const Line *line, int32_t columns, Note notes[MAX_NOTES])
{
    const Lab *lab = line->lab;
    int32_t count = 0, width = 0;
    for (int32_t index = 0; index < line->listing->site_count && count < MAX_NOTES; index++) {
        const Site *site = &line->listing->sites[index];
        const Step *step =
            site->line == line->number
                ? recording_step_at(&lab->recording, line->listing, site, lab->marked_step)
                : NULL;
        if (!step)
            continue;
        Note note = {.is_marked = step == lab_marked_step(lab)};
        step_describe(step, note.text, sizeof note.text);
        note.length = (int32_t)strlen(note.text);
        if (note.is_marked && width + NOTE_GAP + note.length > columns)
            count = width = 0;
        if (width + NOTE_GAP + note.length <= columns) {
            width += NOTE_GAP + note.length;
            notes[count++] = note;
        }
    }
    return count;
}

/* The notes stand at the right. A comment after the code gives way to them. */
static void paint_line(const Line *line)
{
    const char *text = line->listing->lines[line->lab->language][line->number];
    const char *comment = strstr(text, "//");
    int32_t length = (int32_t)strlen(text),
            before_comment = comment ? (int32_t)(comment - text) : length;
    int32_t code = before_comment;
    while (code > 0 && text[code - 1] == ' ')
        code--;
    highlight_steps(line);
    put(line, COLOR_INK, 0, text, code);

    Note notes[MAX_NOTES];
    int32_t column = SOURCE_COLUMNS + NOTE_GAP;
    for (int32_t index = gather_notes(line, SOURCE_COLUMNS - code, notes) - 1; index >= 0;
         index--) {
        const Note *note = &notes[index];
        column -= NOTE_GAP + note->length;
        if (note->is_marked)
            highlight(line, COLOR_NUMBERS, (Span){column, note->length});
        put(line, note->is_marked ? COLOR_PAPER : COLOR_NUMBERS, column, note->text, note->length);
    }
    if (length < column)
        put(line, COLOR_GRAY, before_comment, comment, length - before_comment);
}

void source_paint(Pen pen, const Lab *lab)
{
    const Listing *const *listings = lab->test->listings;
    int32_t count = 1, lines = listings[0]->line_count;
    for (; count < MAX_LISTINGS && listings[count]; count++)
        lines += listings[count]->line_count;
    /* The font is as large as there is room for, and so are the gaps. */
    bool is_large = (lines + count - 1) * MEDIUM_HEIGHT <= SOURCE_PANEL.h;
    Line line = {.pen = pen,
                 .lab = lab,
                 .font = is_large ? pen.fonts->medium : pen.fonts->small,
                 .height = is_large ? MEDIUM_HEIGHT : SMALL_HEIGHT};
    int32_t gap = (int32_t)min64((SOURCE_PANEL.h - lines * line.height) / count, line.height);
    line.y = gap / 2;
    for (int32_t index = 0; index < count; index++, line.y += gap) {
        line.listing = listings[index];
        for (line.number = 0; line.number < line.listing->line_count; line.number++) {
            paint_line(&line);
            line.y += line.height;
        }
    }
}

/* ---- The bar ---- */

/* Prints the text at `x` if it fits, and moves `x` past it. */
static void put_word(Pen pen, int32_t *x, int32_t background, const char *text)
{
    if (*x + text_width(text) > STEP_PANEL.w - 1)
        return;
    pen_fill(pen, background, (ActorBox){*x - 1, 2, text_width(text) + 2, SMALL_HEIGHT});
    pen_style(pen, pen.fonts->small, COLOR_INK);
    pen_print(pen, *x, 2, "%s", text);
    *x += text_width(text) + LETTER_WIDTH;
}

static void put_span(Pen pen, int32_t *x, int32_t background, const Lab *lab, Span span)
{
    const Step *step = lab_marked_step(lab);
    char text[SOURCE_COLUMNS + 1];
    snprintf(text, sizeof text, "%.*s", span.length,
             step->listing->lines[lab->language][step->site->line] + span.column);
    put_word(pen, x, background, text);
}

static void put_step(Pen pen, int32_t *x, const Lab *lab)
{
    const Step *step = lab_marked_step(lab);
    const Site *site = step->site;
    char left[VALUE_SIZE], right[VALUE_SIZE];
    step_describe_value(step, 0, left);
    step_describe_value(step, 1, right);
    if (site->kind == SITE_VARIABLE) {
        put_span(pen, x, COLOR_LEFT, lab, site->places[lab->language].whole);
        put_word(pen, x, COLOR_FAINT, "is");
        put_word(pen, x, COLOR_FAINT, left);
        return;
    }
    if (site->kind == SITE_CALL) {
        put_span(pen, x, COLOR_FAINT, lab, site->places[lab->language].whole);
    } else {
        put_word(pen, x, COLOR_LEFT, left);
        put_word(pen, x, COLOR_FAINT, site->sign);
        put_word(pen, x, COLOR_RIGHT, right);
    }
    put_word(pen, x, COLOR_FAINT, step->result ? "? Yes." : "? No.");
}

void source_paint_step(Pen pen, const Lab *lab, int32_t x)
{
    if (lab->marked_step == NO_STEP) {
        put_word(pen, &x, COLOR_FAINT, "There was nothing to compare.");
        return;
    }
    const Recording *recording = &lab->recording;
    char count[32];
    snprintf(count, sizeof count,
             "%d of %d%s:", recording_count_stops(recording, lab->marked_step + 1),
             recording_count_stops(recording, recording->count),
             recording->count == MAX_STEPS ? "+" : "");
    put_word(pen, &x, COLOR_FAINT, count);
    put_step(pen, &x, lab);
    /* A hit that took every comparison was decided by no single one. */
    bool took_all = lab->test->rule == DECIDED_BY_MISS && lab->answer.hit;
    if (lab->marked_step == lab->deciding_step && lab_marked_step(lab)->site->kind != SITE_VARIABLE)
        put_word(pen, &x, COLOR_FAINT, took_all ? "Closest to a miss." : "That decided it.");
}
