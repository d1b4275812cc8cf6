/* The world font: the scripts other than Latin and Cyrillic. Each glyph set has two files in
 * glyphs/: WIDTHxHEIGHT.bin for letters in its own style, and cjkHEIGHT.bin for full-width
 * characters. tools/dev/scripts/world_font.py writes them.
 *
 * A file begins with 257 offsets of 32 bits, between which lie the pages. A page is empty, or a
 * zlib stream of 16-bit words: for each of 256 characters its width, 0 if it is absent, and its
 * rows. */
#include "graphics/graphics.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

extern const MidpResource midp_world_font_files[];

enum { PAGE_COUNT = 256, PAGE_LENGTH = 256, SIZE_COUNT = 3 };

typedef enum { FULL_WIDTH, NARROW, KIND_COUNT } Kind;

typedef struct MidpWorldFont {
    MidpObject object;
    uint16_t *pages[SIZE_COUNT][KIND_COUNT][PAGE_COUNT];
    bool has_told_of_missing;
} MidpWorldFont;

/* ---- Pages ---- */

static void free_pages(void *object)
{
    MidpWorldFont *world_font = object;
    for (int32_t size = 0; size < SIZE_COUNT; size++)
        for (Kind kind = 0; kind < KIND_COUNT; kind++)
            for (int32_t number = 0; number < PAGE_COUNT; number++)
                free(world_font->pages[size][kind][number]);
}

/* This, unpack_page and find_entry return NULL if there is no memory. */
static MidpWorldFont *open_world_font(const MidpFont *font)
{
    static const MidpClass type = {.size = sizeof(MidpWorldFont), .free = free_pages};
    MidpPhone *phone = font->object.phone;
    if (font->world_font)
        return font->world_font;
    MidpWorldFont *world_font = midp_object_new(phone, &type);
    for (int32_t index = 0; index < MIDP_FONT_COUNT; index++)
        phone->fonts[index].world_font = world_font;
    return world_font;
}

static const uint8_t *find_file(const MidpGlyphSet *set, Kind kind)
{
    char name[32];
    if (kind == FULL_WIDTH)
        snprintf(name, sizeof name, "cjk%d.bin", set->cjk.height);
    else
        snprintf(name, sizeof name, "%dx%d.bin", set->width, set->height);
    const MidpResource *file = midp_world_font_files;
    while (strcmp(file->name, name) != 0)
        file++;
    return file->bytes;
}

static size_t words_in_entry(const MidpGlyphSet *set, Kind kind)
{
    return 1 + (size_t)(kind == FULL_WIDTH ? set->cjk.height : set->height);
}

static uint16_t *unpack_page(const MidpGlyphSet *set, Kind kind, size_t number)
{
    const uint8_t *file = find_file(set, kind);
    uint32_t bounds[2];
    memcpy(bounds, file + number * sizeof *bounds, sizeof bounds);

    uLongf size = PAGE_LENGTH * words_in_entry(set, kind) * sizeof(uint16_t);
    void *page = calloc(1, size);
    if (!page || bounds[0] == bounds[1] ||
        uncompress(page, &size, file + bounds[0], bounds[1] - bounds[0]) == Z_OK)
        return page;
    free(page);
    return NULL;
}

static const uint16_t *find_entry(const MidpFont *font, Kind kind, uint16_t character)
{
    MidpWorldFont *world_font = open_world_font(font);
    if (!world_font)
        return NULL;
    size_t number = character / PAGE_LENGTH, size = (size_t)font->size / MIDP_FONT_SIZE_SMALL;
    uint16_t **page = &world_font->pages[size][kind][number];
    if (!*page)
        *page = unpack_page(font->glyphs, kind, number);
    return *page ? *page + character % PAGE_LENGTH * words_in_entry(font->glyphs, kind) : NULL;
}

/* ---- Glyphs ---- */

/* Joiners, marks of direction, variation selectors, and the byte order mark of a text file. */
static bool is_invisible(uint16_t character)
{
    return (character >= 0x200B && character <= 0x200F) || character == 0x2060 ||
           (character >= 0x202A && character <= 0x202E) ||
           (character >= 0xFE00 && character <= 0xFE0F) || character == 0xFEFF;
}

static void make_narrow(const MidpFont *font, uint16_t character, const uint16_t *entry,
                        MidpGlyph *glyph)
{
    if (!midp_is_combining_mark(character)) {
        midp_glyph_make_from_rows(font->glyphs, font->glyph_style, character, entry + 1, glyph);
        return;
    }
    /* A mark lies over the letter before it, which has the underline. */
    MidpGlyphStyle style = {font->style & ~MIDP_FONT_STYLE_UNDERLINED, .is_monospace = true};
    midp_glyph_make_from_rows(font->glyphs, style, character, entry + 1, glyph);
    glyph->left = -glyph->width;
    glyph->advance = 0;
}

static uint32_t stretch(uint32_t bits, int32_t scale)
{
    uint32_t stretched = 0;
    for (; bits; bits &= bits - 1)
        stretched |= ((1U << scale) - 1) << scale * __builtin_ctz(bits);
    return stretched;
}

/* Full-width glyphs keep their width in every face, so that they line up in columns. */
static void make_full_width(const MidpFont *font, uint16_t character, const uint16_t *entry,
                            MidpGlyph *glyph)
{
    const MidpGlyphSet *set = font->glyphs;
    int32_t scale = set->cjk.scale, height = set->cjk.height * scale;
    *glyph = (MidpGlyph){.width = entry[0] * scale,
                         .height = (int32_t)midp_max(set->height, set->cjk.top + height)};
    for (int32_t row = 0; row < height; row++)
        glyph->rows[set->cjk.top + row] = stretch(entry[1 + row / scale], scale);
    midp_glyph_apply_style(set, (MidpGlyphStyle){font->style, .is_monospace = true}, character,
                           glyph);
}

bool midp_world_font_make_glyph(const MidpFont *font, uint16_t character, MidpGlyph *glyph)
{
    MidpPhone *phone = font->object.phone;
    if (!phone->model->has_world_font)
        return false;
    if (is_invisible(character)) {
        *glyph = (MidpGlyph){0};
        return true;
    }
    for (Kind kind = 0; kind < KIND_COUNT; kind++) {
        const uint16_t *entry = find_entry(font, kind, character);
        if (!entry) {
            midp_report(phone, "OutOfMemoryError: there is no memory to unpack the font");
            return false;
        }
        if (entry[0] > 0) {
            (kind == FULL_WIDTH ? make_full_width : make_narrow)(font, character, entry, glyph);
            return true;
        }
    }
    return false;
}

void midp_world_font_tell_of_missing(const MidpFont *font, uint16_t character)
{
    const MidpHost *host = &font->object.phone->host;
    if (!font->world_font || font->world_font->has_told_of_missing || !host->notice)
        return;
    font->world_font->has_told_of_missing = true;
    char message[128];
    snprintf(message, sizeof message,
             "the fonts have no glyph for U+%04X, so it and any others are drawn as boxes",
             character);
    host->notice(host->context, message);
}
