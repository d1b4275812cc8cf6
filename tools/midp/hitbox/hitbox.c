/* `midp hitbox`: turns a sprite sheet into collision shapes in C, and can draw a preview of them. A
 * function that fails has printed one line that says why. */
#include "../commands.h"
#include "cover.h"

#include "graphics/graphics.h"
#include "host/util/arguments.h"
#include "host/util/files.h"
#include "host/util/overwrite.h"
#include "host/util/values.h"

#include <errno.h>
#include <midp/device.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PROGRAM "midp hitbox"

enum { MAX_NAME_LENGTH = 48, MAX_FRAMES = 65536 };

typedef struct {
    const char *path, *preview_path;
    char name[MAX_NAME_LENGTH + 1];    /* a C identifier */
    int32_t frame_width, frame_height; /* 0 for the whole picture */
    int64_t frame_limit;               /* 0 for every frame */
    int32_t box_limit;
    bool wants_masks;
} Request;

typedef struct {
    MidpPng picture;
    uint8_t *opaque; /* 1 or 0 for each of its pixels */
    int32_t frame_width, frame_height, columns, frame_count;
    Cover *covers; /* one for each frame */
} Sheet;

static const char *plural(int32_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

/* Rounded down, so that 100 means exact. */
static int percent(int64_t part, int64_t whole)
{
    return whole ? (int)(100 * part / whole) : 100;
}

/* ---- Reading the picture, and cutting it into frames ---- */

enum { MAX_FILE_SIZE = 128 << 20, LEAST_OPAQUE_ALPHA = 128 };

static bool read_picture(const char *path, MidpPng *picture)
{
    size_t size;
    char *bytes = midp_file_read(PROGRAM, path, MAX_FILE_SIZE, &size);
    if (!bytes)
        return false;
    bool decoded = midp_png_decode((const uint8_t *)bytes, size, picture);
    free(bytes);
    if (!decoded)
        midp_complain(PROGRAM, "%s: %s", path, picture->error);
    return decoded;
}

static bool lay_out(const Request *request, Sheet *sheet)
{
    int32_t width = sheet->picture.width, height = sheet->picture.height;
    sheet->frame_width = request->frame_width ? request->frame_width : width;
    sheet->frame_height = request->frame_height ? request->frame_height : height;
    sheet->columns = width / sheet->frame_width;
    int32_t available = sheet->columns * (height / sheet->frame_height);
    sheet->frame_count = request->frame_limit ? (int32_t)request->frame_limit : available;

    if (available == 0)
        midp_complain(PROGRAM, "%s: a frame of %dx%d does not fit in this picture of %dx%d",
                      request->path, sheet->frame_width, sheet->frame_height, width, height);
    else if (sheet->frame_count > available)
        midp_complain(PROGRAM, "%s: --count is %d, but it has only %d of %dx%d", request->path,
                      sheet->frame_count, available, sheet->frame_width, sheet->frame_height);
    else if (sheet->frame_count > MAX_FRAMES)
        midp_complain(PROGRAM, "%s: %d frames are more than the limit of %d; is --frame right?",
                      request->path, available, MAX_FRAMES);
    else
        return true;
    return false;
}

static Frame sheet_frame(const Sheet *sheet, int32_t index)
{
    int32_t x = index % sheet->columns * sheet->frame_width;
    int32_t y = index / sheet->columns * sheet->frame_height;
    return (Frame){sheet->opaque + y * sheet->picture.width + x, sheet->frame_width,
                   sheet->frame_height, sheet->picture.width};
}

/* Reads the picture, and covers each frame. Free the sheet even after a failure. */
static bool sheet_load(const Request *request, Sheet *sheet)
{
    *sheet = (Sheet){.opaque = NULL};
    if (!read_picture(request->path, &sheet->picture) || !lay_out(request, sheet))
        return false;

    size_t pixels = (size_t)sheet->picture.width * (size_t)sheet->picture.height;
    sheet->opaque = malloc(pixels);
    sheet->covers = calloc((size_t)sheet->frame_count, sizeof(Cover));
    Workspace *workspace = workspace_new(sheet->frame_width, sheet->frame_height);
    bool has_memory = sheet->opaque && sheet->covers && workspace;
    if (has_memory) {
        for (size_t index = 0; index < pixels; index++)
            sheet->opaque[index] = sheet->picture.rgba[4 * index + 3] >= LEAST_OPAQUE_ALPHA;
        for (int32_t index = 0; index < sheet->frame_count; index++)
            sheet->covers[index] =
                cover_find(workspace, sheet_frame(sheet, index), request->box_limit);
    } else {
        midp_complain(PROGRAM, "%s: out of memory", request->path);
    }
    workspace_free(workspace);
    return has_memory;
}

static void sheet_free(Sheet *sheet)
{
    free(sheet->picture.rgba);
    free(sheet->opaque);
    free(sheet->covers);
}

/* ---- The C source, on standard output ---- */

enum { BOXES_PER_LINE = 4, WORD_BITS = 32 };

/* In a comment, a star could end it, and a question mark or a backslash could join two lines. */
static void print_file_name(const char *path)
{
    for (const char *next = midp_path_last_part(path); *next; next++) {
        unsigned char byte = (unsigned char)*next;
        if (byte >= ' ' && byte <= '~' && !strchr("*?\\", byte))
            putchar(byte);
        else
            printf("\\x%02x", byte);
    }
}

static void print_shape(const Sheet *sheet, int32_t frame)
{
    const Cover *cover = &sheet->covers[frame];
    if (cover->count == 0)
        printf("    /* %d: empty */\n", frame);
    else
        printf("    /* %d: %d opaque and %d clear, a fit of %d%%; the margins alone fit %d%% */\n",
               frame, cover->opaque, cover->covered - cover->opaque,
               percent(cover->opaque, cover->covered),
               percent(cover->opaque, area_size(cover->bounds)));

    printf("    {.margins = {%d, %d, %d, %d}", cover->bounds.left, cover->bounds.top,
           sheet->frame_width - cover->bounds.right, sheet->frame_height - cover->bounds.bottom);
    for (int32_t index = 0; index < cover->count; index++) {
        MidpArea box = cover->boxes[index];
        if (index == 0)
            printf(",\n     ACTOR_BOXES(");
        else
            printf(index % BOXES_PER_LINE ? ", " : ",\n                 ");
        printf("{%d, %d, %d, %d}", box.left, box.top, box.right - box.left, box.bottom - box.top);
    }
    puts(cover->count ? ")}," : "},");
}

static void print_shapes(const Request *request, const Sheet *sheet)
{
    printf("#include <actor/actor.h>\n\nconst ActorShape %s_shapes[%d] = {\n", request->name,
           sheet->frame_count);
    for (int32_t frame = 0; frame < sheet->frame_count; frame++)
        print_shape(sheet, frame);
    puts("};");
}

/* A row that is narrow enough has its picture beside it. */
static void print_mask_row(const uint8_t *opaque, int32_t width)
{
    printf("       ");
    for (int32_t start = 0; start < width; start += WORD_BITS) {
        uint32_t word = 0;
        for (int32_t x = start; x < start + WORD_BITS; x++)
            word = word << 1 | (x < width && opaque[x]);
        printf(" 0x%08lX,", (unsigned long)word);
    }
    if (width <= 2 * WORD_BITS) {
        printf(" /* ");
        for (int32_t x = 0; x < width; x++)
            putchar(opaque[x] ? '#' : '.');
        printf(" */");
    }
    putchar('\n');
}

static void print_masks(const Request *request, const Sheet *sheet)
{
    printf("#include <actor/mask.h>\n\nconst ActorMask %s_masks[%d] = {\n", request->name,
           sheet->frame_count);
    for (int32_t index = 0; index < sheet->frame_count; index++) {
        Frame frame = sheet_frame(sheet, index);
        printf("    /* %d: %d opaque */\n", index, sheet->covers[index].opaque);
        printf("    {.width = %d, .height = %d, .words = (const uint32_t[]){\n", frame.width,
               frame.height);
        for (int32_t y = 0; y < frame.height; y++)
            print_mask_row(frame.opaque + y * frame.stride, frame.width);
        puts("    }},");
    }
    puts("};");
}

static void source_print(const Request *request, const Sheet *sheet)
{
    printf("/* Written by `midp hitbox` from \"");
    print_file_name(request->path);
    printf("\": %d frame%s of %dx%d", sheet->frame_count, plural(sheet->frame_count, "s"),
           sheet->frame_width, sheet->frame_height);
    if (request->wants_masks) {
        puts(". */");
        print_masks(request, sheet);
    } else {
        printf(", with up to %d box%s each.\n"
               " * The fit is the share of the covered pixels that are opaque. */\n",
               request->box_limit, plural(request->box_limit, "es"));
        print_shapes(request, sheet);
    }
}

/* ---- The summary of how well the boxes fit, on standard error ---- */

static void warn_of_likely_mistakes(const Request *request, const Sheet *sheet, int64_t opaque)
{
    int32_t width = sheet->picture.width, height = sheet->picture.height;
    int32_t right = width % sheet->frame_width, bottom = height % sheet->frame_height;
    if (right || bottom)
        midp_complain(PROGRAM,
                      "%s: warning: %dx%d does not divide %dx%d; left out %d column%s at the right "
                      "and %d row%s at the bottom",
                      request->path, sheet->frame_width, sheet->frame_height, width, height, right,
                      plural(right, "s"), bottom, plural(bottom, "s"));
    if (opaque == (int64_t)width * height)
        midp_complain(PROGRAM, "%s: warning: no pixel is transparent", request->path);
}

static void summary_print(const Request *request, const Sheet *sheet)
{
    int64_t opaque = 0, covered = 0, bounded = 0;
    int32_t empty = 0, count = sheet->frame_count;
    for (int32_t index = 0; index < count; index++) {
        const Cover *cover = &sheet->covers[index];
        opaque += cover->opaque;
        covered += cover->covered;
        bounded += area_size(cover->bounds);
        empty += cover->count == 0;
    }
    warn_of_likely_mistakes(request, sheet, opaque);

    char fit[96] = "";
    bool is_best = request->box_limit <= 2 || covered == opaque;
    if (!request->wants_masks && opaque > 0)
        snprintf(fit, sizeof fit, "; the boxes fit %d%% (%s), the margins alone %d%%",
                 percent(opaque, covered), is_best ? "the best possible" : "the best found",
                 percent(opaque, bounded));
    midp_complain(PROGRAM, "%s: %d frame%s, %d empty%s", request->path, count, plural(count, "s"),
                  empty, fit);
}

/* ---- The preview ----
 *
 * The frames are enlarged and set in rows: the figure on a chequered ground, the clear pixels that
 * a box takes in tinted pink, and each box outlined. A mask is shown in black. */

enum { MAX_ZOOM = 8, PAGE_WIDTH = 1280, FRAME_SIDE = 192, GAP = 4 };
enum { GAP_COLOR = 0x404040, LIGHT = 0xFFFFFF, DARK = 0xE4E4E4, WASTE = 0xFFB8D0, MASK = 0x000000 };

typedef struct {
    uint32_t *pixels;
    int32_t width, height, zoom, columns;
} Page;

/* Small frames are enlarged most, and a large sheet not at all. */
static Page plan_page(const Sheet *sheet)
{
    int32_t side = (int32_t)midp_max(sheet->frame_width, sheet->frame_height);
    Page page = {.zoom = midp_clamp((FRAME_SIDE + side - 1) / side, 2, MAX_ZOOM)};
    int64_t pixels = (int64_t)sheet->frame_count * sheet->frame_width * sheet->frame_height;
    while (page.zoom > 1 && pixels * page.zoom * page.zoom > MIDP_IMAGE_MAX_PIXELS)
        page.zoom--;
    int32_t across = sheet->frame_width * page.zoom + GAP;
    int32_t down = sheet->frame_height * page.zoom + GAP;
    page.columns = midp_clamp(PAGE_WIDTH / across, 1, sheet->frame_count);
    while (page.columns < sheet->frame_count &&
           (int64_t)sheet->frame_count / page.columns * down > (int64_t)page.columns * across * 2)
        page.columns++;
    page.width = page.columns * across + GAP;
    page.height = (sheet->frame_count + page.columns - 1) / page.columns * down + GAP;
    return page;
}

static void fill(Page page, MidpArea area, uint32_t color)
{
    midp_pixels_fill(&(MidpSurface){page.pixels, page.width, page.height}, area,
                     MIDP_OPAQUE | color);
}

static void outline(Page page, MidpArea area, uint32_t color)
{
    fill(page, (MidpArea){area.left, area.top, area.right, area.top + 1}, color);
    fill(page, (MidpArea){area.left, area.bottom - 1, area.right, area.bottom}, color);
    fill(page, (MidpArea){area.left, area.top, area.left + 1, area.bottom}, color);
    fill(page, (MidpArea){area.right - 1, area.top, area.right, area.bottom}, color);
}

/* Where a part of a frame lies on the page. */
static MidpArea place(Page page, const Sheet *sheet, int32_t index, MidpArea part)
{
    int32_t x = GAP + index % page.columns * (sheet->frame_width * page.zoom + GAP);
    int32_t y = GAP + index / page.columns * (sheet->frame_height * page.zoom + GAP);
    return (MidpArea){x + part.left * page.zoom, y + part.top * page.zoom,
                      x + part.right * page.zoom, y + part.bottom * page.zoom};
}

static uint32_t ground_color(const Cover *cover, int32_t box_count, int32_t x, int32_t y)
{
    for (int32_t index = 0; index < box_count; index++)
        if (area_has(cover->boxes[index], x, y))
            return WASTE;
    return (x + y) % 2 ? DARK : LIGHT;
}

static uint32_t figure_color(const Sheet *sheet, const uint8_t *opaque)
{
    const uint8_t *rgba = sheet->picture.rgba + 4 * (opaque - sheet->opaque);
    return (uint32_t)(rgba[0] << 16 | rgba[1] << 8 | rgba[2]);
}

static void draw_frame(Page page, const Sheet *sheet, int32_t index, bool as_mask)
{
    static const uint32_t inks[] = {0xFF0000, 0x0060FF, 0x00B000, 0xFF8000, 0xC000FF, 0x00B8B8};
    const Cover *cover = &sheet->covers[index];
    int32_t box_count = as_mask ? 0 : cover->count;
    Frame frame = sheet_frame(sheet, index);
    for (int32_t y = 0; y < frame.height; y++) {
        for (int32_t x = 0; x < frame.width; x++) {
            const uint8_t *opaque = &frame.opaque[y * frame.stride + x];
            uint32_t color = !*opaque  ? ground_color(cover, box_count, x, y)
                             : as_mask ? MASK
                                       : figure_color(sheet, opaque);
            fill(page, place(page, sheet, index, (MidpArea){x, y, x + 1, y + 1}), color);
        }
    }
    for (int32_t box = 0; box < box_count; box++)
        outline(page, place(page, sheet, index, cover->boxes[box]),
                inks[(size_t)box % (sizeof inks / sizeof inks[0])]);
}

static bool preview_write(const Request *request, const Sheet *sheet)
{
    Page page = plan_page(sheet);
    page.pixels = malloc((size_t)page.width * (size_t)page.height * sizeof(uint32_t));
    if (!page.pixels) {
        midp_complain(PROGRAM, "%s: out of memory", request->preview_path);
        return false;
    }
    fill(page, (MidpArea){0, 0, page.width, page.height}, GAP_COLOR);
    for (int32_t index = 0; index < sheet->frame_count; index++)
        draw_frame(page, sheet, index, request->wants_masks);

    MidpPixels pixels = {page.pixels, page.width, page.height, page.width};
    bool written = midp_whole_file_write_png(PROGRAM, request->preview_path, pixels);
    free(page.pixels);
    return written;
}

/* ---- The command line ---- */

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"
#define NAME_CHARACTERS LETTERS "0123456789_"

enum { DEFAULT_BOXES = 3 }; /* the help repeats this and MAX_BOXES */

static bool read_frame(const char *text, Request *request)
{
    if (!text || midp_value_size(text, &request->frame_width, &request->frame_height))
        return true;
    midp_complain(PROGRAM, "--frame %s: expected a size such as 16x24, from 1 to %d each way", text,
                  MIDP_DEVICE_MAX_CANVAS_SIZE);
    return false;
}

static bool read_name(const char *text, Request *request)
{
    size_t length = strspn(text, NAME_CHARACTERS);
    if (strspn(text, LETTERS) == 0 || text[length] || length > MAX_NAME_LENGTH) {
        midp_complain(PROGRAM,
                      "--name %s: expected up to %d letters, digits and underscores, with a letter "
                      "first",
                      text, MAX_NAME_LENGTH);
        return false;
    }
    memcpy(request->name, text, length + 1);
    return true;
}

/* art/big-boss.png gives big_boss, and 2.png gives sheet_2. */
static void name_after_file(Request *request)
{
    const char *file = midp_path_last_part(request->path);
    const char *dot = strrchr(file, '.');
    int length = (int)(dot ? (size_t)(dot - file) : strlen(file));
    snprintf(request->name, sizeof request->name, "%s%.*s", strspn(file, LETTERS) ? "" : "sheet_",
             length, file);
    for (char *character = request->name; *character; character++)
        if (!strchr(NAME_CHARACTERS, *character))
            *character = '_';
}

/* An option may be repeated, and then its last value counts. */
static int take_argument(void *context, const MidpProgramOption *option, const char *value)
{
    Request *request = context;
    if (!option && request->path) {
        midp_complain(PROGRAM, "%s: one sheet at a time", value);
        return MIDP_EXIT_UNUSABLE;
    }
    *(option ? option->value : &request->path) = value;
    return MIDP_PROGRAM_RUN;
}

static bool read_boxes(const char *text, Request *request)
{
    int64_t limit = request->wants_masks ? 1 : DEFAULT_BOXES;
    if (!midp_arguments_number(PROGRAM, "--boxes", text, 1, MAX_BOXES, &limit))
        return false;
    request->box_limit = (int32_t)limit;
    if (text && request->wants_masks)
        midp_complain(PROGRAM, "--mask prints no boxes, so it cannot go with --boxes");
    return !text || !request->wants_masks;
}

static int read_request(int argc, char **argv, Request *request)
{
    const char *frame = NULL, *count = NULL, *boxes = NULL, *mask = NULL, *name = NULL;
    const MidpProgramOption options[] = {
        {"--frame", "WxH", "the size of a frame (default: the whole picture)", &frame},
        {"--count", "N", "only the first N frames, counted along the rows", &count},
        {"--boxes", "N", "at most N boxes a frame, from 1 to 16 (default: 3)", &boxes},
        {"--mask", NULL, "print bit masks instead of boxes", &mask},
        {"--name", "NAME", "call the table NAME_shapes or NAME_masks (default: the file's)", &name},
        {"--preview", "FILE.png", "also draw the frames, enlarged, with their boxes or masks",
         &request->preview_path},
        {NULL, NULL, NULL, NULL},
    };
    MidpSyntax syntax = {
        .program = PROGRAM,
        .usage = "SHEET.png",
        .about =
            "Prints C for the Actor library: each frame's margins, and boxes that cover all its\n"
            "opaque pixels (alpha of 128 or more) and as few clear ones as can be found.\n"
            "One box and two are the best possible; more are a heuristic.",
        .options = options,
        .take = take_argument,
        .context = request};
    int status = midp_arguments_read(&syntax, argc, argv, NULL);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!request->path) {
        midp_complain(PROGRAM, "name a PNG file; try midp hitbox --help");
        return MIDP_EXIT_UNUSABLE;
    }
    request->wants_masks = mask != NULL;
    name_after_file(request);
    bool is_good =
        read_frame(frame, request) && read_boxes(boxes, request) &&
        midp_arguments_number(PROGRAM, "--count", count, 1, MAX_FRAMES, &request->frame_limit) &&
        (!name || read_name(name, request));
    return is_good ? MIDP_PROGRAM_RUN : MIDP_EXIT_UNUSABLE;
}

