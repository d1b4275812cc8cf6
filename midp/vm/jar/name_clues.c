/* The models and the sizes that a game's file name, manifest and JAD mention. */
#include "vm/jar/clues.h"

#include "base/integers.h"
#include "base/path.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

/* Anything less is the size of a board or an icon. */
static const VmSize smallest_screen = {84, 48};

static const char *file_name_of(const VmJar *jar)
{
    return midp_path_last_part(vm_jar_path(jar));
}

/* The part of a property that describes the game; NULL if it has none. */
static const char *description_in(const MidpProperty *line)
{
    static const char *const telling[] = {"MIDlet-Name", "MIDlet-Description", "MIDlet-1",
                                          "Nokia-Platform"};
    for (size_t index = 0; index < sizeof telling / sizeof telling[0]; index++)
        if (strcmp(line->name, telling[index]) == 0)
            return line->value;
    return strcmp(line->name, "MIDlet-Jar-URL") == 0 ? midp_path_last_part(line->value) : NULL;
}

/* ---- Models ---- */

/* As in Snake_N3410, snake-3410i or SnakeS55, but not in 34100 or in Bus55. */
static bool has_word(const char *text, const char *word, size_t length)
{
    for (const char *at = text; *at; at++) {
        if (strncasecmp(at, word, length) != 0 || isdigit((unsigned char)at[length]))
            continue;
        int before = at > text ? (unsigned char)at[-1] : ' ';
        if (isdigit((unsigned char)word[0])
                ? !isdigit(before)
                : !isalnum(before) || (islower(before) && isupper((unsigned char)*at)))
            return true;
    }
    return false;
}

/* Where `models` has the one that is in the text; NULL if none is. Either may be NULL. */
static const char *find_model(const char *text, const char *models)
{
    for (const char *model = models; text && model && *model; model += strspn(model, " ")) {
        size_t length = strcspn(model, " ");
        if (has_word(text, model, length))
            return model;
        model += length;
    }
    return NULL;
}

static VmModelClue find_model_anywhere(const VmJar *jar, const char *models)
{
    VmModelClue clue = {.word = find_model(file_name_of(jar), models)};
    clue.is_in_file_name = clue.word != NULL;
    for (const MidpProperty *line = vm_jar_suite(jar)->properties; line->name && !clue.word; line++)
        clue.word = find_model(description_in(line), models);
    clue.is_series =
        clue.word && (strncmp(clue.word, "S40", 3) == 0 || strncmp(clue.word, "S60", 3) == 0);
    return clue;
}

VmModelClue vm_model_clue(const VmJar *jar, const MidpDevice *device)
{
    return find_model_anywhere(jar, device->models);
}

/* ---- Sizes ---- */

/* Passes the digits. A number that is too large for a Canvas stays too large. */
static int32_t take_number(const char **text)
{
    int32_t number = 0;
    for (; isdigit((unsigned char)**text); ++*text)
        number = (int32_t)midp_smaller(number * 10 + (**text - '0'), INT16_MAX);
    return number;
}

static bool could_be_a_screen(VmSize size)
{
    return vm_size_fits(smallest_screen, size) &&
           vm_size_fits(size, (VmSize){MIDP_DEVICE_MAX_CANVAS_SIZE, MIDP_DEVICE_MAX_CANVAS_SIZE});
}

typedef struct {
    VmSize known; /* a handset's screen, written in any way */
    VmSize other; /* any other size, if it has one of the separators that were asked for */
} Sizes;

static void note_size(Sizes *sizes, VmSize size, bool has_separator)
{
    if (vm_size_is_of_a_screen(size))
        sizes->known = vm_size_union(sizes->known, size);
    else if (has_separator && could_be_a_screen(size))
        sizes->other = vm_size_union(sizes->other, size);
}

/* Two numbers with one character between, or a multiplication sign: 240x320, 240_320, "176, 208".
 */
static Sizes find_sizes(const char *text, size_t length, const char *separators)
{
    Sizes sizes = {0};
    for (const char *end = text + length; (text += strcspn(text, "0123456789")) < end;) {
        VmSize size = {.width = take_number(&text)};
        const char *next = text + strspn(text, " ");
        bool is_times = strncmp(next, "\xC3\x97", 2) == 0;
        bool has_separator = is_times || (*next && strchr(separators, *next));
        if (!has_separator && !(*next && strchr("_-,", *next)))
            continue;
        next += 1 + is_times;
        next += strspn(next, " ");
        size.height = take_number(&next);
        note_size(&sizes, size, has_separator);
    }
    return sizes;
}

static VmSize any_size(Sizes sizes)
{
    return vm_size_union(sizes.known, sizes.other);
}

static bool mentions(const char *text, const char *word)
{
    for (; *text; text++)
        if (strncasecmp(text, word, strlen(word)) == 0)
            return true;
    return false;
}

/* Each maker and network had its own name for it. Nokia's target size is only what a later handset
 * was to scale the game to. */
static bool is_about_the_screen(const char *name)
{
    static const char *const words[] = {"Screen", "Display",    "LCD",
                                        "Canvas", "Resolution", "LGE-MIDlet"};
    for (size_t index = 0; index < sizeof words / sizeof words[0]; index++)
        if (mentions(name, words[index]))
            return !mentions(name, "Target-Display-Size");
    return false;
}

/* One property may have the whole size, or two may have a side each. */
static VmSize size_in_attributes(const MidpProperty *line)
{
    VmSize whole = {0, 0}, sides = {0, 0};
    for (; line->name; line++) {
        const char *value = line->value;
        if (!is_about_the_screen(line->name) || !isdigit((unsigned char)value[0]))
            continue;
        whole = vm_size_union(whole, any_size(find_sizes(value, strlen(value), "xX*,")));
        if (mentions(line->name, "Width"))
            sides.width = take_number(&value);
        else if (mentions(line->name, "Height"))
            sides.height = take_number(&value);
    }
    return could_be_a_screen(sides) ? vm_size_union(whole, sides) : whole;
}

static void note_descriptions(VmNamedSizes *named, const MidpProperty *line)
{
    for (; line->name; line++) {
        const char *text = description_in(line);
        if (!text)
            continue;
        /* After the MIDlet's name comes its icon's, which may have the icon's size. */
        size_t length = strcspn(text, strcmp(line->name, "MIDlet-1") == 0 ? "," : "");
        Sizes sizes = find_sizes(text, length, "xX*");
        named->in_manifest = vm_size_union(named->in_manifest, sizes.known);
        named->hinted = vm_size_union(named->hinted, sizes.other);
    }
}

VmNamedSizes vm_named_sizes(const VmJar *jar)
{
    const MidpProperty *properties = vm_jar_suite(jar)->properties;
    const char *file_name = file_name_of(jar);
    VmNamedSizes named = {.in_file_name = any_size(find_sizes(file_name, strlen(file_name), "xX*")),
                          .in_manifest = size_in_attributes(properties)};
    note_descriptions(&named, properties);
    const VmScreen *screen;
    for (size_t index = 0; (screen = vm_screen_at(index)); index++)
        if (find_model_anywhere(jar, screen->models).word)
            named.hinted = vm_size_union(named.hinted, screen->size);
    return named;
}
