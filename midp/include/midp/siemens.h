/* From Siemens' com.siemens.mp: Light, Vibrator, Sound, melodies, bitmaps, tiles and files.
 *
 * These are not MIDP, so <midp/midp.h> leaves them out. A JAR finds them only on a Siemens device;
 * a C game may call them on any. */
#ifndef MIDP_SIEMENS_H
#define MIDP_SIEMENS_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

void midp_light_set_light_on(MidpPhone *phone);
void midp_light_set_light_off(MidpPhone *phone);

void midp_vibrator_start_vibrator(MidpPhone *phone);
void midp_vibrator_stop_vibrator(MidpPhone *phone);
/* In milliseconds. */
void midp_vibrator_trigger_vibrator(MidpPhone *phone, int32_t duration);

/* Sound.playTone, which returns at once. A frequency that cannot be heard is a rest. */
MidpStatus midp_siemens_sound_play_tone(MidpPhone *phone, int32_t frequency, int32_t duration);

/* ---- Melodies ---- */

typedef struct MidpMelody MidpMelody;

/* Tones count in semitones from C0. Lengths halve from 1/1 to 1/64, plain and then dotted. */
enum {
    MIDP_MELODY_COMPOSER_TONE_C0 = 0,
    MIDP_MELODY_COMPOSER_TONE_A4 = 57,
    MIDP_MELODY_COMPOSER_TONE_PAUSE = 58,
    MIDP_MELODY_COMPOSER_TONE_STOP = 60,
    MIDP_MELODY_COMPOSER_TONELENGTH_1_1 = 0,
    MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1 = 7,
    MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_64 = 13,
};

/* `new MelodyComposer(notes, bpm).getMelody()`. The notes are pairs of a tone and a length. After
 * a repeat, the second number is how many more times to play. NullPointerException;
 * IllegalArgumentException for an unknown length, a tempo of 0 or less, or more than 65,536 notes.
 */
MidpStatus midp_melody_new(MidpPhone *phone, const int32_t *notes, int32_t notes_length,
                           int32_t beats_per_minute, MidpMelody **melody);
void midp_melody_play(MidpMelody *melody);
void midp_melody_stop(MidpPhone *phone);

/* ---- com.siemens.mp.ui.Image ---- */

/* An immutable image from rows of bits, with the first pixel highest and each row filling whole
 * bytes. In the first, 1 is black. In the second a pixel is two bits: 0 is transparent, 1 white,
 * and 2 and 3 black. NullPointerException; IllegalArgumentException for a size of 0 or less;
 * ArrayIndexOutOfBoundsException for too few bytes. */
MidpStatus midp_siemens_image_create_image_from_bitmap(MidpPhone *phone, const int8_t *bits,
                                                       int32_t bits_length, int32_t width,
                                                       int32_t height, MidpImage **image);
MidpStatus midp_siemens_image_create_transparent_image_from_bitmap(MidpPhone *phone,
                                                                   const int8_t *bits,
                                                                   int32_t bits_length,
                                                                   int32_t width, int32_t height,
                                                                   MidpImage **image);

/* These change even an immutable image: left for right, or top for bottom. NullPointerException. */
MidpStatus midp_siemens_image_mirror_image_horizontally(MidpPhone *phone, MidpImage *image);
MidpStatus midp_siemens_image_mirror_image_vertically(MidpPhone *phone, MidpImage *image);

/* ---- ExtendedImage ---- */

typedef struct MidpExtendedImage MidpExtendedImage;

/* It shares the image's pixels. NullPointerException; IllegalArgumentException unless the width is
 * a multiple of 8. */
MidpStatus midp_extended_image_new(MidpPhone *phone, MidpImage *image,
                                   MidpExtendedImage **extended);
MidpImage *midp_extended_image_get_image(const MidpExtendedImage *extended);

/* Draws it on the Canvas that is shown, if one is, without a call of paint. It makes a frame, and
 * holds a loop to the phone's speed, as a repaint does. */
void midp_extended_image_blit_to_screen(MidpExtendedImage *extended, int32_t x, int32_t y);

/* ---- Tiles ---- */

typedef struct MidpTiledBackground MidpTiledBackground;
/* Its only other kind, Siemens' Sprite, is not here. */
typedef MidpTiledBackground MidpGraphicObject;
typedef struct MidpGraphicObjectManager MidpGraphicObjectManager;

/* `tiles` is a column of tiles of 8 by 8 pixels. `mask` may be NULL, and is white where they are
 * transparent. In the map, 0 is transparent, 1 white, 2 black, and 3 the first of the tiles. All
 * three are copied. NullPointerException; IllegalArgumentException for an image of another size or
 * with transparent pixels, a map that is too short, or a tile that does not exist. */
MidpStatus midp_tiled_background_new(MidpPhone *phone, const MidpImage *tiles,
                                     const MidpImage *mask, const int8_t *map, int32_t map_length,
                                     int32_t columns, int32_t rows,
                                     MidpTiledBackground **background);
