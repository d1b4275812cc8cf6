/* Gathers evidence of a game's handset from its names, its pictures and its code. */
#include "vm/jar/evidence.h"

#include "base/base.h"
#include "vm/library/library.h"

#include <ctype.h>
#include <midp/graphics.h>
#include <string.h>
#include <strings.h>

/* ---- Sizes, and the screens that handsets had ---- */

bool vm_sizes_are_equal(VmSize one, VmSize other)
{
    return one.width == other.width && one.height == other.height;
}

bool vm_size_fits(VmSize size, VmSize room)
{
    return size.width <= room.width && size.height <= room.height;
}

VmSize vm_size_union(VmSize one, VmSize other)
{
    return (VmSize){(int32_t)midp_max(one.width, other.width),
                    (int32_t)midp_max(one.height, other.height)};
}

typedef struct {
    VmSize size;
    /* Handsets with this screen that the table of devices lacks, with spaces between. */
    const char *models;
} Screen;

/* The smallest first, from the J2ME Polish device database. 128x127 is the T610's Canvas. */
static const Screen screens[] = {
    {{96, 65}, "3595 6010 8910"},
    {{101, 64}, "C56 M46"},
    {{101, 80}, "S56 S57 M56 C61"},
    {{128, 127}, "T616 T618 T628 T637 Z600"},
    {{128, 128}, "3100 3120 3200 6220 6230 6800 6820 K300 Series40"},
    {{130, 130}, "C65 CF62"},
    {{128, 144}, "E400"},
    {{120, 160}, ""},
    {{128, 160}, "6101 6650 7600 K500 E330 E630 E800"},
    {{132, 176}, "CX65 M65 S65"},
    {{176, 208}, "3600 3620 6600 6630 6680 7610 N70 N-Gage NGage Series60"},
    {{176, 220}, "K700 K750 W800 W810 D500 E398 V300 V600"},
    {{208, 208}, "6230i"},
    {{208, 320}, "P800 P900 P910"},
    {{240, 320}, "6131 6280 6300 N73 N95 K800 S40v3 S60v3"},
    {{320, 240}, "E61 E71"},
    {{240, 400}, ""},
    {{352, 416}, "N80 N90"},
    {{320, 480}, ""},
    {{360, 640}, "N97"},
    {{0, 0}, NULL},
};

static bool is_screen_size(VmSize size)
{
    return size.width > 0 && vm_sizes_are_equal(size, vm_screen_holding(size));
}

VmSize vm_screen_holding(VmSize size)
{
    for (const Screen *screen = screens; screen->models; screen++)
        if (vm_size_fits(size, screen->size))
            return screen->size;
    return (VmSize){0, 0};
}

/* The smallest screen that the size fits and nearly fills; no size if there is none. A backdrop may
 * leave room for a title and a menu bar, and may be narrower by `eighths` of the width. */
static VmSize screen_nearly_filled(VmSize size, int32_t eighths)
{
    for (const Screen *screen = screens; screen->models; screen++) {
        VmSize room = screen->size;
        /* Landscape screens need a closer fit: a wide, low picture is usually a scrolling one. */
        int32_t height = room.width > room.height ? room.height * 7 / 8 : room.height * 2 / 3;
        VmSize least = {room.width - room.width * eighths / 8, height};
        if (vm_size_fits(least, size) && vm_size_fits(size, room))
            return room;
    }
    return (VmSize){0, 0};
}

/* ---- The file's name, the manifest and the JAD ---- */

/* Anything less is the size of a board or an icon. */
static const VmSize smallest_screen = {84, 48};

static const char *file_name_of(const VmJar *jar)
{
    return midp_path_last_part(vm_jar_path(jar));
}

/* The part of a property that describes the game; NULL if it has none. */
static const char *description_in(const MidpProperty *line)
{
    static const char *const descriptive[] = {"MIDlet-Name", "MIDlet-Description", "MIDlet-1",
                                              "Nokia-Platform"};
    for (size_t index = 0; index < sizeof descriptive / sizeof descriptive[0]; index++)
        if (strcmp(line->name, descriptive[index]) == 0)
            return line->value;
    return strcmp(line->name, "MIDlet-Jar-URL") == 0 ? midp_path_last_part(line->value) : NULL;
}

