#include "host/saves/source.h"

#include "host/files.h"
#include "host/script.h"

bool midp_source_open(MidpSaveSource *source, const MidpOptions *options,
                      const MidpMidletDescriptor *midlet, MidpRecordedSaves *recorded,
                      MidpPhone *phone)
{
    *source = (MidpSaveSource){.recorded = *recorded};
    *recorded = (MidpRecordedSaves){0};
    if (source->recorded.are_included) {
        if (options->saves)
            midp_complain(options->program,
                          "%s: plays with the saves that it was recorded with, so %s is left alone",
                          options->keys, options->saves);
        return midp_recorded_restore(&source->recorded, phone, options->program, options->keys);
    }
    if (!options->saves && (options->headless || options->keys))
        return true;

    MidpSavesSettings settings = {options->program, options->saves, midlet, NULL};
    source->saves = midp_saves_open(&settings, phone);
    if (!source->saves || midp_saves_access(source->saves) != MIDP_SAVES_UNUSABLE)
        return source->saves != NULL;
    /* Someone who only wants to play is not stopped by a folder that they never asked for. */
    if (!options->saves)
        midp_complain(options->program, "the game runs, but cannot save; see --saves");
    return !options->saves;
}

void midp_source_close(MidpSaveSource *source)
{
    midp_saves_close(source->saves);
    midp_recorded_free(&source->recorded);
}

MidpStatus midp_source_change(MidpSaveSource *source, const MidpStoreChange *change,
                              FILE *recording)
{
    const MidpRecordedSaves *recorded = &source->recorded;
    MidpRefusal outcome = {++source->changes, MIDP_OK};
    if (source->refusals_played < recorded->refusal_count &&
        recorded->refusals[source->refusals_played].number == outcome.number)
        outcome = recorded->refusals[source->refusals_played++];
    else if (source->saves)
        outcome.status = midp_saves_change(source->saves, change);
    if (recording && outcome.status != MIDP_OK) {
        midp_recorded_write_refusal(recording, outcome);
        fflush(recording);
    }
    return outcome.status;
}

static bool extract(const MidpOptions *options, const MidpMidletDescriptor *midlet,
                    const MidpRecordedSaves *recorded)
{
    if (recorded->count == 0) {
        midp_complain(options->program, "%s: carries no record stores", options->keys);
        return false;
    }
    MidpPhone *phone;
    if (midp_phone_open(&(MidpPhoneSettings){.midlet = midlet}, &phone) != MIDP_OK) {
        midp_complain(options->program, "out of memory");
        return false;
    }
    MidpSavesSettings settings = {options->program, options->extract_saves, midlet, NULL};
    bool good = midp_recorded_restore(recorded, phone, options->program, options->keys) &&
                midp_saves_export(&settings, phone);
    midp_phone_close(phone);
    return good;
}

int midp_saves_extract(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (!options->keys || options->saves || options->record || options->trace ||
        options->screenshot) {
        midp_complain(options->program,
                      "--extract-saves plays nothing: it needs --keys FILE, and no other file");
        return MIDP_EXIT_UNUSABLE;
    }
    return extract(options, midlet, &options->script->saves) ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
}
