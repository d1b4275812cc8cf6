/* The front end in a web page. It takes the window's place, so its door is midp_window_run, and a
 * program's `main` runs unchanged.
 *
 *     web.c         the loop around MidpPlay (host/play)
 *     input.c       takes what the player did
 *     output.c      tells the page what to show
 *     unfinished.c  keeps the run for a page that is closed without warning
 *     import.c      takes in saves from another computer
 *
 * A script must not block, so the program runs in a coroutine, and suspends itself to sleep. Its
 * files are in memory, and the page stores those that change. */
#ifndef MIDP_HOST_WEB_WEB_H
#define MIDP_HOST_WEB_WEB_H

#include "host/play/play.h"

/* ---- For the program: web.c ---- */

typedef struct {
    int (*main)(int argc, char **argv);
    int argc;
    char **argv;
    /* Tells the page more about a MIDlet that has painted, by midp_page_set. It may be NULL. */
    void (*describe)(const MidpPhone *phone);
} MidpWebProgram;

enum { MIDP_WEB_SLEEPING = -1 };

/* Each runs the program until it sleeps, or else returns its exit status. */
int midp_web_start(MidpWebProgram program);
int midp_web_resume(void);

/* ---- The rest is for this folder ---- */

typedef struct {
    MidpPlay play;
    bool is_held[MIDP_KEY_COUNT];
    int32_t zoom;          /* at which the page shows the screen; the overlay is drawn at it */
    bool is_hidden;        /* the player is looking at something else */
    bool slots_are_listed; /* as they are now */
    uint64_t picture_hash; /* of what the page shows */
} MidpWeb;

/* input.c */
void midp_web_take_input(MidpWeb *web);
void midp_web_resend_input(void *web);
MidpHostKeyName midp_web_name_key(void *web, MidpTarget target);

/* output.c */
void midp_web_list_devices(void);
void midp_web_show(MidpWeb *web);
void midp_web_play_sound(void *web, int64_t start);

/* unfinished.c. MIDP_UNFINISHED in the environment names the file. */
void midp_unfinished_write(MidpSession *session);
/* Adds the live run to the kept runs, where Undo finds it. False if that fails. */
bool midp_unfinished_back_up(MidpSession *session);
/* Moves the file to the kept runs, unless the session has resumed it. */
void midp_unfinished_set_aside(MidpSession *session);
/* For a run that is about to end in order: backs it up, and removes the file. */
void midp_unfinished_finish(MidpSession *session);
bool midp_unfinished_has_kept_run(const MidpSession *session);

/* import.c: replaces the game's stores and slots with those in a copy of a saves folder, and keeps
 * what it replaces. It prints the outcome, and returns the exit status. */
int midp_web_import(const MidpOptions *options, const MidpMidletDescriptor *midlet,
                    const char *root);

#endif
