/* Writes a translation over an earlier one, and loses none of the porter's work.
 *
 * A file is unedited if it holds a text that the translator has written, under whatever name. So
 * `mv world.c.new world.c` hands a file back to the translator. Only unedited files are replaced or
 * removed. All is decided before the disk is changed, and the notices come last. */
#include "command.h"

#include "host/util/files.h"

#include <stdlib.h>
#include <string.h>

enum { SIZE_LIMIT = 256 << 20 };

/* Why a file's new text goes beside it, if it does. */
typedef enum {
    IN_PLACE,
    EDITED,
    EDITED_UNDER_OLD_NAME, /* its class has been renamed */
    DELETED,
    UNKNOWN, /* it is absent, and there is no record to tell why */
} Reason;

typedef struct {
    const Entry *file, *old; /* `old` is its line in the old record, or NULL */
    Reason reason;
    char side_name[NAME_MAX + 1];
    bool is_unchanged; /* whether the last translation had the same text */
} Plan;

typedef struct {
    Project *project; /* the files to write */
    const char *folder;
    Record old, new;
    MidpTable old_by_role;   /* see role_of */
    MidpTable hashes;        /* of all texts that are the translator's */
    MidpTable settled_names; /* of the files that belong to the new translation, or are to go */
    UpdateCounts counts;
} Update;

/* ---- What is on the disk ---- */

typedef enum { ABSENT, UNEDITED, PORTERS } FileState;

typedef struct {
    FileState state;
    Hash hash;
} Found;

/* A link, a folder, and a file that cannot be read are the porter's too. */
static Found look_at(const Update *update, const char *name)
{
    FilePath path = path_in(update->folder, name);
    struct stat status;
    if (lstat(path.text, &status) != 0)
        return (Found){ABSENT, {""}};
    size_t size;
    char *text =
        S_ISREG(status.st_mode) ? midp_file_read(TRANSLATE, path.text, SIZE_LIMIT, &size) : NULL;
    Hash hash = text ? hash_of_text(text, size) : (Hash){""};
    free(text);
    return (Found){midp_table_get(&update->hashes, hash.text) ? UNEDITED : PORTERS, hash};
}

/* What stays the same when a file is renamed: its class, and whether it is the .c or the .h. */
static const char *role_of(const Update *update, const Entry *entry)
{
    if (!entry->class_key)
        return entry->name;
    char role[sizeof(VmKey) + 16];
    snprintf(role, sizeof role, "%s %s", strrchr(entry->name, '.'), entry->class_key);
    const char *copy = midp_arena_copy(&update->project->arena, role, strlen(role));
    return copy ? copy : "";
}

static void put(Update *update, MidpTable *table, const char *key, const void *value)
{
    midp_table_put(table, &update->project->arena, key, (void *)value);
}

static bool read_old_record(Update *update, const Translation *translation)
{
    if (is_in_folder(update->folder, RECORD_FILE) &&
        !record_read(&update->old, path_in(update->folder, RECORD_FILE).text))
        return false;
    for (const Entry *entry = update->old.first; entry; entry = entry->next) {
        put(update, &update->old_by_role, role_of(update, entry), entry);
        put(update, &update->hashes, entry->hash.text, entry);
    }
    for (const Entry *file = translation->files.first; file; file = file->next)
        put(update, &update->hashes, file->hash.text, file);
    return true;
}

/* ---- Deciding ---- */

static bool is_renamed(const Plan *plan)
{
    return plan->old && strcmp(plan->old->name, plan->file->name) != 0;
}

/* Fails if a renamed class needs the name of a file that is the porter's for another purpose. Going
 * on would leave the project without that class. */
static bool find_reason(const Update *update, Plan *plan)
{
    FileState state = look_at(update, plan->file->name).state;
    FileState old_state = is_renamed(plan) ? look_at(update, plan->old->name).state : ABSENT;
    if (old_state == UNEDITED && state == PORTERS) {
        midp_complain(
            TRANSLATE,
            "%s is yours, and the class in %s now needs that name. Rename your file or the "
            "class, or delete %s if yours replaces it; nothing was written",
            path_in(update->folder, plan->file->name).text, plan->old->name, plan->old->name);
        return false;
    }
    if (old_state == PORTERS)
        plan->reason = EDITED_UNDER_OLD_NAME;
    else if (state == PORTERS)
        plan->reason = EDITED;
    else if (state == ABSENT && old_state == ABSENT)
        plan->reason = plan->old ? DELETED : update->old.first ? IN_PLACE : UNKNOWN;
    return true;
}

/* Returns false if the file has that text already. It then keeps its date, and is not recompiled.
 */
