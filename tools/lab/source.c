#include "source.h"

#include <string.h>

enum {
    HEADING_HEIGHT = 12,
    COLUMNS = 74,
    ROWS = 22,
    CONTINUATION = 8,
    NOTE_GAP = 2,
    MAX_NOTES = 8
};

/* The text is first laid out without drawing, to find its length and the marked row. */
typedef struct {
    Pen pen;
    const Lab *lab;
    const Step *marked;
    bool draws;
    bool is_tight;       /* blank lines are left out */
    int32_t first_row;   /* the one at the top of the panel */
    int32_t row, column; /* where the next text goes */
    int32_t marked_row, marked_function_row;
} Page;

/* The numbers of one comparison. */
typedef struct {
    char text[COLUMNS];
    bool is_marked;
} Note;

static bool is_visible(const Page *page)
{
    return page->draws && page->row >= page->first_row && page->row < page->first_row + ROWS;
}

static ActorBox place_of(const Page *page, int32_t column, int32_t length)
{
    return (ActorBox){INSET + column * LETTER_WIDTH,
                      HEADING_HEIGHT + (page->row - page->first_row) * SMALL_HEIGHT,
                      length * LETTER_WIDTH, SMALL_HEIGHT};
}

static void put(Page *page, int32_t color, const char *text, int32_t length)
{
    if (is_visible(page) && length > 0) {
        ActorBox place = place_of(page, page->column, length);
        pen_style(page->pen, page->pen.fonts->small, color);
        pen_print(page->pen, place.x, place.y, "%.*s", length, text);
    }
    page->column += length;
}

static void highlight(const Page *page, int32_t color, int32_t column, int32_t length)
{
    if (is_visible(page) && length > 0) {
        ActorBox place = place_of(page, column, length);
        pen_fill(page->pen, color, (ActorBox){place.x - 1, place.y, place.w + 1, place.h});
    }
}

static void new_row(Page *page, int32_t column)
{
    page->row++;
    page->column = column;
}

/* Prefers to break a line of code after a comma, a semicolon or an operator. */
static int32_t fitting_code_length(const MidpFont *font, const char *text, int32_t columns)
{
    int32_t length = fitting_length(font, text, columns);
    for (int32_t end = length; text[length] && end > columns / 3; end--)
        if (text[end] == ' ' && strchr(",;|&?", text[end - 1]))
            return end;
    return length;
}

static void put_code(Page *page, const Listing *listing, int32_t line)
{
    const char *text = listing->lines[line];
    const Step *marked = page->marked;
    const Site *site =
        marked && marked->listing == listing && marked->site->line == line ? marked->site : NULL;
    int32_t indent = (int32_t)strspn(text, " ");
    bool is_comment = text[indent] == '/' || strncmp(text + indent, "* ", 2) == 0;
    int32_t color = is_comment ? COLOR_GRAY : COLOR_INK;
    page->column = (int32_t)min64(indent, COLUMNS / 3);
    for (int32_t at = indent; text[at];) {
        int32_t length = (is_comment ? fitting_length : fitting_code_length)(
            page->pen.fonts->small, text + at, COLUMNS - page->column);
        if (site) {
            int32_t from = (int32_t)max64(site->column, at),
                    to = (int32_t)min64(site->column + site->length, at + length);
            highlight(page, COLOR_MARK, page->column + from - at, to - from);
        }
        put(page, color, text + at, length);
        at += length + (text[at + length] == ' ');
        if (text[at])
            new_row(page, (int32_t)min64(indent + CONTINUATION, COLUMNS / 3));
    }
}

static int32_t gather_notes(const Page *page, const Listing *listing, int32_t line, Note *notes)
{
    int32_t count = 0;
    for (int32_t index = 0; index < listing->site_count && count < MAX_NOTES; index++) {
        const Site *site = &listing->sites[index];
        const Step *step = site->line == line ? recording_step_at(&page->lab->recording, listing,
                                                                  site, page->lab->marked_step)
                                              : NULL;
        if (step) {
            step_describe(step, notes[count].text, sizeof notes->text - NOTE_GAP);
            notes[count++].is_marked = step == page->marked;
        }
    }
    return count;
}

