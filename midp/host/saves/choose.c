/* Finds the folder of a build's saves among those of its title, and lists the build there.
 *
 * The first build to save has the folder that is named after the suite. A later one has its
 * checksum added to that name. */
#include "host/saves/suite.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

/* Saves that list no build may be any build's. The first to come takes their folder, and leaves a
 * copy of them under this name, for the others to start from. */
#define UNCLAIMED ".unclaimed"

enum { LARGEST_FILE = 64 << 20 };

static MidpSavesPath join(const char *folder, const char *name)
{
    MidpSavesPath path;
    snprintf(path.text, sizeof path.text, "%.3900s/%.255s", folder, name);
    return path;
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static MidpSavesPath first_folder(const MidpSaves *saves)
{
    return join(saves->root.text, saves->suite.text);
}

static MidpFileName own_name(const MidpSaves *saves)
{
    const MidpBuild *build = &saves->build;
    return midp_name_of_build(saves->suite, build->jar ? build->jar : build->resources);
}

static bool has_hash_of_title(const MidpSaves *saves, const char *name)
{
    return strstr(name, strchr(saves->suite.text, '-')) != NULL;
}

/* The files are compared, since some file systems list a name in another spelling. */
static bool is_of_title(const MidpSaves *saves, const char *name)
{
    if (!midp_name_is_of_a_build(name) || !has_hash_of_title(saves, name))
        return false;
    MidpFileName listed;
    struct stat one, other;
    snprintf(listed.text, sizeof listed.text, "%s", name);
    MidpFileName proper = midp_name_of_build(saves->suite, midp_name_split(&listed));
    return lstat(join(saves->root.text, name).text, &one) == 0 &&
           lstat(join(saves->root.text, proper.text).text, &other) == 0 &&
           one.st_ino == other.st_ino;
}

/* ---- Choosing ---- */

typedef struct {
    const MidpSaves *saves;
    MidpSavesPath path;
    MidpMatch match;
    bool is_tied, has_unreadable_list;
} Choice;

static void consider(Choice *choice, const MidpSavesPath *path, MidpMatch match)
{
    choice->is_tied = match == choice->match || (choice->is_tied && match < choice->match);
    if (match > choice->match) {
        choice->match = match;
        choice->path = *path;
    }
}

static int consider_own_title(void *context, const char *name)
{
    Choice *choice = context;
    const MidpSaves *saves = choice->saves;
    if (!is_of_title(saves, name))
        return 0;
    MidpBuildList list;
    MidpSavesPath path = join(saves->root.text, name);
    bool is_read = midp_builds_read(&saves->messenger, path.text, &list);
    MidpMatch match = is_read ? midp_builds_match(&list, &saves->build) : MIDP_MATCH_NONE;
    free(list.builds);
    choice->has_unreadable_list |= !is_read;
    if (list.count == 0 && strchr(name, '.')) /* only its name says whose it is */
        match = MIDP_MATCH_NONE;
    consider(choice, &path, match);
    return 0;
}

/* A JAD may give a JAR another name or vendor, and is left behind when the JAR is renamed; but two
 * JADs with two names are two games. A suite with no name gets a new one with each version. */
static MidpMatch match_across_titles(const MidpBuildList *list, const MidpBuild *build)
{
    const MidpBuild *listed = midp_builds_find(list, build->jar);
    if (listed && !(listed->has_jad && build->has_jad))
        return MIDP_MATCH_LISTED;
    bool is_same_game = build->midlet && list->count && list->builds[0].midlet == build->midlet;
    return is_same_game ? midp_builds_match(list, build) : MIDP_MATCH_NONE;
}

static int consider_other_title(void *context, const char *name)
{
    Choice *choice = context;
    const MidpSaves *saves = choice->saves;
    if (!midp_name_is_of_a_build(name) || has_hash_of_title(saves, name))
        return 0;
    MidpBuildList list;
    MidpSavesPath path = join(saves->root.text, name);
    midp_builds_read(&(MidpMessenger){.program = saves->messenger.program}, path.text, &list);
    consider(choice, &path, match_across_titles(&list, &saves->build));
    free(list.builds);
    return 0;
}

bool midp_saves_choose_folder(MidpSaves *saves)
{
    Choice choice = {.saves = saves};
    MidpSavesPath own = join(saves->root.text, own_name(saves).text), first = first_folder(saves);
    midp_folder_visit(saves->root.text, consider_own_title, &choice);
    if (choice.match != MIDP_MATCH_LISTED && choice.has_unreadable_list)
        return false;
    if (choice.match == MIDP_MATCH_NONE && saves->build.is_listed)
        midp_folder_visit(saves->root.text, consider_other_title, &choice);
    /* A JAR that may follow either of two builds must not guess. A port takes the first. */
    if (choice.match != MIDP_MATCH_LISTED && choice.is_tied && saves->build.jar)
        choice.match = MIDP_MATCH_NONE;

    saves->match = choice.match;
    if (choice.match != MIDP_MATCH_NONE)
        saves->path = choice.path;
    else
        saves->path = exists(first.text) || exists(own.text) ? own : first;
    return true;
}

typedef struct {
    const MidpSaves *saves;
    uint64_t jar;
    MidpOwner owner;
} Search;

static int look_for_jar(void *context, const char *name)
{
    Search *search = context;
    const MidpSaves *saves = search->saves;
    MidpBuildList list = {0};
    MidpSavesPath path = join(saves->root.text, name);
    bool is_own = strcmp(path.text, saves->path.text) == 0;
    if (is_own || is_of_title(saves, name))
        midp_builds_read(&saves->messenger, path.text, &list);
    if (midp_builds_find(&list, search->jar))
        search->owner = is_own ? MIDP_OWNER_THIS_BUILD : MIDP_OWNER_OTHER_BUILD;
    free(list.builds);
    return search->owner == MIDP_OWNER_THIS_BUILD;
}

MidpOwner midp_saves_owner(const MidpSaves *saves, uint64_t jar)
{
    Search search = {saves, jar, MIDP_OWNER_UNKNOWN};
    midp_folder_visit(saves->root.text, look_for_jar, &search);
    return search.owner;
}

void midp_saves_mention_other_builds(const MidpSaves *saves)
{
    MidpSavesPath first = first_folder(saves);
    if (strcmp(first.text, saves->path.text) != 0)
        midp_tell(&saves->messenger,
                  "this build starts with no saves: those in %s are of another build of the game",
                  first.text);
}

/* ---- Saves that no build has claimed ---- */

typedef struct {
    const MidpSaves *saves;
    const char *from;
    MidpFolder *to;
} Copier;

static bool is_a_save(const char *name)
{
    const char *ending = strrchr(name, '.');
    return midp_name_is_of_a_store(name) ||
           (ending && (strcmp(ending, ".state") == 0 || strcmp(ending, ".saves") == 0));
}

/* A file that is there already was copied by an attempt that was cut short. */
static int copy_file(void *context, const char *name)
{
    const Copier *copier = context;
    if (!is_a_save(name))
        return 0;
    int error = copier->to->descriptor < 0 ? midp_folder_create(copier->to) : 0;
    if (error || midp_folder_has(copier->to, name))
        return error;
    size_t size;
    char *bytes = midp_file_read_telling(&copier->saves->messenger, join(copier->from, name).text,
                                         LARGEST_FILE, &size);
    error = bytes ? midp_folder_put(copier->to, name, bytes, size) : EIO;
    free(bytes);
    return error;
}

static MidpSavesPath unclaimed_folder(const MidpSaves *saves)
{
    return join(join(saves->root.text, UNCLAIMED).text, saves->suite.text);
}

/* An empty file that says that this build has had those saves, so that it can start afresh. */
static MidpSavesPath receipt_of(const MidpSaves *saves)
{
    return join(unclaimed_folder(saves).text, own_name(saves).text);
}

static int write_receipt(const MidpSaves *saves)
{
    return midp_disk_replace(&saves->folder.disk, AT_FDCWD, receipt_of(saves).text, "", 0);
}

static int set_copy_aside(const MidpSaves *saves)
{
    MidpSavesPath path = unclaimed_folder(saves);
    MidpFolder aside = {saves->folder.disk, path.text, -1, -1};
    int error =
        midp_folder_visit(saves->path.text, copy_file, &(Copier){saves, saves->path.text, &aside});
    if (!error && aside.descriptor >= 0)
        error = write_receipt(saves);
    midp_folder_close(&aside);
    return error;
}

bool midp_saves_can_inherit(const MidpSaves *saves)
{
    return saves->build.is_listed && saves->match == MIDP_MATCH_NONE &&
           exists(unclaimed_folder(saves).text) && !exists(receipt_of(saves).text);
}

int midp_saves_inherit(MidpSaves *saves)
{
    MidpSavesPath source = unclaimed_folder(saves);
    int error =
        midp_folder_visit(source.text, copy_file, &(Copier){saves, source.text, &saves->folder});
    if (!error)
        error = write_receipt(saves);
    if (!error)
        midp_tell(&saves->messenger,
                  "this build starts with a copy of saves that may be another build's; to start "
                  "afresh, quit and remove %s",
                  saves->path.text);
    return error;
}

/* ---- Listing ---- */

int midp_saves_list_build(MidpSaves *saves)
{
    if (!saves->build.is_listed || saves->match == MIDP_MATCH_LISTED)
        return 0;
    MidpBuildList list;
    int error = midp_builds_read(&saves->messenger, saves->path.text, &list) ? 0 : EIO;
    if (!error && saves->match == MIDP_MATCH_POSSIBLE && list.count == 0)
        error = set_copy_aside(saves);
    if (!error)
        error = midp_builds_write(&saves->folder, &list, &saves->build);
    free(list.builds);
    if (!error)
        saves->match = MIDP_MATCH_LISTED;
    return error;
}