/* ---- Models in the names ---- */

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

/* The word of `models` that is in the text; NULL if none is. Either may be NULL. */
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

static VmModelMention find_model_anywhere(const VmJar *jar, const char *models)
{
    VmModelMention mention = {.word = find_model(file_name_of(jar), models)};
    mention.is_in_file_name = mention.word != NULL;
    for (const MidpProperty *line = vm_jar_suite(jar)->properties; line->name && !mention.word;
         line++)
        mention.word = find_model(description_in(line), models);
    mention.is_series = mention.word && (strncmp(mention.word, "S40", 3) == 0 ||
                                         strncmp(mention.word, "S60", 3) == 0);
    return mention;
}

VmModelMention vm_model_mention(const VmJar *jar, const MidpDevice *device)
{
    return find_model_anywhere(jar, device->models);
}

/* ---- Sizes in the names ---- */

/* Consumes the digits. A number that is too large for a Canvas stays too large. */
static int32_t take_number(const char **text)
{
    int32_t number = 0;
    for (; isdigit((unsigned char)**text); ++*text)
        number = (int32_t)midp_min(number * 10 + (**text - '0'), INT16_MAX);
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
    if (is_screen_size(size))
        sizes->known = vm_size_union(sizes->known, size);
    else if (has_separator && could_be_a_screen(size))
        sizes->other = vm_size_union(sizes->other, size);
}

/* Finds pairs of numbers with a separator between: 240x320, 240_320, "176, 208". */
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

/* Each maker and network had its own property for the size. Nokia's target size is only what a
 * later handset was to scale the game to. */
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
    for (const Screen *screen = screens; screen->models; screen++)
        if (find_model_anywhere(jar, screen->models).word)
            named.hinted = vm_size_union(named.hinted, screen->size);
    return named;
}

/* ---- The pictures ---- */

/* A chunk of a PNG file is a length, a name, that many bytes and a checksum. The first is IHDR,
 * which begins with the width, the height and the bits in a pixel. */
enum { NAME_AT = 4, DATA_AT = 8, CHUNK_OVERHEAD = 12, MOST_CHUNKS = 32 };
enum { WIDTH_AT = DATA_AT, HEIGHT_AT = DATA_AT + 4, DEPTH_AT = DATA_AT + 8 };

static uint32_t read_number(const uint8_t *bytes)
{
    return (uint32_t)bytes[0] << 24 | bytes[1] << 16 | bytes[2] << 8 | bytes[3];
}

static bool is_chunk(const uint8_t *chunk, const char *name)
{
    return memcmp(chunk + NAME_AT, name, 4) == 0;
}

/* A sheet of sprites has a transparent colour, and a backdrop needs none. */
static bool has_transparent_color(const uint8_t *chunk, const uint8_t *end)
{
    for (int count = 0; count < MOST_CHUNKS && !is_chunk(chunk, "IDAT"); count++) {
        if (is_chunk(chunk, "tRNS"))
            return true;
        int64_t length = (int64_t)read_number(chunk) + CHUNK_OVERHEAD;
        if (length + DATA_AT > end - chunk)
            break;
        chunk += length;
    }
    return false;
}

