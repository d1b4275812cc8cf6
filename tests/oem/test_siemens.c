/* Siemens' melodies, bitmaps and tiles. */
#include "oem/audio.h"
#include "oem/drawing.h"

#include <midp/siemens.h>

/* ---- Melodies ---- */

enum { A0 = 9, C1 = 12, A4 = MIDP_MELODY_COMPOSER_TONE_A4 };
enum { PAUSE = MIDP_MELODY_COMPOSER_TONE_PAUSE, STOP = MIDP_MELODY_COMPOSER_TONE_STOP };
enum { QUARTER = 2, EIGHTH = 3, DOTTED_EIGHTH = 10 };

TEST(a_melody_plays_its_notes_up_to_the_stop)
{
    static const int32_t notes[] = {A0, QUARTER, PAUSE, EIGHTH, C1, DOTTED_EIGHTH,
                                    A4, EIGHTH,  STOP,  0,      A0, QUARTER};
    Rig *rig = rig_open((Scenario){0});
    MidpMelody *melody;
    ASSERT_OK(midp_melody_new(rig->phone, notes, COUNT(notes), 125, &melody));
    midp_melody_play(melody);
    ASSERT_BEEPS(rig->phone, 2000, {0, 440, 440}, {720, 330, 523}, {1080, 220, 7040});
    rig_run(rig, 100);
    midp_melody_stop(rig->phone);
    ASSERT_BEEPS(rig->phone, 2000, {0, 100, 440});
}

enum { REPEAT = 59, REPEV = 61, REPON, MARK = 64, REPEAT_MARK, REPEV_MARK, REPON_MARK };

/* Each is of A, a mark, C, a repeat with the number 1, and the highest note. */
static const struct {
    int32_t timing_model, repeat;
    int32_t frequencies[6];
} repeats[] = {
    {0, REPEAT, {440, 523, 440, 523}},
    {0, REPON, {440, 523, 440, 523, 7040}},
    {0, REPEV, {440, 523, 440, 523, 440, 523}},
    {0, REPEAT_MARK, {440, 523, 523}},
    {0, REPON_MARK, {440, 523, 523, 7040}},
    {0, REPEV_MARK, {440, 523, 523, 523, 523, 523}},
    {1, REPEV, {440, 523, 7040}},
    {1, REPEAT_MARK, {440, 523, 7040}},
};

TEST_EACH(a_melody_follows_its_repeats, repeats)
{
    int32_t notes[] = {A0, EIGHTH, MARK, 0, C1, EIGHTH, repeats[_i].repeat, 1, A4, EIGHTH};
    Rig *rig = rig_open((Scenario){.timing_model = repeats[_i].timing_model});
    MidpMelody *melody;
    ASSERT_OK(midp_melody_new(rig->phone, notes, COUNT(notes), 125, &melody));
    midp_melody_play(melody);
    Beep beeps[7] = {{0}};
    for (int32_t index = 0; index < 6; index++)
        beeps[index] = (Beep){240 * index, 220, repeats[_i].frequencies[index]};
    assert_beeps(rig->phone, 6 * 240, beeps);
}

TEST(repeats_cannot_unfold_without_measure)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpMelody *melody;
    ASSERT_OK(midp_melody_new(phone, (int32_t[]){REPON, INT32_MAX, REPEV, 0}, 4, 60, &melody));
    ASSERT_THROWS(midp_melody_new(phone, (int32_t[]){A0, 0, REPON, INT32_MAX}, 4, 60, &melody),
                  ILLEGAL_ARGUMENT);
}

TEST(a_melody_needs_notes_known_lengths_and_a_tempo)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpMelody *melody;
    ASSERT_THROWS(midp_melody_new(phone, NULL, 0, 60, &melody), NULL_POINTER);
    ASSERT_THROWS(midp_melody_new(phone, (int32_t[]){A0, 14}, 2, 60, &melody), ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_melody_new(phone, (int32_t[]){A0, 0}, 2, 0, &melody), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_melody_new(phone, (int32_t[]){INT32_MAX, 0, -1, 0, A0}, 5, 60, &melody));
    midp_melody_play(melody);
    ASSERT_SILENCE(phone, 100);
}

/* ---- Bitmaps ---- */