/* The pixel of the map that painting begins with. The map repeats in all directions. */
void midp_tiled_background_set_position_in_map(MidpTiledBackground *background, int32_t x,
                                               int32_t y);

/* A new one is visible. */
void midp_graphic_object_set_visible(MidpGraphicObject *object, bool visible);
bool midp_graphic_object_get_visible(const MidpGraphicObject *object);

enum { MIDP_GRAPHIC_OBJECT_MANAGER_CAPACITY = 64 };

MidpStatus midp_graphic_object_manager_new(MidpPhone *phone, MidpGraphicObjectManager **manager);
/* In front of the others. NullPointerException; OutOfMemoryError beyond the capacity. */
MidpStatus midp_graphic_object_manager_add_object(MidpGraphicObjectManager *manager,
                                                  MidpGraphicObject *object);

/* Covers the image from x, y to its right and bottom edges. NullPointerException;
 * IllegalArgumentException for an image with transparent pixels. */
MidpStatus midp_graphic_object_manager_paint(MidpGraphicObjectManager *manager, MidpImage *image,
                                             int32_t x, int32_t y);
MidpStatus midp_graphic_object_manager_paint_extended(MidpGraphicObjectManager *manager,
                                                      MidpExtendedImage *extended, int32_t x,
                                                      int32_t y);

/* ---- com.siemens.mp.io.File ----
 *
 * A game sees only its own files. They are kept with its record stores, and share their room. A
 * path is only a name: letter case does not count, `/` is `\`, and a folder exists while a file's
 * path begins with it. C needs no File object.
 *
 * A path that is NULL gives NullPointerException. One that is empty, too long or has ".." in it
 * gives IllegalArgumentException. IOException comes from a limit, or from a change that cannot be
 * saved. A missing file, or a descriptor that is not open, gives a result of -1. */

#define MIDP_SIEMENS_FILE_STORAGE_DRIVE "a:"

enum {
    MIDP_SIEMENS_FILE_OUTSIDE_STORAGE_PATH = 0,
    MIDP_SIEMENS_FILE_INSIDE_STORAGE_PATH = 1,
    MIDP_SIEMENS_FILE_MAX_PATH = 128, /* characters */
    MIDP_SIEMENS_FILE_MAX_FILES = 256,
    MIDP_SIEMENS_FILE_MAX_SIZE = 256 << 10,
};

/* OUTSIDE if it begins with the drive. */
MidpStatus midp_siemens_file_check_file_name(MidpPhone *phone, const char *name, int32_t *place);

/* These give 1 for success. `copy` replaces its target, but `rename` gives -1 if there is one.
 * `debug_write` adds the text to the end of a file, which it creates if need be. */
MidpStatus midp_siemens_file_exists(MidpPhone *phone, const char *name, int32_t *result);
MidpStatus midp_siemens_file_delete(MidpPhone *phone, const char *name, int32_t *result);
MidpStatus midp_siemens_file_copy(MidpPhone *phone, const char *source, const char *target,
                                  int32_t *result);
MidpStatus midp_siemens_file_rename(MidpPhone *phone, const char *source, const char *target,
                                    int32_t *result);
MidpStatus midp_siemens_file_debug_write(MidpPhone *phone, const char *name, const char *text,
                                         int32_t *result);

int32_t midp_siemens_file_space_available(const MidpPhone *phone);

/* The names are good until a file changes. */
typedef struct {
    const char *names[MIDP_SIEMENS_FILE_MAX_FILES];
    int32_t count;
} MidpSiemensFileList;

/* For these two, "" is the game's own folder. The list has the files that lie directly in the
 * folder, oldest first. */
MidpStatus midp_siemens_file_is_directory(MidpPhone *phone, const char *name, bool *is_directory);
MidpStatus midp_siemens_file_list(MidpPhone *phone, const char *name, MidpSiemensFileList *list);

/* Creates the file if there is none. The descriptor is positive, and 64 can be open at once. */
MidpStatus midp_siemens_file_open(MidpPhone *phone, const char *name, int32_t *descriptor);
int32_t midp_siemens_file_close(MidpPhone *phone, int32_t descriptor);
int32_t midp_siemens_file_length(MidpPhone *phone, int32_t descriptor);
/* It returns the position, which may lie past the end: a write there fills the gap with zeros. */
int32_t midp_siemens_file_seek(MidpPhone *phone, int32_t descriptor, int32_t position);

/* A read at the end gives 0. A write is saved at once. NullPointerException;
 * ArrayIndexOutOfBoundsException. */
MidpStatus midp_siemens_file_read(MidpPhone *phone, int32_t descriptor, int8_t *data,
                                  int32_t data_length, int32_t offset, int32_t length,
                                  int32_t *count);
MidpStatus midp_siemens_file_write(MidpPhone *phone, int32_t descriptor, const int8_t *data,
                                   int32_t data_length, int32_t offset, int32_t length,
                                   int32_t *count);
/* It can also lengthen the file. IOException for a descriptor that is not open. */
MidpStatus midp_siemens_file_truncate(MidpPhone *phone, int32_t descriptor, int32_t size);

MIDP_END_DECLARATIONS

#endif
