#include "host/saves/source.h"

#include "host/files.h"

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

MidpRefusal midp_source_change(MidpSaveSource *source, const MidpStoreChange *change)
{
    MidpStatus status = midp_recorded_outcome(&source->recorded, ++source->changes);
    if (status == MIDP_OK && source->saves)
        status = midp_saves_change(source->saves, change);
    return (MidpRefusal){source->changes, status};
}

bool midp_source_move(MidpSaveSource *source, MidpPhone *phone, int64_t changes,
                      MidpKeptSaves *kept)
{
    kept->path[0] = '\0';
    if (source->saves && !midp_saves_replace(source->saves, phone, kept))
        return false;
    source->changes = changes;
    return true;
}
