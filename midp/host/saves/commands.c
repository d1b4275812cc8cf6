#include "host/saves/commands.h"

#include "host/files.h"
#include "host/saves/names.h"
#include "host/saves/saves.h"
#include "host/script.h"

#include <string.h>

/* One that never runs, and only holds stores. */
static MidpPhone *open_phone(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpPhone *phone = NULL;
    if (midp_phone_open(&(MidpPhoneSettings){.midlet = midlet}, &phone) != MIDP_OK)
        midp_complain(options->program, "out of memory");
    return phone;
}

static MidpPhone *phone_with_stores(const MidpOptions *options, const MidpMidletDescriptor *midlet,
                                    const MidpRecordedSaves *stores, const char *path)
{
    if (stores->count == 0) {
        midp_complain(options->program, "%s: carries no record stores", path);
        return NULL;
    }
    MidpPhone *phone = open_phone(options, midlet);
    if (phone && midp_recorded_restore(stores, phone, options->program, path))
        return phone;
    midp_phone_close(phone);
    return NULL;
}

static bool would_play(const MidpOptions *options)
{
    return options->record || options->trace || options->screenshot || options->resume ||
           options->save_state;
}

int midp_saves_extract(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (!options->keys || options->saves || options->restore_saves || would_play(options)) {
        midp_complain(options->program,
                      "--extract-saves plays nothing: it needs --keys FILE, and no other file");
        return MIDP_EXIT_UNUSABLE;
    }
    MidpPhone *phone = phone_with_stores(options, midlet, &options->script->saves, options->keys);
    MidpSavesSettings settings = {options->program, options->extract_saves, midlet, NULL};
    bool good = phone && midp_saves_export(&settings, phone);
    midp_phone_close(phone);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}

static bool can_write(const MidpSaves *saves)
{
    return midp_saves_access(saves) == MIDP_SAVES_UNCLAIMED ||
           midp_saves_access(saves) == MIDP_SAVES_WRITABLE;
}

static bool restore(const MidpOptions *options, const MidpMidletDescriptor *midlet,
                    MidpPhone *wanted)
{
    MidpKeptSaves kept;
    MidpSavesSettings settings = {options->program, options->saves, midlet, NULL};
    MidpPhone *present = open_phone(options, midlet);
    MidpSaves *saves = present ? midp_saves_open(&settings, present) : NULL;
    bool good = saves && midp_saves_replace(saves, wanted, &kept) && can_write(saves);
    if (good)
        midp_complain(options->program, "the saves are restored%s%s",
                      kept.path[0] ? "; those that they replace are kept in " : "", kept.path);
    midp_saves_close(saves);
    midp_phone_close(present);
    return good;
}

int midp_saves_restore(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    MidpScript script;
    if (options->keys || would_play(options)) {
        midp_complain(options->program, "--restore-saves plays nothing, so it takes no other file");
        return MIDP_EXIT_UNUSABLE;
    }
    if (!midp_script_read(options->program, options->restore_saves, &script))
        return MIDP_EXIT_UNUSABLE;
    bool is_own = !script.suite[0] ||
                  strcmp(script.suite, midp_name_of_suite(midlet, options->program).text) == 0;
    if (!is_own)
        midp_complain(options->program, "%s: holds the saves of another game, %s",
                      options->restore_saves, script.suite);
    MidpPhone *phone =
        is_own ? phone_with_stores(options, midlet, &script.saves, options->restore_saves) : NULL;
    bool good = phone && restore(options, midlet, phone);
    midp_phone_close(phone);
    midp_script_free(&script);
    return good ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