static void note_picture(VmPictureEvidence *evidence, const uint8_t *header, const uint8_t *end)
{
    uint32_t width = read_number(header + WIDTH_AT), height = read_number(header + HEIGHT_AT);
    if (width > MIDP_DEVICE_MAX_CANVAS_SIZE || height > MIDP_DEVICE_MAX_CANVAS_SIZE)
        return;
    VmSize size = {(int32_t)width, (int32_t)height};
    bool is_exact = is_screen_size(size), is_opaque = !has_transparent_color(header, end);
    if (!is_exact && !is_opaque)
        return;
    VmSize screen = screen_nearly_filled(size, 1);
    evidence->likely = vm_size_union(evidence->likely, screen);
    evidence->has_color |= screen.width > 0 && header[DEPTH_AT] > 1;
    if (is_exact && is_opaque)
        evidence->exact = vm_size_union(evidence->exact, size);
    MidpRectangle canvas = midp_device_at(0)->canvas;
    if (vm_size_fits(size, (VmSize){canvas.width, canvas.height}))
        evidence->others = vm_size_union(evidence->others, size);
}

/* Many games keep their PNG files inside packs, so every file is searched for their headers. */
VmPictureEvidence vm_picture_evidence(const VmSuite *suite)
{
    VmPictureEvidence evidence = {0};
    for (const MidpResource *file = suite->resources; file->name; file++) {
        const uint8_t *bytes = file->bytes;
        for (size_t at = 0; at + DEPTH_AT < file->size; at++)
            if (is_chunk(bytes + at, "IHDR"))
                note_picture(&evidence, bytes + at, bytes + file->size);
    }
    return evidence;
}

/* ---- The code's constant pool ---- */

#define LCDUI "javax/microedition/lcdui/"

enum { CLASS_MEMORY = 32 << 20, MOST_NUMBERS = 4, LINE_HEIGHT = 10 };

static bool is(const char *text, const char *other)
{
    return strcmp(text, other) == 0;
}

