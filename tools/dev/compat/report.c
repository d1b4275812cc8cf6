/* The survey's results: a table, and contact sheets of screenshots. */
#include "compat.h"

#include "host/util/files.h"

#include <inttypes.h>
#include <midp/midp.h>
#include <stdlib.h>
#include <unistd.h>

Path path_of_table(const Survey *survey)
{
    return path_of("%s/table.tsv", survey->output);
}

Path path_of_sheet(const Survey *survey, size_t number)
{
    return path_of("%s/sheet-%02zu.png", survey->output, number);
}

/* ---- The table ---- */

static const char *status_name(Status status)
{
    static const char *const names[STATUS_COUNT] = {
        [RAN] = "ran",         [ENDED] = "ended",     [BLANK] = "blank",     [FAILED] = "failed",
        [REFUSED] = "refused", [TIMEOUT] = "timeout", [CRASHED] = "crashed",
    };
    return names[status];
}

/* The share of branch outcomes that the scripts reach, in tenths of a percent, rounded down. It is
 * -1 for a game that was not explored, or that has no branches. */
static int64_t coverage_of(const Row *row)
{
    return row->outcomes > 0 ? 1000 * row->outcomes_reached / row->outcomes : -1;
}

static MidpFormatted percentage(int64_t tenths)
{
    return tenths < 0 ? (MidpFormatted){""}
                      : midp_format("%" PRId64 ".%" PRId64 "%%", tenths / 10, tenths % 10);
}

void report_game(const Row *row)
{
    printf("%-7s %6s  %s\n", status_name(row->status), percentage(coverage_of(row)).text,
           midp_make_visible(row->name).text);
    fflush(stdout);
}

static void print_row(FILE *file, const Row *row)
{
    write_cell(file, row->name, '\t');
    fprintf(file, "%s\t", status_name(row->status));
    if (row->frames >= 0)
        fprintf(file, "%" PRId64 "\t%s\t", row->frames, row->repeats ? "yes" : "no");
    else
        fputs("\t\t", file);
    if (row->scripts > 0)
        fprintf(file, "%s\t%" PRId64 "\t%" PRId64 "\t%zu\t%zu\t%zu\t",
                percentage(coverage_of(row)).text, row->outcomes_reached, row->outcomes,
                row->scripts, row->scripts_that_quit, row->scripts_that_fail);
    else
        fputs("\t\t\t\t\t\t", file);
    write_cell(file, row->device.text, '\t');
    write_cell(file, row->first_error.text, '\n');
}

static void print_table(FILE *file, void *context)
{
    const Survey *survey = context;
    fputs(TABLE_START "coverage\toutcomes reached\toutcomes\tscripts\tscripts that quit\t"
                      "scripts that fail\tdevice\tfirst error\n",
          file);
    for (size_t index = 0; index < survey->count; index++)
        print_row(file, &survey->rows[index]);
}

/* ---- The totals ---- */

static void print_statuses(const Survey *survey)
{
    size_t counts[STATUS_COUNT] = {0}, repeated = 0;
    for (const Row *row = survey->rows; row < survey->rows + survey->count; row++) {
        counts[row->status]++;
        repeated += row->repeats;
    }
    printf("%zu JARs:", survey->count);
    for (Status status = 0; status < STATUS_COUNT; status++)
        if (counts[status] > 0)
            printf(" %zu %s,", counts[status], status_name(status));
    printf(" %zu with the same hash twice\n", repeated);
}

static int by_falling_coverage(const void *first, const void *second)
{
    return (int)(coverage_of(second) - coverage_of(first));
}

/* This sorts the rows. */
static void print_coverage(Survey *survey)
{
    const Row *rows = survey->rows;
    size_t count = 0, failing = 0;
    qsort(survey->rows, survey->count, sizeof(Row), by_falling_coverage);
    for (size_t index = 0; index < survey->count; index++) {
        count += coverage_of(&rows[index]) >= 0;
        failing += rows[index].scripts_that_fail > 0;
    }
    if (count > 0)
        printf("The median share of branch outcomes reached is %s, over %zu JARs\n",
               percentage((coverage_of(&rows[(count - 1) / 2]) + coverage_of(&rows[count / 2])) / 2)
                   .text,
               count);
    if (failing > 0)
        printf("In %zu JARs, a script leads to an uncaught exception or a deadlock\n", failing);
}

/* ---- Contact sheets, drawn with the project's own Graphics on a phone that never runs ---- */

enum {
    COLUMNS = 2,
    GAP = 8,
    LINE_HEIGHT = 18,
    SMALLEST_SHOT = 96,
    LARGEST_SHOT = 660, /* a larger screen is cropped */
    MAX_PNG_BYTES = 16 << 20,

    BACKGROUND = 0x20242C,
    TEXT = 0xE8ECF4,
    QUIET_TEXT = 0x8E98AA,
    TOP_LEFT = MIDP_GRAPHICS_TOP | MIDP_GRAPHICS_LEFT,
};

typedef struct {
    const Survey *survey;
    const Row *rows;
    int32_t count;
    MidpPhone *phone;
    MidpGraphics *g;
    MidpImage *shots[GAMES_ON_A_SHEET][SHOT_COUNT]; /* NULL where a run left none */
    int32_t shot_width, shot_height;
} Sheet;

