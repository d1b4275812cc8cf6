/* Takes in a copy of a saves folder. The folder's own rules find the game's build in it, as they
 * would on the computer that it came from. */
#include "host/web/web.h"

#include "host/session/stores.h"

#include <stdlib.h>
#include <unistd.h>

/* A game's saves, on a phone that never runs. */
typedef struct {
    MidpPhone *phone;
    MidpSaves *saves;
} Side;

static bool open_side(Side *side, MidpSavesSettings settings, const char *root)
{
    settings.root = root;
    if (midp_phone_open(&(MidpPhoneSettings){0}, &side->phone) == MIDP_OK)
        side->saves = midp_saves_open(&settings, side->phone);
    return side->saves && midp_saves_access(side->saves) != MIDP_SAVES_UNUSABLE;
}

/* NULL if the folder has no such file, or if it cannot be read. */
static char *read_file(const char *program, const Side *side, const char *file, size_t *size)
{
    MidpSavesPath path = midp_saves_path_of(side->saves, file);
    return access(path.text, F_OK) == 0
               ? midp_file_read(program, path.text, MIDP_SCRIPT_MAX_BYTES, size)
               : NULL;
}

/* Returns whether there was such a slot, and it has been copied. */
static bool import_slot(const char *program, const Side *theirs, const Side *ours, int32_t number)
{
    char file[32];
    size_t size, old_size;
    MidpBackup backup;
    snprintf(file, sizeof file, "slot-%d.state", number);
    char *bytes = read_file(program, theirs, file, &size),
         *old = read_file(program, ours, file, &old_size);
    bool is_copied =
        bytes && (!old || midp_saves_back_up_run(ours->saves, old, old_size, NULL, &backup) == 0) &&
        midp_saves_put(ours->saves, file, bytes, size) == 0;
    free(bytes);
    free(old);
    return is_copied;
}

/* An export from the page has the live run as its newest kept run. */
static bool import_kept_run(const char *program, const Side *theirs, const Side *ours)
{
    MidpBackup newest = midp_saves_find_run(theirs->saves, INT32_MAX), backup;
    size_t size;
    char *bytes = newest.number
                      ? midp_file_read(program, newest.path.text, MIDP_SCRIPT_MAX_BYTES, &size)
                      : NULL;
    bool is_copied = bytes && midp_saves_back_up_run(ours->saves, bytes, size, NULL, &backup) == 0;
    free(bytes);
    return is_copied;
}

static bool copy_saves(const MidpOptions *options, const Side *theirs, const Side *ours)
{
    MidpBackup backup = {0};
    size_t stores = theirs->phone->storage ? theirs->phone->storage->count : 0;
    int32_t slots = 0;
    if (stores > 0 && !midp_saves_replace(ours->saves, theirs->phone, &backup))
        return false;
    for (int32_t number = 1; number <= MIDP_REWIND_SLOTS; number++)
        slots += import_slot(options->program, theirs, ours, number);
    bool has_run = import_kept_run(options->program, theirs, ours);
    if (stores == 0 && slots == 0 && !has_run) {
        midp_complain(options->program, "there are no saves of this game in what you chose");
        return false;
    }
    midp_complain(options->program, "Imported %zu record store%s and %d slot%s.", stores,
                  stores == 1 ? "" : "s", slots, slots == 1 ? "" : "s");
    if (has_run)
        midp_complain(options->program, "Its last run is now one of those that Undo goes through.");
    if (backup.number)
        midp_complain(options->program, "The stores that were replaced are kept in %s.",
                      backup.path.text);
    return true;
}

int midp_web_import(const MidpOptions *options, const MidpMidletDescriptor *midlet,
                    const char *root)
{
    MidpBuild build = midp_stores_build(options, midlet);
    MidpSavesSettings settings = {
        .messenger.program = options->program, .midlet = midlet, .build = &build};
    Side theirs = {0}, ours = {0};
    bool good = open_side(&theirs, settings, root) && open_side(&ours, settings, options->saves) &&
                copy_saves(options, &theirs, &ours);
    midp_saves_close(ours.saves);
    midp_saves_close(theirs.saves);
    midp_phone_close(ours.phone);
    midp_phone_close(theirs.phone);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
