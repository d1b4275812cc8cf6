/* A simulated user, who presses keys and reads the screen. Each action is painted when it returns.
 */
#ifndef TESTS_SCREENS_USER_H
#define TESTS_SCREENS_USER_H

#include "support/rig.h"

typedef struct {
    bool is_found;
    int32_t x, y; /* where the text was drawn */
    uint32_t color;
} TextMatch;

/* One of each size of screen and font. */
extern const char *const test_devices[5];

/* A running phone that shows the rig's Canvas. `device` may be NULL. */
Rig *open_rig(const char *device);
Rig *open_rig_on(const MidpDevice *device);

void pass_time(Rig *rig, int64_t milliseconds);
/* Takes any kind of screen. */
void show(Rig *rig, void *screen);
/* Shows a new Form of one item. Its listener notes "changed". */
MidpForm *show_item(Rig *rig, void *item);
/* Makes the screen's listener note each command's label, or "SELECT". */
void note_commands(Rig *rig, void *screen);
MidpCommand *add_command(Rig *rig, void *screen, const char *label, int32_t type);

/* Keys are 0 to 9, * and #; U, D, L, R and F for the arrows and FIRE; < and > for the soft keys. */
void press(Rig *rig, const char *keys);
void hold(Rig *rig, MidpKey key, int64_t milliseconds);
void type(Rig *rig, const char *text);
void point(Rig *rig, MidpInputKind kind, int32_t x, int32_t y);
void click(Rig *rig, int32_t x, int32_t y);
void click_on(Rig *rig, const char *text);

/* Searches the screen's pixels for the whole text, in each font that screens use. */
TextMatch look_for(Rig *rig, const char *text);
/* How many pixels have that colour. */
int count_pixels(Rig *rig, uint32_t color);

/* An immutable rectangle in BLOCK_COLOR, and a mutable one. */
enum { BLOCK_COLOR = 0xFF0000 };
MidpImage *block(Rig *rig, int32_t width, int32_t height);
MidpImage *mutable_image(Rig *rig);

#define ASSERT_SEES(rig, text) ck_assert_msg(look_for(rig, text).is_found, "cannot see %s", text)
#define ASSERT_HIDDEN(rig, text) ck_assert_msg(!look_for(rig, text).is_found, "can see %s", text)
#define ASSERT_CURRENT(rig, screen)                                                                \
    ck_assert_ptr_eq(midp_display_get_current((rig)->display), screen)
#define ASSERT_NOTED(rig, note, times)                                                             \
    ck_assert_int_eq(count_occurrences((rig)->log.text, note), times)

#endif
