/* Writing the C. */
#include "base/path.h"
#include "hitbox.h"

#include <stdio.h>
#include <string.h>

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
