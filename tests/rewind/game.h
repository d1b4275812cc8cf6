/* A small game in a session, as the window would run it.
 *
 * Every 50 ms it paints a frame that depends on all keys and random numbers so far: a background
 * off the screen, and on the screen that background and one cell of a sheet. FIRE adds a record to
 * the store "scores", and 0 deletes the store. */
#ifndef TESTS_REWIND_GAME_H
#define TESTS_REWIND_GAME_H

#include "host/rewind/rewind.h"
#include "support/process.h"
#include "support/rig.h"

enum { STEP = 50, CELL = 4, CELL_X = 10, CELL_Y = 5, SHEET_COLOR = 0x00FF00 };

/* From this frame on the game draws something else, as another version of it would. */
extern int64_t changed_from_frame;

/* Each step paints twice and times both, so that it takes two milliseconds. */
extern bool times_its_paints;

/* destroy_app adds a record. */
extern bool saves_at_the_end;

typedef enum {
    NO_GLOBAL,
    COUNTS_IN_A_GLOBAL,
    CRASHES_WHEN_MADE_TWICE,
    ENDS_FOR_GOOD,
    EXITS_AT_THE_END
} Global;
extern Global use_of_global;
extern int32_t global_steps;

extern const MidpMidletDescriptor game;
extern MidpProgram game_program;

/* One at a time, in a scratch folder, with its saves in "saves". */
extern MidpSession *session;
extern MidpRewinder *rewinder;

/* Enters the scratch folder, unless that has been done. */
void prepare_folder(void);

void open_game(const char *arguments);
int close_game(void);

/* As a whole program. Returns the exit status. */
int run_game(const char *arguments);

void play_until(int64_t time);
void tap(int64_t time, MidpKey key);

/* Makes every new file in the saves folder fail, by taking the name of the temporary one. */
void block_writing(void);

uint64_t live_hash(void);
uint64_t shown_pixels(void);
/* Of the store that the game last saw, or -1 if there was none. */
int32_t records_seen(void);

/* The session's notice, or "". */
const char *notice(void);
void assert_notice(const char *part);
/* Standard error so far. */
const char *messages(void);

#endif
