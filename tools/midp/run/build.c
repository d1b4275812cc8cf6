/* What tells this JAR from the other builds of its title, for the sake of its saves. */
#include "game.h"

#include "base/path.h"
#include "host/saves/names.h"
#include "vm/jar/handset.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

/* The first word of the name that the pattern's second group matches. */
static MidpBuildWord find_word(const char *name, const char *pattern)
{
    char word[sizeof(MidpBuildWord)] = "";
    regex_t expression;
    regmatch_t groups[3];
    if (regcomp(&expression, pattern, REG_EXTENDED | REG_ICASE) != 0)
        return midp_build_word(NULL);
    if (regexec(&expression, name, 3, groups, 0) == 0)
        snprintf(word, sizeof word, "%.*s", (int)(groups[2].rm_eo - groups[2].rm_so),
                 name + groups[2].rm_so);
    regfree(&expression);
    return midp_build_word(word);
}

/* A handset that the table lacks, such as K700 or 6230. In version 1.05, v105 is none. */
static MidpBuildWord unknown_model(const char *name, const char *version)
{
    MidpBuildWord model =
        find_word(name, "(^|[^a-z0-9])([a-z]{1,2}[0-9]{3,4}|[3-9][0-9]{3})i?[^a-z0-9]");
    return model.text[0] == 'v' && model.text[1] == version[0] ? midp_build_word(NULL) : model;
}

static MidpBuildWord screen_of(const char *name, VmSize shown)
{
    MidpBuildWord size = find_word(name, "(^|[^0-9])([0-9]{2,4}x[0-9]{2,4})");
    if (!midp_build_knows(&size) && shown.width)
        snprintf(size.text, sizeof size.text, "%dx%d", shown.width, shown.height);
    return size;
}

static uint64_t hash_of_path(const char *path)
{
    char *whole = realpath(path, NULL);
    uint64_t hash = XXH3_64bits(whole ? whole : path, strlen(whole ? whole : path));
    free(whole);
    return hash;
}

MidpBuild game_describe_build(const Game *game)
{
    const char *path = vm_jar_path(game->jar), *name = midp_path_last_part(path);
    const VmHandset *handset = &game->handset;
    MidpBuild build = midp_build_of(&game->midlet);
    build.is_listed = true;
    build.jar = vm_jar_checksum(game->jar);
    build.path = hash_of_path(path);
    build.has_jad = vm_jar_jad_path(game->jar) != NULL;
    build.device = midp_build_word(handset->device->name);
    build.maker = midp_build_word(handset->maker);
    build.model = handset->model[0]
                      ? midp_build_word(handset->model)
                      : unknown_model(name, midp_property_or(&game->midlet, "MIDlet-Version", ""));
    build.screen = screen_of(name, handset->screen);
    return build;
}
