/* A phone whose stores are saved under the folder "saves", on the test disk. */
#ifndef TESTS_SAVES_GAME_H
#define TESTS_SAVES_GAME_H

#include "host/saves/saves.h"
#include "saves/disk.h"
#include "support/process.h"
#include "support/rig.h"

typedef struct {
    MidpPhone *phone;
    MidpSaves *saves;
} Game;

/* A scratch folder, with standard error going to where `messages` reads it. */
void begin(void);
/* What has been printed since the last call. */
const char *messages(void);

Game *game_open(void);
Game *game_open_suite(const MidpMidletDescriptor *midlet);
void game_close(Game *game);
void remove_saves(void);

/* Each opens the store, which `add` creates if need be, makes one change, and closes it. */
MidpStatus create(MidpPhone *phone, const char *store);
MidpStatus add(MidpPhone *phone, const char *store, const char *text);
MidpStatus set(MidpPhone *phone, const char *store, int32_t id, const char *text);
MidpStatus drop(MidpPhone *phone, const char *store, int32_t id);

typedef struct {
    char text[8192];
} Text;

/* Such as "[scores v3 next 3] 1=Ann 2=Bob ". */
Text stores_of(const MidpPhone *phone);
/* The same, for a game that is started now. */
Text saved_stores(void);
Text path_of(const char *store);
int count_files(const char *pattern);

#define ASSERT_SAVED(expected)                                                                     \
    do {                                                                                           \
        Text saved = saved_stores();                                                               \
        ck_assert_str_eq(saved.text, expected);                                                    \
    } while (0)

#endif