/* At the right of the line, or under it if there is no room. */
static void put_notes(Page *page, const Note *notes, int32_t count)
{
    int32_t width = 0;
    for (int32_t index = 0; index < count; index++)
        width += NOTE_GAP + (int32_t)strlen(notes[index].text);
    if (count > 0 && page->column + width > COLUMNS)
        page->row++;
    page->column = (int32_t)max64(COLUMNS - width, 0);
    for (const Note *note = notes; note < notes + count; note++) {
        int32_t length = (int32_t)strlen(note->text);
        page->column += NOTE_GAP;
        if (page->column + length > COLUMNS)
            new_row(page, COLUMNS - length);
        if (note->is_marked) {
            page->marked_row = page->row;
            highlight(page, COLOR_INK, page->column, length);
        }
        put(page, note->is_marked ? COLOR_MARK : COLOR_NUMBERS, note->text, length);
    }
}

static void lay_out(Page *page)
{
    const Listing *const *listings = page->lab->method->listings;
    page->row = 0;
    for (int32_t index = 0; index < MAX_LISTINGS && listings[index]; index++) {
        page->row += index > 0 && !page->is_tight;
        if (page->marked && page->marked->listing == listings[index])
            page->marked_function_row = page->row;
        for (int32_t line = 0; line < listings[index]->line_count; line++) {
            if (page->is_tight && !*listings[index]->lines[line])
                continue;
            Note notes[MAX_NOTES];
            put_code(page, listings[index], line);
            put_notes(page, notes, gather_notes(page, listings[index], line, notes));
            page->row++;
        }
    }
}

static void paint_heading(Pen pen, const Lab *lab, const char *path)
{
    pen_fill(pen, COLOR_FAINT, (ActorBox){0, 0, SOURCE_PANEL.w, HEADING_HEIGHT});
    pen_style(pen, pen.fonts->small, COLOR_INK);
    pen_print(pen, INSET, 1, "Test %d of %d: %s", lab->method_index + 1,
              lesson_method_count(lab->lesson), lab->method->title);
    pen_style(pen, pen.fonts->small, COLOR_GRAY);
    pen_print(pen, INSET + (COLUMNS - (int32_t)strlen(path)) * LETTER_WIDTH, 1, "%s", path);
}

static void paint_scroll_bar(const Page *page)
{
    int32_t height = SOURCE_PANEL.h - HEADING_HEIGHT;
    if (page->row > ROWS)
        pen_fill(page->pen, COLOR_GRAY,
                 (ActorBox){SOURCE_PANEL.w - 2,
                            HEADING_HEIGHT + height * page->first_row / page->row, 2,
                            height * ROWS / page->row});
}

/* The mark is in view, with as much of its function as fits, until the learner turns a page. */
static int32_t first_row_of(const Page *page)
{
    int32_t last = (int32_t)max64(page->row - ROWS, 0), turned = page->lab->pages_turned;
    bool mark_is_below = page->marked_row >= ROWS;
    if (turned > 0) {
        int32_t pages = 1 + (last + ROWS - 1) / ROWS;
        return (int32_t)min64((turned - mark_is_below) % pages * ROWS, last);
    }
    if (!mark_is_below)
        return 0;
    return (int32_t)min64(max64(page->marked_row + 2 - ROWS, page->marked_function_row), last);
}

void source_paint(Pen pen, const Lab *lab)
{
    const Step *marked =
        lab->marked_step == NO_STEP ? NULL : &lab->recording.steps[lab->marked_step];
    Page page = {.pen = pen, .lab = lab, .marked = marked};
    lay_out(&page);
    page.is_tight = page.row > ROWS;
    lay_out(&page);
    page.first_row = first_row_of(&page);
    page.draws = true;
    lay_out(&page);
    bool follows_mark = marked && page.first_row > 0;
    paint_heading(pen, lab, (follows_mark ? marked->listing : lab->method->listings[0])->path);
    paint_scroll_bar(&page);
}