static bool begins(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool vm_uses_classes_of(const VmCodeEvidence *evidence, const char *maker)
{
    for (int index = 0; maker && index < evidence->maker_count; index++)
        if (is(evidence->makers[index], maker))
            return true;
    return false;
}

static void note_class(VmCodeEvidence *evidence, const char *name)
{
    const char *maker = vm_maker_of(name);
    if (maker && !vm_uses_classes_of(evidence, maker) && evidence->maker_count < VM_MAX_MAKERS)
        evidence->makers[evidence->maker_count++] = maker;
    evidence->uses_media |= begins(name, "javax/microedition/media/");
    evidence->uses_full_canvas |= is(name, "com/nokia/mid/ui/FullCanvas");
    evidence->uses_commands |= is(name, LCDUI "Command");
}

static void note_constant(VmCodeEvidence *evidence, const VmConstant *constant)
{
    if (constant->kind == VM_CONSTANT_CLASS)
        note_class(evidence, constant->text);
    if (constant->kind == VM_CONSTANT_STRING)
        evidence->probes_media |= strstr(constant->text, "microedition.media.") != NULL;
    /* A call may name the game's own subclass of Canvas. */
    if (constant->kind == VM_CONSTANT_METHOD && !is(constant->text, LCDUI "Image") &&
        !is(constant->text, LCDUI "Font"))
        evidence->asks_for_size |=
            is(constant->name, "getWidth") || is(constant->name, "getHeight");
}

/* ---- The code's instructions ---- */

/* Most builds have their screen's size as constants, which the compiler puts straight into calls
 * such as fillRect(0, 0, 176, 208). */

/* The constants that the latest instructions gave, the latest last. */
typedef struct {
    int32_t values[MOST_NUMBERS];
    int count;
} Numbers;

static void add_number(Numbers *numbers, int32_t value)
{
    memmove(numbers->values, numbers->values + 1, sizeof numbers->values - sizeof value);
    numbers->values[MOST_NUMBERS - 1] = value;
    numbers->count++;
}

/* The latest `count` constants; NULL if there are fewer. */
static const int32_t *last_numbers(const Numbers *numbers, int count)
{
    return numbers->count >= count ? numbers->values + MOST_NUMBERS - count : NULL;
}

static void note_drawing(VmCodeEvidence *evidence, int32_t right, int32_t bottom)
{
    if (vm_screen_holding((VmSize){right, bottom}).width)
        evidence->drawn = vm_size_union(evidence->drawn, (VmSize){right, bottom});
}

/* The size of a new image, or two fields that are set one after the other. */
static void note_pair(VmCodeEvidence *evidence, const int32_t *pair)
{
    if (pair && is_screen_size((VmSize){pair[0], pair[1]}))
        evidence->stored = vm_size_union(evidence->stored, (VmSize){pair[0], pair[1]});
}

static void note_area_from_corner(VmCodeEvidence *evidence, VmSize size)
{
    if (screen_nearly_filled(size, 0).width)
        evidence->filled = vm_size_union(evidence->filled, size);
    if (is_screen_size(size))
        evidence->exact = vm_size_union(evidence->exact, size);
}

static void note_graphics_call(VmCodeEvidence *evidence, const char *name, const Numbers *numbers)
{
    const int32_t *box = last_numbers(numbers, 4), *place = last_numbers(numbers, 3);
    bool is_fill = is(name, "fillRect");
    if (box && box[0] == 0 && box[1] == 0 && (is_fill || is(name, "setClip")))
        note_area_from_corner(evidence, (VmSize){box[2], box[3]});
    if (box && (is_fill || is(name, "drawRect")))
        note_drawing(evidence, box[0] + box[2], box[1] + box[3]);
    if (box && is(name, "drawLine")) {
        note_drawing(evidence, box[0], box[1]);
        note_drawing(evidence, box[2], box[3]);
    }
    if (place && (is(name, "drawString") || is(name, "drawImage"))) {
        bool hangs_below = place[2] == 0 || (place[2] & MIDP_GRAPHICS_TOP);
        note_drawing(evidence, place[0], place[1] + (hangs_below ? LINE_HEIGHT : 0));
    }
}

static void note_call(VmCodeEvidence *evidence, const VmDeclaration *class, int32_t index,
                      const Numbers *numbers)
{
    if (index >= class->constant_count || class->constants[index].kind != VM_CONSTANT_METHOD)
        return;
    const VmConstant *method = &class->constants[index];
    if (is(method->text, LCDUI "Graphics"))
        note_graphics_call(evidence, method->name, numbers);
    else if (is(method->text, LCDUI "Image") && begins(method->descriptor, "(II)"))
        note_pair(evidence, last_numbers(numbers, 2));
}

static void note_code(VmCodeEvidence *evidence, const VmDeclaration *class, const VmCode *code)
{
    Numbers pushed = {0}, stored = {0};
    VmBytecode bytecode;
    for (int32_t offset = 0; offset < code->length && vm_bytecode_read(code, offset, &bytecode);
         offset = bytecode.next) {
        VmOpcode opcode = bytecode.opcode;
        if (opcode == JAVA_SIPUSH) {
            add_number(&pushed, bytecode.value);
            continue;
        }
        if (opcode == JAVA_INVOKEVIRTUAL || opcode == JAVA_INVOKESTATIC)
            note_call(evidence, class, bytecode.index, &pushed);
        if ((opcode == JAVA_PUTFIELD || opcode == JAVA_PUTSTATIC) && pushed.count > 0) {
            add_number(&stored, *last_numbers(&pushed, 1));
            note_pair(evidence, last_numbers(&stored, 2));
        } else if (opcode != JAVA_ALOAD) {
            stored.count = 0;
        }
        pushed.count = 0;
    }
}

static void note_file(VmCodeEvidence *evidence, const MidpResource *file)
{
    MidpArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    VmProblem problem;
    if (vm_class_file_read(file->bytes, file->size, &arena, &class, &problem)) {
        for (int32_t index = 1; index < class.constant_count; index++)
            note_constant(evidence, &class.constants[index]);
        for (const VmMember *member = class.members; member && member->name; member++)
            if (member->code)
                note_code(evidence, &class, member->code);
    }
    midp_arena_free(&arena);
}

VmCodeEvidence vm_code_evidence(const VmSuite *suite)
{
    VmCodeEvidence evidence = {0};
    for (const MidpResource *file = suite->classes; file->name; file++)
        note_file(&evidence, file);
    return evidence;
}