TEST(the_rows_of_a_bitmap_fill_whole_bytes)
{
    Drawing drawing = drawing_open(5, 1);
    static const int8_t bits[] = {0x1B, 0x40, 0x60, -128};
    MidpImage *image;
    ASSERT_OK(midp_siemens_image_create_image_from_bitmap(drawing.phone, bits, 4, 9, 2, &image));
    ASSERT_PICTURE(image, "...##.##. .##.....#");
    ck_assert(!midp_image_is_mutable(image));
    ASSERT_OK(midp_siemens_image_create_transparent_image_from_bitmap(drawing.phone, bits, 4, 5, 2,
                                                                      &image));
    ASSERT_PICTURE(image, "_.##. .#__#");
    ASSERT_OK(midp_graphics_draw_image(drawing.g, image, 0, 0, 0));
    ASSERT_PICTURE(drawing.image, "..##.");
}

TEST(a_bitmap_needs_a_size_and_enough_bytes)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    static const int8_t bits[3];
    MidpImage *image;
    ASSERT_THROWS(midp_siemens_image_create_image_from_bitmap(phone, NULL, 0, 8, 1, &image),
                  NULL_POINTER);
    ASSERT_THROWS(midp_siemens_image_create_image_from_bitmap(phone, bits, 3, -9, -9, &image),
                  ILLEGAL_ARGUMENT);
    ASSERT_THROWS(midp_siemens_image_create_image_from_bitmap(phone, bits, 3, 9, 2, &image),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_THROWS(midp_siemens_image_create_transparent_image_from_bitmap(phone, bits, 3, INT32_MAX,
                                                                          INT32_MAX, &image),
                  ARRAY_INDEX_OUT_OF_BOUNDS);
}

TEST(an_image_is_mirrored_in_place)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpImage *image = image_of(phone, "rgb cmy #._");
    ASSERT_OK(midp_siemens_image_mirror_image_horizontally(phone, image));
    ASSERT_PICTURE(image, "bgr ymc _.#");
    ASSERT_OK(midp_siemens_image_mirror_image_vertically(phone, image));
    ASSERT_PICTURE(image, "_.# ymc bgr");
    ASSERT_THROWS(midp_siemens_image_mirror_image_horizontally(phone, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_siemens_image_mirror_image_vertically(phone, NULL), NULL_POINTER);
}

TEST(mirroring_a_copy_leaves_the_original_alone)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpImage *original, *copy;
    ASSERT_OK(midp_image_create_image_from_image(phone, image_of(phone, "rgb"), &original));
    ASSERT_OK(midp_image_create_image_from_image(phone, original, &copy));
    ASSERT_OK(midp_siemens_image_mirror_image_horizontally(phone, copy));
    ASSERT_PICTURE(copy, "bgr");
    ASSERT_PICTURE(original, "rgb");
}

/* ---- ExtendedImage ---- */

static MidpStatus blit_for_ever(Rig *rig)
{
    MidpExtendedImage *extended;
    MidpImage *image = image_of(rig->phone, "rrrrrrrb");
    ASSERT_THROWS(midp_extended_image_new(rig->phone, image_of(rig->phone, "rgb"), &extended),
                  ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_extended_image_new(rig->phone, image, &extended));
    ck_assert_ptr_eq(midp_extended_image_get_image(extended), image);
    MIDP_TRY(midp_thread_sleep(rig->phone, 100));
    for (;;) {
        midp_extended_image_blit_to_screen(extended, -6, 1);
        MIDP_TRY(midp_thread_sleep(rig->phone, 1));
    }
}

TEST(a_blit_makes_frames_at_the_phones_speed_without_paint)
{
    Rig *rig = rig_open((Scenario){.shown = true, .notes = NOTE_PAINT, .threads = {blit_for_ever}});
    rig_run(rig, 200);
    int64_t frames = midp_inspect_frame_count(rig->phone);
    ASSERT_LOG(rig, 600, "0 paint");
    ck_assert_int_eq(midp_inspect_frame_count(rig->phone) - frames, 15); /* 27 ms each */
    ck_assert_uint_eq(rig_screen_color(rig, 0, 1), 0xFF0000);
    ck_assert_uint_eq(rig_screen_color(rig, 1, 1), 0x0000FF);
    ck_assert_uint_eq(rig_screen_color(rig, 1, 0), 0xFFFFFF);
}

/* ---- Tiles ---- */

#define TWICE(row) row " " row
#define EIGHT(row) TWICE(TWICE(TWICE(row)))
#define TILES EIGHT("rrrrgggg") " " EIGHT("bbbbbbbb")
#define MASK EIGHT("########") " " EIGHT("##....##")

static MidpTiledBackground *add_layer(Drawing drawing, MidpGraphicObjectManager *manager,
                                      const int8_t *map, int32_t columns, int32_t rows)
{
    MidpTiledBackground *layer;
    ASSERT_OK(midp_tiled_background_new(drawing.phone, image_of(drawing.phone, TILES),
                                        image_of(drawing.phone, MASK), map, columns * rows, columns,
                                        rows, &layer));
    ASSERT_OK(midp_graphic_object_manager_add_object(manager, layer));
    midp_release(layer);
    return layer;
}

