/* The survey's results: a table, and contact sheets of screenshots. */
#include "compat.h"

#include "host/util/files.h"

#include <inttypes.h>
#include <midp/midp.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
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

static const char *verdict_name(Verdict verdict)
{
    static const char *const names[VERDICT_COUNT] = {
        [RAN] = "ran",         [ENDED] = "ended",     [BLANK] = "blank",     [FAILED] = "failed",
        [REFUSED] = "refused", [TIMEOUT] = "timeout", [CRASHED] = "crashed",
    };
    return names[verdict];
}

static Verdict verdict_of(const Survey *survey, const Game *game, const Log *log)
{
    for (int run = 0; run < RUN_COUNT; run++)
        if (game->runs[run].end.signal)
            return game->runs[run].end.signal == SIGALRM ? TIMEOUT : CRASHED;
    int status = game->runs[WHOLE_RUN].end.status;
    if (status == MIDP_EXIT_UNUSABLE)
        return REFUSED;
    if (log->end_time < 0)
        return CRASHED;
    if (status != MIDP_EXIT_OK)
        return FAILED;
    if (strcmp(game->frames, "0") == 0)
        return BLANK;
    return log_ends_early(survey, log) ? ENDED : RAN;
}

static void judge(const Survey *survey, Game *game)
{
    if (!game->has_script) {
        game->verdict = REFUSED;
        snprintf(game->first_error, sizeof game->first_error, "its key script is unusable");
        return;
    }
    Log log = log_read(survey, game, WHOLE_RUN), again = log_read(survey, game, REPEATED_RUN);
    if (log.end_time >= 0)
        snprintf(game->frames, sizeof game->frames, "%.*s",
                 (int)strspn(log.last.text, "0123456789"), log.last.text);
    snprintf(game->device, sizeof game->device, "%.47s", log.device.text);
    game->verdict = verdict_of(survey, game, &log);
    game->repeats = log.end_time >= 0 && strcmp(log.last.text, again.last.text) == 0;
    snprintf(game->first_error, sizeof game->first_error, "%s",
             log.first_failure.text[0] ? log.first_failure.text : log.first_message.text);
}

/* A cell holds no tab or line break, and nothing that a spreadsheet would take for a formula. */
static void write_cell(FILE *file, const char *text, char after)
{
    if (text[0] && strchr("=+-@\"", text[0]))
        fputc('\'', file);
    while (*text) {
        size_t length = strcspn(text, "\t\n");
        midp_file_write_harmless(file, text, length);
        text += length;
        if (*text)
            fprintf(file, "\\u%04x", (unsigned)*text++);
    }
    fputc(after, file);
}

static void print_totals(const Survey *survey)
{
    printf("%zu JARs:", survey->count);
    for (Verdict verdict = 0; verdict < VERDICT_COUNT; verdict++) {
        size_t count = 0;
        for (size_t index = 0; index < survey->count; index++)
            count += survey->games[index].verdict == verdict;
        if (count > 0)
            printf(" %zu %s,", count, verdict_name(verdict));
    }
    size_t repeated = 0;
    for (size_t index = 0; index < survey->count; index++)
        repeated += survey->games[index].repeats;
    printf(" %zu with the same hash twice\n", repeated);
}

static void print_table(FILE *file, void *context)
{
    Survey *survey = context;
    fputs(TABLE_HEADING, file);
    for (Game *game = survey->games; game < survey->games + survey->count; game++) {
        judge(survey, game);
        write_cell(file, game->name, '\t');
        fprintf(file, "%s\t%s\t%s\t%d\t", verdict_name(game->verdict), game->frames,
                !game->frames[0] ? ""
                : game->repeats  ? "yes"
                                 : "no",
                game->quit_count);
        write_cell(file, game->device, '\t');
        write_cell(file, game->first_error, '\n');
    }
    print_totals(survey);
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
    const Game *games;
    int32_t count;
    MidpPhone *phone;
    MidpGraphics *g;
    MidpImage *shots[GAMES_ON_A_SHEET][SHOT_COUNT]; /* NULL where a run left none */
    int32_t shot_width, shot_height;
} Sheet;

static MidpImage *load_shot(const Sheet *sheet, const Game *game, int run)
{
    Path path = path_of_run(sheet->survey, game, run, "png");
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
            MidpImage *shot = sheet->shots[index][run] =
                load_shot(sheet, &sheet->games[index], run);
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
    const Game *game = &sheet->games[index];
    int32_t x = index % COLUMNS * cell_width(sheet) + GAP;
    int32_t y = index / COLUMNS * cell_height(sheet) + GAP;
    midp_graphics_set_clip(g, x, y, cell_width(sheet) - 2 * GAP, LINE_HEIGHT);
    midp_graphics_set_color(g, TEXT);
    MidpFormatted title = midp_format("%s: %s", game->name, verdict_name(game->verdict));
    MIDP_TRY(midp_graphics_draw_string(g, title.text, x, y, TOP_LEFT));
    midp_graphics_set_color(g, QUIET_TEXT);
    for (int run = 0; run < SHOT_COUNT; run++, x += sheet->shot_width + GAP) {
        if (!sheet->shots[index][run])
            continue;
        int64_t tenths = run_duration(sheet->survey, run) / 100;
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
                       .games = survey->games + first,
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
    return midp_whole_file_print(PROGRAM, path_of_table(survey).text, print_table, survey) &&
           sheets_write(survey);
}
