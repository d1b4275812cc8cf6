#include "base/base.h"

#include <string.h>
#include <xxhash.h>

static const char *without_slash(const char *name)
{
    return name[0] == '/' ? name + 1 : name;
}

/* Of two rows with one name, the first counts. */
bool midp_resources_set_up(MidpPhone *phone, const MidpResource *resources)
{
    for (const MidpResource *row = resources; row && row->name; row++) {
        const char *name = without_slash(row->name);
        if (!midp_table_get(&phone->resources, name) &&
            !midp_table_put(&phone->resources, NULL, name, (void *)row))
            return false;
    }
    return true;
}

/* Such as "/art/hero.png". The top is "". */
typedef struct {
    char text[MIDP_LONGEST_RESOURCE_PATH + 1];
    size_t length;
} Path;

static bool go_up(Path *path)
{
    char *slash = strrchr(path->text, '/');
    if (!slash)
        return false;
    *slash = '\0';
    path->length = (size_t)(slash - path->text);
    return true;
}

static bool go_down(Path *path, const char *part, size_t length)
{
    if (length >= MIDP_LONGEST_RESOURCE_PATH - path->length)
        return false;
    path->text[path->length++] = '/';
    memcpy(path->text + path->length, part, length);
    path->length += length;
    path->text[path->length] = '\0';
    return true;
}

static bool step(Path *path, const char *part, size_t length)
{
    if (length == 0 || (length == 1 && part[0] == '.'))
        return true;
    return length == 2 && memcmp(part, "..", 2) == 0 ? go_up(path) : go_down(path, part, length);
}

/* False if the name leads out of the JAR, or is too long. */
static bool follow(Path *path, const char *name)
{
    while (*name) {
        size_t length = strcspn(name, "/");
        if (!step(path, name, length))
            return false;
        name += length + (name[length] == '/');
    }
    return true;
}

static const MidpResource *find_beside(const MidpPhone *phone, const char *class_name,
                                       const char *name)
{
    Path path = {.length = 0};
    if (class_name && !(follow(&path, class_name) && go_up(&path)))
        return NULL;
    return follow(&path, name) ? midp_table_get(&phone->resources, without_slash(path.text)) : NULL;
}

const MidpResource *midp_resource_resolve(const MidpPhone *phone, const char *class_name,
                                          const char *name)
{
    const MidpResource *resource =
        class_name && name[0] != '/' ? find_beside(phone, class_name, name) : NULL;
    return resource ? resource : find_beside(phone, NULL, name);
}

/* ---- Loading ---- */

enum {
    PAUSE = 1000,       /* milliseconds without a load after which loading begins afresh */
    LONGEST_STEP = 120, /* milliseconds between two loads of one bar */
    LAST_PAINTS = 2,    /* milliseconds in which the bar may paint again for the same file */
    MOST_STEPS = 400,   /* a game that makes a new picture for every frame is no loading bar */
};

void midp_loading_note_bytes(MidpPhone *phone, const void *bytes, size_t size)
{
    MidpLoading *loading = &phone->loading;
    int64_t now = phone->now;
    if (now - loading->last_load > PAUSE)
        *loading = (MidpLoading){0};
    loading->last_load = now;

    uint64_t bit = XXH3_64bits(bytes, size) % MIDP_LOADING_BITS;
    bool is_new = !(loading->seen[bit / 8] & 1 << bit % 8);
    loading->seen[bit / 8] |= 1 << bit % 8;
    if (!is_new || (loading->steps > 0 && loading->latest == now) || loading->steps == MOST_STEPS)
        return;
    loading->steps++;
    loading->previous = loading->latest;
    loading->latest = now;
}

void midp_loading_note_file(MidpPhone *phone, const char *name)
{
    midp_loading_note_bytes(phone, name, strlen(name));
}

int64_t midp_loading_end_of_step(const MidpPhone *phone)
{
    const MidpLoading *loading = &phone->loading;
    int32_t step = phone->model->loading_step;
    int64_t since = phone->now - loading->latest;
    if (step == 0 || loading->steps < 2 || loading->latest - loading->previous > LONGEST_STEP ||
        since > step + LAST_PAINTS)
        return MIDP_NEVER;
    return midp_time_in(phone, midp_max(step - since, 1));
}
