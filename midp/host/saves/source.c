#include "host/saves/source.h"

MidpBuild midp_source_build(const MidpOptions *options, const MidpMidletDescriptor *midlet)
{
    if (options->build)
        return *options->build;
    MidpBuild build = midp_build_of(midlet);
    const MidpProgram *own = options->own;
    /* A port with a manifest is of one handset's build, whichever device it is played on. */
    const MidpDevice *device = options->device;
    if (build.is_listed)
        device = own->choose_device ? own->choose_device(own->context) : NULL;
    build.device = midp_build_word(device ? device->name : NULL);
    return build;
}

bool midp_source_open(MidpSaveSource *source, const MidpOptions *options,
                      const MidpSavesSettings *settings, MidpRecordedSaves *recorded,
                      MidpPhone *phone)
{
    *source = (MidpSaveSource){.recorded = *recorded};
    *recorded = (MidpRecordedSaves){0};
    const MidpMessenger *messenger = &settings->messenger;
    if (source->recorded.are_included) {
        if (options->saves)
            midp_tell(messenger,
                      "%s: plays with the saves that it was recorded with, so %s is left alone",
                      options->keys, options->saves);
        return midp_recorded_restore(&source->recorded, phone, messenger, options->keys);
    }
    if (!options->saves && (options->headless || options->keys))
        return true;

    source->saves = midp_saves_open(settings, phone);
    if (!source->saves || midp_saves_access(source->saves) != MIDP_SAVES_UNUSABLE)
        return source->saves != NULL;
    /* Someone who only wants to play is not stopped by a folder that they never asked for. */
    if (!options->saves)
        midp_tell(messenger, "the game runs, but cannot save; see --saves");
    return !options->saves;
}

void midp_source_close(MidpSaveSource *source)
{
    midp_saves_close(source->saves);
    midp_recorded_free(&source->recorded);
}

MidpRefusal midp_source_change(MidpSaveSource *source, const MidpPhone *phone,
                               const MidpStoreChange *change, bool is_deferred)
{
    MidpStatus status = midp_recorded_outcome(&source->recorded, ++source->changes);
    if (status == MIDP_OK && source->saves) {
        status = (is_deferred ? midp_saves_defer : midp_saves_change)(source->saves, change);
        if (status == MIDP_OK) {
            source->has_deferred = midp_saves_are_behind(source->saves);
            midp_rewrite_see_change(&source->rewrite, phone, change);
        }
    }
    return (MidpRefusal){source->changes, status};
}

int midp_source_commit(MidpSaveSource *source)
{
    bool is_due = source->has_deferred;
    source->has_deferred = false;
    return is_due ? midp_saves_commit(source->saves) : 0;
}

bool midp_source_move(MidpSaveSource *source, MidpPhone *phone, int64_t changes, MidpKept *kept)
{
    *kept = (MidpKept){0};
    if (source->saves && !midp_saves_replace(source->saves, phone, kept))
        return false;
    source->changes = changes;
    source->rewrite = (MidpRewrite){0};
    return true;
}
