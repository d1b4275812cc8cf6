#include "saves/game.h"

#include "host/saves/names.h"

#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

static const MidpMidletDescriptor demo = {.name = "Demo"};

void begin(void)
{
    enter_scratch_folder();
    int file = open("messages", O_RDWR | O_CREAT | O_APPEND, 0600);
    ck_assert_int_eq(dup2(file, STDERR_FILENO), STDERR_FILENO);
    close(file);
}

const char *messages(void)
{
    static Text printed;
    ssize_t size = pread(STDERR_FILENO, printed.text, sizeof printed.text - 1, 0);
    ck_assert(size >= 0 && ftruncate(STDERR_FILENO, 0) == 0);
    printed.text[size] = '\0';
    return printed.text;
}

static MidpStatus store_changed(void *context, const MidpStoreChange *change)
{
    Game *game = context;
    return midp_saves_change(game->saves, change);
}

Game *game_open_suite(const MidpMidletDescriptor *midlet)
{
    Game *game = calloc(1, sizeof *game);
    ck_assert_ptr_nonnull(game);
    MidpDevice tiny = midp_device_resized(midp_device_at(0), 1, 1); /* quick to open */
    MidpPhoneSettings settings = {.midlet = midlet,
                                  .device = &tiny,
                                  .host = {.context = game, .store_changed = store_changed}};
    ASSERT_OK(midp_phone_open(&settings, &game->phone));
    MidpSavesSettings place = {
        .messenger.program = "demo", .root = "saves", .midlet = midlet, .disk = &test_disk};
    game->saves = midp_saves_open(&place, game->phone);
    ck_assert_ptr_nonnull(game->saves);
    return game;
}

Game *game_open(void)
{
    return game_open_suite(&demo);
}

void game_close(Game *game)
{
    midp_phone_close(game->phone);
    midp_saves_close(game->saves);
    free(game);
}

static int visit_files(const char *pattern, int (*visit)(const char *path))
{
    glob_t found = {0};
    glob(pattern, 0, NULL, &found);
    int count = (int)found.gl_pathc;
    for (int index = 0; visit && index < count; index++)
        visit(found.gl_pathv[index]);
    globfree(&found);
    return count;
}

int count_files(const char *pattern)
{
    return visit_files(pattern, NULL);
}

void remove_saves(void)
{
    visit_files("saves/*/*", remove);
    visit_files("saves/*", remove);
    remove("saves");
}

/* Adds for the id 0, and deletes for no text. */
static MidpStatus change(MidpPhone *phone, const char *name, int32_t id, const char *text)
{
    MidpRecordStore *store;
    MIDP_TRY(midp_record_store_open_record_store(phone, name, id == 0, &store));
    const int8_t *data = (const int8_t *)text;
    int32_t size = text ? (int32_t)strlen(text) : 0;
    MidpStatus status = MIDP_OK;
    if (text && id == 0)
        status = midp_record_store_add_record(store, data, size, 0, size, NULL);
    else if (text)
        status = midp_record_store_set_record(store, id, data, size, 0, size);
    else if (id != 0)
        status = midp_record_store_delete_record(store, id);
    midp_record_store_close_record_store(store);
    return status;
}

MidpStatus create(MidpPhone *phone, const char *store)
{
    return change(phone, store, 0, NULL);
}

MidpStatus add(MidpPhone *phone, const char *store, const char *text)
{
    return change(phone, store, 0, text);
}

MidpStatus set(MidpPhone *phone, const char *store, int32_t id, const char *text)
{
    return change(phone, store, id, text);
}

MidpStatus drop(MidpPhone *phone, const char *store, int32_t id)
{
    return change(phone, store, id, NULL);
}

static MidpStatus describe(void *context, const MidpStoreChange *part)
{
    Text *all = context;
    size_t used = strlen(all->text), room = sizeof all->text - used;
    if (part->kind == MIDP_STORE_CREATE)
        snprintf(all->text + used, room, "[%s v%d next %d] ", part->name, part->version,
                 part->next_id);
    else
        snprintf(all->text + used, room, "%d=%.*s ", part->id, part->size,
                 part->size > 0 ? (const char *)part->data : "");
    return MIDP_OK;
}

Text stores_of(const MidpPhone *phone)
{
    Text all = {""};
    midp_storage_describe(phone, NULL, describe, &all);
    return all;
}

Text saved_stores(void)
{
    Game *game = game_open();
    ck_assert_int_ne(midp_saves_access(game->saves), MIDP_SAVES_UNUSABLE);
    Text all = stores_of(game->phone);
    game_close(game);
    return all;
}

Text path_of(const char *store)
{
    Text path;
    MidpFileName suite = midp_name_of_suite(&demo, "demo"), file = midp_name_of_store(store);
    snprintf(path.text, sizeof path.text, "saves/%s/%s", suite.text, file.text);
    return path;
}
