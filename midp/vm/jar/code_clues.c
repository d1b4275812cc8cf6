/* What a game's classes refer to, and where they draw. Most builds have their screen's size as
 * constants, which the compiler puts straight into calls such as fillRect(0, 0, 176, 208). */
#include "vm/jar/clues.h"

#include "vm/classfile/classfile.h"
#include "vm/library/oem/makers.h"

#include <midp/graphics.h>
#include <string.h>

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

/* ---- The constant pool ---- */

bool vm_uses_classes_of(const VmCodeClues *clues, const char *maker)
{
    for (int index = 0; maker && index < clues->maker_count; index++)
        if (is(clues->makers[index], maker))
            return true;
    return false;
}

static void note_class(VmCodeClues *clues, const char *name)
{
    const char *maker = vm_maker_of(name);
    if (maker && !vm_uses_classes_of(clues, maker) && clues->maker_count < VM_MAX_MAKERS)
        clues->makers[clues->maker_count++] = maker;
    clues->uses_media |= begins(name, "javax/microedition/media/");
    clues->uses_full_canvas |= is(name, "com/nokia/mid/ui/FullCanvas");
    clues->uses_commands |= is(name, LCDUI "Command");
}

static void note_constant(VmCodeClues *clues, const VmConstant *constant)
{
    if (constant->kind == VM_CONSTANT_CLASS)
        note_class(clues, constant->text);
    if (constant->kind == VM_CONSTANT_STRING)
        clues->probes_media |= strstr(constant->text, "microedition.media.") != NULL;
    /* A call may name the game's own subclass of Canvas. */
    if (constant->kind == VM_CONSTANT_METHOD && !is(constant->text, LCDUI "Image") &&
        !is(constant->text, LCDUI "Font"))
        clues->asks_for_size |= is(constant->name, "getWidth") || is(constant->name, "getHeight");
}

/* ---- Instructions ---- */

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

/* NULL if there are fewer. */
static const int32_t *last_numbers(const Numbers *numbers, int count)
{
    return numbers->count >= count ? numbers->values + MOST_NUMBERS - count : NULL;
}

static void note_drawing(VmCodeClues *clues, int32_t right, int32_t bottom)
{
    if (vm_screen_holding((VmSize){right, bottom}).width)
        clues->drawn = vm_size_union(clues->drawn, (VmSize){right, bottom});
}

/* The size of a new image, or two fields that are set one after the other. */
static void note_pair(VmCodeClues *clues, const int32_t *pair)
{
    if (pair && vm_size_is_of_a_screen((VmSize){pair[0], pair[1]}))
        clues->stored = vm_size_union(clues->stored, (VmSize){pair[0], pair[1]});
}

static void note_area_from_corner(VmCodeClues *clues, VmSize size)
{
    if (vm_screen_nearly_filled(size, 0).width)
        clues->filled = vm_size_union(clues->filled, size);
    if (vm_size_is_of_a_screen(size))
        clues->exact = vm_size_union(clues->exact, size);
}

static void note_graphics_call(VmCodeClues *clues, const char *name, const Numbers *numbers)
{
    const int32_t *box = last_numbers(numbers, 4), *place = last_numbers(numbers, 3);
    bool is_fill = is(name, "fillRect");
    if (box && box[0] == 0 && box[1] == 0 && (is_fill || is(name, "setClip")))
        note_area_from_corner(clues, (VmSize){box[2], box[3]});
    if (box && (is_fill || is(name, "drawRect")))
        note_drawing(clues, box[0] + box[2], box[1] + box[3]);
    if (box && is(name, "drawLine")) {
        note_drawing(clues, box[0], box[1]);
        note_drawing(clues, box[2], box[3]);
    }
    if (place && (is(name, "drawString") || is(name, "drawImage"))) {
        bool hangs_below = place[2] == 0 || (place[2] & MIDP_GRAPHICS_TOP);
        note_drawing(clues, place[0], place[1] + (hangs_below ? LINE_HEIGHT : 0));
    }
}

static void note_call(VmCodeClues *clues, const VmDeclaration *class, int32_t index,
                      const Numbers *numbers)
{
    if (index >= class->constant_count || class->constants[index].kind != VM_CONSTANT_METHOD)
        return;
    const VmConstant *method = &class->constants[index];
    if (is(method->text, LCDUI "Graphics"))
        note_graphics_call(clues, method->name, numbers);
    else if (is(method->text, LCDUI "Image") && begins(method->descriptor, "(II)"))
        note_pair(clues, last_numbers(numbers, 2));
}

static void note_code(VmCodeClues *clues, const VmDeclaration *class, const VmCode *code)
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
            note_call(clues, class, bytecode.index, &pushed);
        if ((opcode == JAVA_PUTFIELD || opcode == JAVA_PUTSTATIC) && pushed.count > 0) {
            add_number(&stored, *last_numbers(&pushed, 1));
            note_pair(clues, last_numbers(&stored, 2));
        } else if (opcode != JAVA_ALOAD) {
            stored.count = 0;
        }
        pushed.count = 0;
    }
}

/* ---- Classes ---- */

static void note_file(VmCodeClues *clues, const MidpResource *file)
{
    MidpArena arena = {.limit = CLASS_MEMORY};
    VmDeclaration class;
    VmProblem problem;
    if (vm_class_file_read(file->bytes, file->size, &arena, &class, &problem)) {
        for (int32_t index = 1; index < class.constant_count; index++)
            note_constant(clues, &class.constants[index]);
        for (const VmMember *member = class.members; member && member->name; member++)
            if (member->code)
                note_code(clues, &class, member->code);
    }
    midp_arena_free(&arena);
}

VmCodeClues vm_code_clues(const VmSuite *suite)
{
    VmCodeClues clues = {0};
    for (const MidpResource *file = suite->classes; file->name; file++)
        note_file(&clues, file);
    return clues;
}