static bool write_as(Update *update, const Entry *file, const char *name, const char *class_key)
{
    record_add(&update->new, (Entry){.hash = file->hash, .name = name, .class_key = class_key});
    put(update, &update->settled_names, name, name);
    if (strcmp(look_at(update, name).hash.text, file->hash.text) == 0)
        return false;
    project_add(update->project, name, file->text, file->size);
    return true;
}

/* The file keeps its old hash in the record, so it counts as unedited if the edit is undone. */
static void write_beside(Update *update, Plan *plan)
{
    const Entry *file = plan->file;
    record_add(&update->new,
               (Entry){.hash = plan->old ? plan->old->hash : file->hash,
                       .name = plan->reason == EDITED_UNDER_OLD_NAME ? plan->old->name : file->name,
                       .class_key = file->class_key});
    snprintf(plan->side_name, sizeof plan->side_name, "%s.new", file->name);
    for (int number = 2; look_at(update, plan->side_name).state == PORTERS; number++)
        snprintf(plan->side_name, sizeof plan->side_name, "%s.new%d", file->name, number);
    write_as(update, file, plan->side_name, NULL);
    const Entry *last = midp_table_get(&update->old_by_role, plan->side_name);
    last = last ? last : plan->old;
    plan->is_unchanged = last && strcmp(last->hash.text, file->hash.text) == 0;
    update->counts.set_aside++;
}

static bool plan_file(Update *update, Plan *plan, const Entry *file)
{
    *plan =
        (Plan){.file = file, .old = midp_table_get(&update->old_by_role, role_of(update, file))};
    if (!find_reason(update, plan))
        return false;
    if (plan->reason == IN_PLACE)
        update->counts.written += write_as(update, file, file->name, file->class_key);
    else
        write_beside(update, plan);
    return true;
}

/* Those are the old files of renamed classes, and new text that is no longer needed. */
static void remove_stale_files(Update *update)
{
    for (const Entry *old = update->old.first; old; old = old->next) {
        if (midp_table_get(&update->settled_names, old->name) ||
            look_at(update, old->name).state != UNEDITED)
            continue;
        project_remove(update->project, old->name);
        put(update, &update->settled_names, old->name, old);
        update->counts.removed++;
    }
}

static bool has_record_changed(const Update *update)
{
    const Entry *old = update->old.first, *new = update->new.first;
    while (old && new &&strcmp(old->hash.text, new->hash.text) == 0 &&
           strcmp(old->name, new->name) == 0) {
        old = old->next;
        new = new->next;
    }
    return old || new;
}

/* ---- The whole update ---- */

static void explain(const Update *update, const Plan *plan)
{
    const char *name = plan->file->name, *side = plan->side_name;
    FilePath path = path_in(update->folder, name);
    switch (plan->reason) {
    case IN_PLACE:
        break;
    case EDITED:
        midp_complain(TRANSLATE, "%s was edited, so it is kept; the new text is in %s%s", path.text,
                      side, plan->is_unchanged ? ", and is the same as last time" : "");
        break;
    case EDITED_UNDER_OLD_NAME:
        midp_complain(TRANSLATE,
                      "%s was edited, so it is kept, but its class has been renamed; the new text "
                      "is in %s. Give %s the new names from that, and rename it to %s",
                      path_in(update->folder, plan->old->name).text, side, plan->old->name, name);
        break;
    case DELETED:
        midp_complain(TRANSLATE, "%s was deleted, and stays so; to have it back, copy %s to it",
                      path.text, side);
        break;
    case UNKNOWN:
        midp_complain(
            TRANSLATE,
            "%s is not there; if you want it, copy %s to it, and delete any older file of "
            "the same class",
            path.text, side);
        break;
    }
}

bool update_project(Project *project, const char *folder, const Translation *translation,
                    UpdateCounts *counts)
{
    MidpArena *arena = &project->arena;
    Update update = {.project = project, .folder = folder, .old.arena = arena, .new.arena = arena};
    size_t count = 0;
    for (const Entry *file = translation->files.first; file; file = file->next)
        count++;
    Plan *plans = midp_arena_allocate(arena, count, sizeof *plans), *plan = plans;
    if (!read_old_record(&update, translation))
        return false;
    for (const Entry *file = translation->files.first; plans && file; file = file->next)
        if (!plan_file(&update, plan++, file))
            return false;
    remove_stale_files(&update);
    /* The record goes last, so that a second run finishes one that was interrupted. */
    if (has_record_changed(&update))
        project_print(project, RECORD_FILE, print_record, &update.new);
    if (!project_replace(project, folder))
        return false;
    if (!update.old.first && update.counts.set_aside > 0)
        midp_complain(TRANSLATE, "%s was lost, so every file that differs counts as edited",
                      path_in(folder, RECORD_FILE).text);
    for (size_t index = 0; index < count; index++)
        explain(&update, &plans[index]);
    *counts = update.counts;
    return true;
}
