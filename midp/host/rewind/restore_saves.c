/* --extract-saves and --restore-saves: takes a game's record stores back to those in a recording, a
 * saved state or a backup, if that file is of the same game. */
#include "host/rewind/rewind.h"

#include "base/base.h"
#include "host/rewind/replay.h"
#include "host/session/stores.h"

#include <stdlib.h>
#include <string.h>

/* The file that record stores are taken from, and the game that is to get them. */
typedef struct {
    const MidpOptions *options;
    const char *path;
    const MidpScript *script;
    MidpBuild build;
    MidpSavesSettings settings;
} Transfer;

static void set_up(Transfer *transfer, const MidpMidletDescriptor *midlet, const char *root)
{
    transfer->build = midp_stores_build(transfer->options, midlet);
    transfer->settings = (MidpSavesSettings){.messenger.program = transfer->options->program,
                                             .root = root,
                                             .midlet = midlet,
                                             .build = &transfer->build};
}

/* ---- Which game the stores belong to ---- */

/* A state that has no `suite` line may still lie in its game's folder. Empty if it does not. */
static MidpFileName owner_by_folder(const char *path)
{
    MidpFileName name = {""};
    char *whole = realpath(path, NULL);
    if (whole) {
        *strrchr(whole, '/') = '\0';
        snprintf(name.text, sizeof name.text, "%s", midp_path_last_part(whole));
    }
    free(whole);
    if (!midp_name_is_of_a_build(name.text))
        return (MidpFileName){""};
    midp_name_split(&name);
    return name;
}

/* A recording's checks tell whether this game painted its frames. */
static bool replays(const Transfer *transfer)
{
    const MidpScript *script = transfer->script;
    MidpReplayed replayed;
    MidpReplay replay = {.options = transfer->options,
                         .midlet = transfer->settings.midlet,
                         .script = script,
                         .path = transfer->path,
                         .until = script->checks[script->check_count - 1].time + 1};
    return midp_replay_trial(&replay, &replayed);
}

static bool refuse(const Transfer *transfer, const char *kind, const char *other)
{
    const MidpMidletDescriptor *midlet = transfer->settings.midlet;
    const char *program = transfer->options->program;
    MidpFileName own = midp_name_of_build(midp_name_of_suite(midlet, program), transfer->build.jar);
    midp_complain(program, "%s: holds the saves of another %s, %s; this game is %s (%s)",
                  transfer->path, kind, other[0] ? other : "which it does not name",
                  midp_property_or(midlet, "MIDlet-Name", midlet->name ? midlet->name : program),
                  own.text);
    return false;
}

/* `saves` is NULL if there is no folder to ask. */
static bool is_own(const Transfer *transfer, const MidpSaves *saves)
{
    const MidpScript *script = transfer->script;
    MidpFileName named =
        script->saves.suite.text[0] ? script->saves.suite : owner_by_folder(transfer->path);
    MidpFileName suite = named;
    uint64_t jar = midp_name_split(&suite);
    MidpOwner owner = saves ? midp_saves_owner(saves, jar) : MIDP_OWNER_UNKNOWN;
    if ((jar && jar == transfer->build.jar) || owner == MIDP_OWNER_THIS_BUILD)
        return true;
    MidpFileName own = midp_name_of_suite(transfer->settings.midlet, transfer->options->program);
    if (suite.text[0] && strcmp(suite.text, own.text) != 0)
        return refuse(transfer, "game", named.text);
    if (owner == MIDP_OWNER_OTHER_BUILD)
        return refuse(transfer, "build of the game", named.text);

    bool is_in_doubt = !suite.text[0] || (jar && transfer->build.jar);
    if (!is_in_doubt || !midp_script_is_recording(script) || script->check_count == 0)
        return true;
    return replays(transfer) || refuse(transfer, "game or build", named.text);
}

/* ---- Copying the stores ---- */

/* A phone that never runs, and only holds stores. */
static MidpPhone *open_phone(const Transfer *transfer)
{
    MidpPhone *phone = NULL;
    if (midp_phone_open(&(MidpPhoneSettings){0}, &phone) != MIDP_OK)
        midp_complain(transfer->options->program, "out of memory");
    return phone;
}

static MidpPhone *phone_with_stores(const Transfer *transfer)
{
    const MidpRecordedSaves *stores = &transfer->script->saves;
    if (stores->count == 0) {
        midp_complain(transfer->options->program, "%s: carries no record stores", transfer->path);
        return NULL;
    }
    MidpPhone *phone = open_phone(transfer);
    if (phone &&
        midp_recorded_restore(stores, phone, &transfer->settings.messenger, transfer->path))
        return phone;
    midp_phone_close(phone);
    return NULL;
}

static bool would_play(const MidpOptions *options)
{
    return options->record || options->trace || options->screenshot || options->resume ||
           options->save_state || options->audio;
}

static int extract_saves(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (!options->keys || options->saves || options->restore_saves || would_play(options)) {
        midp_complain(options->program,
                      "--extract-saves plays nothing: it needs --keys FILE, and no other file");
        return MIDP_EXIT_UNUSABLE;
    }
    Transfer transfer = {.options = options, .path = options->keys, .script = options->script};
    set_up(&transfer, midlet, options->extract_saves);
    MidpPhone *phone = is_own(&transfer, NULL) ? phone_with_stores(&transfer) : NULL;
    bool good = phone && midp_saves_export(&transfer.settings, phone);
    midp_phone_close(phone);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}

static bool can_write(const Transfer *transfer, const MidpSaves *saves)
{
    if (midp_saves_access(saves) == MIDP_SAVES_SECOND_COPY)
        midp_complain(transfer->options->program, "nothing is restored: quit the game first");
    return midp_saves_access(saves) == MIDP_SAVES_UNCLAIMED ||
           midp_saves_access(saves) == MIDP_SAVES_WRITABLE;
}

static bool restore(const Transfer *transfer, MidpSaves *saves)
{
    MidpBackup backup;
    MidpPhone *wanted = is_own(transfer, saves) ? phone_with_stores(transfer) : NULL;
    bool good = wanted && can_write(transfer, saves) &&
                midp_saves_replace(saves, wanted, &backup) && can_write(transfer, saves);
    if (good)
        midp_complain(transfer->options->program, "the saves are restored%s%s%s",
                      transfer->script->device ? " as they were when that run began" : "",
                      backup.number ? "; those that they replace are kept in " : "",
                      backup.path.text);
    midp_phone_close(wanted);
    return good;
}

static int restore_saves(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (options->keys || would_play(options)) {
        midp_complain(options->program, "--restore-saves plays nothing, so it takes no other file");
        return MIDP_EXIT_UNUSABLE;
    }
    MidpScript script;
    if (!midp_script_read(options->program, options->restore_saves, &script))
        return MIDP_EXIT_UNUSABLE;
    Transfer transfer = {.options = options, .path = options->restore_saves, .script = &script};
    set_up(&transfer, midlet, options->saves);
    MidpPhone *present = open_phone(&transfer);
    MidpSaves *saves = present ? midp_saves_open(&transfer.settings, present) : NULL;
    bool good = saves && restore(&transfer, saves);
    midp_saves_close(saves);
    midp_phone_close(present);
    midp_script_free(&script);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}

int midp_rewind_saves(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    return (options->extract_saves ? extract_saves : restore_saves)(options, midlet);
}