static bool is_standard_output(const char *path)
{
    return path && midp_standard_stream_at(path) == stdout;
}

static bool may_write(const Request *request)
{
    const MidpFileUse files[] = {{"the sheet", request->path, NULL},
                                 {"--preview", request->preview_path, &midp_png_kind}};
    if (is_standard_output(request->path))
        midp_complain(PROGRAM, "%s: the sheet is also standard output", request->path);
    else if (is_standard_output(request->preview_path))
        midp_complain(PROGRAM, "%s: the preview is also standard output", request->preview_path);
    else
        return midp_overwrite_check(PROGRAM, files, sizeof files / sizeof files[0]);
    return false;
}

/* The preview goes first, so that its failure leaves no C behind. */
static bool write_results(const Request *request, const Sheet *sheet)
{
    if (request->preview_path && !preview_write(request, sheet))
        return false;
    source_print(request, sheet);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        midp_complain(PROGRAM, "standard output: cannot write: %s", strerror(errno));
        return false;
    }
    summary_print(request, sheet);
    return true;
}

int hitbox_command(int argc, char **argv)
{
    Request request = {.path = NULL};
    int status = read_request(argc, argv, &request);
    if (status != MIDP_PROGRAM_RUN)
        return status;
    if (!may_write(&request))
        return MIDP_EXIT_UNUSABLE;

    Sheet sheet;
    bool done = sheet_load(&request, &sheet) && write_results(&request, &sheet);
    sheet_free(&sheet);
    return done ? 0 : MIDP_EXIT_UNUSABLE;
}