static MidpImage *load_shot(const Sheet *sheet, const Row *row, int run)
{
    Path path = path_of_run(sheet->survey, row, run, "png");
    size_t size = 0;
    char *bytes = access(path.text, F_OK) == 0
                      ? midp_file_read(PROGRAM, path.text, MAX_PNG_BYTES, &size)
                      : NULL;
    MidpImage *image = NULL;
    MidpStatus status = midp_image_create_image_from_bytes(sheet->phone, (int8_t *)bytes,
                                                           (int32_t)size, 0, (int32_t)size, &image);
    free(bytes);
    return status == MIDP_OK ? image : NULL;
}

static void make_room(int32_t *room, int32_t wanted)
{
    if (wanted > *room)
        *room = wanted < LARGEST_SHOT ? wanted : LARGEST_SHOT;
}

static void load_shots(Sheet *sheet)
{
    for (int32_t index = 0; index < sheet->count; index++) {
        for (int run = 0; run < SHOT_COUNT; run++) {
            MidpImage *shot = sheet->shots[index][run] = load_shot(sheet, &sheet->rows[index], run);
            make_room(&sheet->shot_width, shot ? midp_image_get_width(shot) : SMALLEST_SHOT);
            make_room(&sheet->shot_height, shot ? midp_image_get_height(shot) : SMALLEST_SHOT);
        }
    }
}

static int32_t cell_width(const Sheet *sheet)
{
    return SHOT_COUNT * (sheet->shot_width + GAP) + 2 * GAP;
}

static int32_t cell_height(const Sheet *sheet)
{
    return sheet->shot_height + 2 * LINE_HEIGHT + GAP;
}

static MidpStatus draw_game(const Sheet *sheet, int32_t index)
{
    MidpGraphics *g = sheet->g;
    const Row *row = &sheet->rows[index];
    int32_t x = index % COLUMNS * cell_width(sheet) + GAP;
    int32_t y = index / COLUMNS * cell_height(sheet) + GAP;
    midp_graphics_set_clip(g, x, y, cell_width(sheet) - 2 * GAP, LINE_HEIGHT);
    midp_graphics_set_color(g, TEXT);
    MidpFormatted title = midp_format("%s: %s %s", row->name, status_name(row->status),
                                      percentage(coverage_of(row)).text);
    MIDP_TRY(midp_graphics_draw_string(g, title.text, x, y, TOP_LEFT));
    midp_graphics_set_color(g, QUIET_TEXT);
    for (int run = 0; run < SHOT_COUNT; run++, x += sheet->shot_width + GAP) {
        if (!sheet->shots[index][run])
            continue;
        int64_t tenths = row->shot_times[run] / 100;
        MidpFormatted label = midp_format("%" PRId64 ".%" PRId64 " s", tenths / 10, tenths % 10);
        midp_graphics_set_clip(g, x, y, sheet->shot_width, sheet->shot_height + 2 * LINE_HEIGHT);
        MIDP_TRY(midp_graphics_draw_string(g, label.text, x, y + LINE_HEIGHT, TOP_LEFT));
        MIDP_TRY(midp_graphics_draw_image(g, sheet->shots[index][run], x, y + 2 * LINE_HEIGHT,
                                          TOP_LEFT));
    }
    return MIDP_OK;
}

static MidpStatus draw_sheet(Sheet *sheet, MidpImage **page)
{
    static const MidpMidletDescriptor never_run = {.name = "Contact sheet"};
    MIDP_TRY(midp_phone_open(&(MidpPhoneSettings){.midlet = &never_run}, &sheet->phone));
    load_shots(sheet);
    int32_t width = COLUMNS * cell_width(sheet);
    int32_t height = (sheet->count + COLUMNS - 1) / COLUMNS * cell_height(sheet) + GAP;
    MIDP_TRY(midp_image_create_image_with_size(sheet->phone, width, height, page));
    MIDP_TRY(midp_image_get_graphics(*page, &sheet->g));
    midp_graphics_set_color(sheet->g, BACKGROUND);
    midp_graphics_fill_rect(sheet->g, 0, 0, width, height);
    for (int32_t index = 0; index < sheet->count; index++)
        MIDP_TRY(draw_game(sheet, index));
    return MIDP_OK;
}

static bool write_sheet(Sheet *sheet, const char *path)
{
    MidpImage *page = NULL;
    MidpStatus status = draw_sheet(sheet, &page);
    if (status != MIDP_OK)
        midp_complain(PROGRAM, "%s: cannot be drawn: %s", path, midp_status_name(status));
    bool good =
        status == MIDP_OK && midp_whole_file_write_png(PROGRAM, path, midp_inspect_image(page));
    midp_phone_close(sheet->phone);
    return good;
}

static bool sheets_write(const Survey *survey)
{
    size_t number = 1;
    for (size_t first = 0; first < survey->count; first += GAMES_ON_A_SHEET) {
        size_t left = survey->count - first;
        Sheet sheet = {.survey = survey,
                       .rows = survey->rows + first,
                       .count = left < GAMES_ON_A_SHEET ? (int32_t)left : GAMES_ON_A_SHEET};
        if (!write_sheet(&sheet, path_of_sheet(survey, number++).text))
            return false;
    }
    while (remove(path_of_sheet(survey, number).text) == 0) /* those of a longer survey */
        number++;
    return true;
}

bool report_write(Survey *survey)
{
    bool good = midp_whole_file_print(PROGRAM, path_of_table(survey).text, print_table, survey) &&
                sheets_write(survey);
    print_statuses(survey);
    print_coverage(survey);
    return good;
}
