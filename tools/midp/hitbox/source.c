/* Writing the C, and saying how well the boxes fit. */
#include "hitbox.h"

#include "host/files.h"

#include <string.h>

enum { BOXES_PER_LINE = 4, WORD_BITS = 32 };

/* In a comment, a star could end it, and a question mark or a backslash could join two lines. */
static void print_file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    for (const char *next = slash ? slash + 1 : path; *next; next++) {
        unsigned char byte = (unsigned char)*next;
        if (byte >= ' ' && byte <= '~' && !strchr("*?\\", byte))
            putchar(byte);
        else
            printf("\\x%02x", byte);
    }
}

static const char *plural(int32_t count, const char *ending)
{
    return count == 1 ? "" : ending;
}

/* Rounded down, so that 100 means exact. */
static int percent(int64_t part, int64_t whole)
{
    return whole ? (int)(100 * part / whole) : 100;
}

/* ---- Boxes ---- */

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
        Area box = cover->boxes[index];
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

/* ---- Masks ---- */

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

void source_print(const Request *request, const Sheet *sheet)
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

/* ---- The summary ---- */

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

void source_print_summary(const Request *request, const Sheet *sheet)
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