static const struct {
    int32_t map_x, map_y, x, y;
    const char *picture;
} views[] = {
    {0, 0, 0, 0, "rrrrggggbbyyyybbyyyy rrrrggggbbyyyybbyyyy"},
    {6, 7, 0, 0, "ggbbyyyybbyyyyyyyyrr ..########rrrrgggg.."},
    {-2, -1, 0, 0, "gg........########rr yyrrrrggggbbyyyybbyy"},
    {0, 0, 3, 1, "yyyyyyyyyyyyyyyyyyyy yyyrrrrggggbbyyyybby"},
    {INT32_MAX, INT32_MIN, INT32_MIN, 0, "byyyyyyyyrrrrggggbby byyyyyyyyrrrrggggbby"},
};

TEST_EACH(a_map_repeats_from_its_position_through_its_mask, views)
{
    Drawing drawing = drawing_open(20, 2);
    midp_graphics_set_color(drawing.g, 0xFFFF00);
    midp_graphics_fill_rect(drawing.g, 0, 0, 20, 2);
    MidpGraphicObjectManager *manager;
    ASSERT_OK(midp_graphic_object_manager_new(drawing.phone, &manager));
    MidpTiledBackground *layer = add_layer(drawing, manager, (int8_t[]){3, 4, 0, 1, 2, 3}, 3, 2);
    midp_tiled_background_set_position_in_map(layer, views[_i].map_x, views[_i].map_y);
    ASSERT_OK(midp_graphic_object_manager_paint(manager, drawing.image, views[_i].x, views[_i].y));
    ASSERT_PICTURE(drawing.image, views[_i].picture);
}

TEST(layers_are_painted_in_order_unless_they_are_hidden)
{
    Drawing drawing = drawing_open(8, 1);
    MidpGraphicObjectManager *manager;
    ASSERT_OK(midp_graphic_object_manager_new(drawing.phone, &manager));
    add_layer(drawing, manager, (int8_t[]){3}, 1, 1);
    MidpTiledBackground *front = add_layer(drawing, manager, (int8_t[]){4}, 1, 1);
    ASSERT_OK(midp_graphic_object_manager_paint(manager, drawing.image, 0, 0));
    ASSERT_PICTURE(drawing.image, "bbrrggbb");
    midp_graphic_object_set_visible(front, false);
    ASSERT_OK(midp_graphic_object_manager_paint(manager, drawing.image, 0, 0));
    ASSERT_PICTURE(drawing.image, "rrrrgggg");

    for (int count = 2; count < MIDP_GRAPHIC_OBJECT_MANAGER_CAPACITY; count++)
        ASSERT_OK(midp_graphic_object_manager_add_object(manager, front));
    ck_assert_int_eq(midp_graphic_object_manager_add_object(manager, front),
                     MIDP_OUT_OF_MEMORY_ERROR);
    ASSERT_THROWS(midp_graphic_object_manager_add_object(manager, NULL), NULL_POINTER);
    ASSERT_THROWS(midp_graphic_object_manager_paint_extended(manager, NULL, 0, 0), NULL_POINTER);
    ASSERT_THROWS(midp_graphic_object_manager_paint(manager, image_of(drawing.phone, "_"), 0, 0),
                  ILLEGAL_ARGUMENT);
}

static const struct {
    const char *tiles, *mask;
    int8_t tile;
    int32_t columns, rows;
} faults[] = {
    {EIGHT("rgb"), NULL, 0, 1, 1},
    {EIGHT("rrrr____"), NULL, 0, 1, 1},
    {TILES, EIGHT("########"), 0, 1, 1},
    {TILES, NULL, 5, 1, 1},
    {TILES, NULL, -1, 1, 1},
    {"rrrrrrrr", NULL, 3, 1, 1},
    {TILES, NULL, 0, 0, 1},
    {TILES, NULL, 0, 2, 1},
    {TILES, NULL, 0, 65536, 65536},
};

TEST_EACH(bad_tiles_masks_and_maps_are_refused, faults)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpImage *mask = faults[_i].mask ? image_of(phone, faults[_i].mask) : NULL;
    MidpTiledBackground *layer;
    ASSERT_THROWS(midp_tiled_background_new(phone, image_of(phone, faults[_i].tiles), mask,
                                            &faults[_i].tile, 1, faults[_i].columns,
                                            faults[_i].rows, &layer),
                  ILLEGAL_ARGUMENT);
}
