/* Arguments for the improviser: mostly ordinary ones, and often those at the edges. */
#include "fuzz/vm/improviser.h"
#include "vm/classfile/classfile.h"

#include <string.h>

enum { LONGEST_FILL = 24 };

void remember(VmThread *thread, VmObject *object)
{
    Improviser *improviser = improviser_of(thread);
    VmReference *memory = vm_elements(improviser->memory);
    if (object)
        memory[improviser->met++ % REMEMBERED] = vm_reference(thread, object);
}

VmObject *recall(VmThread *thread, const VmClass *class)
{
    const Improviser *improviser = improviser_of(thread);
    const VmReference *memory = vm_elements(improviser->memory);
    VmObject *fitting[REMEMBERED + 1];
    size_t count = 0;
    for (size_t age = 1; age <= REMEMBERED + 1; age++) {
        VmReference reference = memory[(improviser->met - age) % REMEMBERED];
        VmObject *object =
            age > REMEMBERED ? thread->vm->midlet : vm_heap_object(&thread->vm->heap, reference);
        if (object && vm_class_is_assignable(class, object->class))
            fitting[count++] = object;
    }
    return count > 0 ? vm_root(thread, fitting[dice_below(dice_of(thread), count)]) : NULL;
}

static int64_t some_number(Dice *dice, int size)
{
    static const int32_t edges[] = {-1,   -2,    63,     64,      90,      127,     128,    180,
                                    255,  256,   270,    360,     444,     565,     888,    1000,
                                    4444, 8888,  8192,   16384,   32767,   32768,   65535,  65536,
                                    -100, 46341, 500000, 1 << 24, 1 << 29, 1 << 30, -65536, -32768};
    int64_t largest = size == 8 ? INT64_MAX : INT32_MAX, choice = (int64_t)dice_bytes(dice, 1);
    if (choice < 160)
        return choice < 64 ? choice : choice % 4;
    if (choice < 192)
        return edges[choice - 160];
    if (choice < 224)
        return choice % 2 ? largest - choice / 2 % 4 : -largest - 1 + choice / 2 % 4;
    return (int64_t)dice_bytes(dice, choice % 2 ? size : 2);
}

static VmObject *some_string(VmThread *thread)
{
    static const char *const words[] = {"a",
                                        "store",
                                        "UTF-8",
                                        "ISO-8859-1",
                                        "UTF-16",
                                        "US-ASCII",
                                        "GMT",
                                        "GMT+05:30",
                                        "-2147483648",
                                        "9223372036854775807",
                                        "/top.bin",
                                        "large.txt",
                                        "http://host",
                                        "java.util.Vector",
                                        "/images/color-key.png",
                                        "[[I",
                                        "MIDlet-Name",
                                        "12",
                                        "two\nlines of it",
                                        "microedition.platform",
                                        "device://tone",
                                        "VolumeControl",
                                        "ToneControl",
                                        "phone.LCD.width"};
    Dice *dice = dice_of(thread);
    VmObject *string = NULL;
    size_t choice = dice_below(dice, 2 * LONGEST_FILL);
    if (choice >= LONGEST_FILL) {
        vm_string_from_utf8(thread, DICE_PICK(dice, words), &string);
        return string;
    }
    uint16_t units[LONGEST_FILL];
    for (size_t index = 0; index < choice; index++) {
        units[index] = (uint16_t)dice_bytes(dice, 1);
        if (units[index] >= 0xD0)
            units[index] = (uint16_t)(units[index] << 8 | dice_bytes(dice, 1));
    }
    vm_new_string(thread, midp_text_from_units(units, (int32_t)choice), &string);
    return string;
}

static VmObject *some_resource(VmThread *thread)
{
    const MidpResource *file = thread->vm->settings.suite->resources;
    for (size_t steps = dice_below(dice_of(thread), 16); steps > 0 && file[1].name; steps--)
        file++;
    VmObject *array = NULL;
    if (vm_new_array(thread, "[B", (int64_t)file->size, &array) == MIDP_OK)
        memcpy(vm_elements(array), file->bytes, file->size);
    return array;
}

static VmObject *some_array(VmThread *thread, const VmClass *class)
{
    static const int32_t long_lengths[] = {64, 256, 1000, 70000};
    Dice *dice = dice_of(thread);
    int32_t choice = (int32_t)dice_below(dice, LONGEST_FILL + 8);
    if (class->element_type == 'B' && choice >= LONGEST_FILL + 4)
        return some_resource(thread);
    VmObject *array = NULL;
    vm_new_array(thread, class->name, choice < LONGEST_FILL ? choice : long_lengths[choice % 4],
                 &array);
    for (int32_t index = 0; index < vm_length(array) && index < LONGEST_FILL; index++) {
        uint8_t *place = (uint8_t *)vm_elements(array) + (size_t)index * class->element_size;
        if (class->element_size == 1)
            *place = (uint8_t)dice_bytes(dice, 1);
        else if (class->element_size == 2)
            *(uint16_t *)place = (uint16_t)some_number(dice, 2);
        else if (class->element)
            *(VmReference *)place = vm_reference(thread, some_instance(thread, class->element));
        else
            store_some_value(thread, &class->element_type, place);
    }
    return array;
}

static VmObject *make_instance(VmThread *thread, const VmClass *class)
{
    if (class->element_type)
        return some_array(thread, class);
    if (class == thread->vm->loader.string_class)
        return some_string(thread);
    const Entries *sources = catalog_sources(class->name);
    if (sources->count == 0)
        return NULL;
    return improviser_use(thread, sources->at[dice_below(dice_of(thread), sources->count)]);
}

VmObject *some_instance(VmThread *thread, VmClass *class)
{
    bool is_plain = class->element_type || class == thread->vm->loader.string_class;
    size_t choice = dice_below(dice_of(thread), 8);
    VmObject *object = choice < (is_plain ? 2 : 6) ? recall(thread, class) : NULL;
    if (object)
        return object;
    object = make_instance(thread, class);
    if (is_plain && choice == 2)
        remember(thread, object);
    return object;
}

VmValue some_value(VmThread *thread, const char *type)
{
    enum { NO_OBJECT = 31, ANY_OBJECT = 30 };
    Dice *dice = dice_of(thread);
    if (*type == 'J')
        return (VmValue){.int64 = some_number(dice, 8)};
    if (!vm_type_is_reference(type))
        return (VmValue){.int32 = (int32_t)some_number(dice, 4)};
    VmClass *class = vm_loader_find_type(&thread->vm->loader, type);
    size_t choice = dice_below(dice, NO_OBJECT + 1);
    if (!class || choice == NO_OBJECT)
        return (VmValue){.object = NULL};
    /* The verifier lets anything stand for an interface. */
    if (class->access & VM_INTERFACE && choice == ANY_OBJECT)
        class = thread->vm->loader.object_class;
    return (VmValue){.object = some_instance(thread, class)};
}

void store_some_value(VmThread *thread, const char *type, void *place)
{
    VmValue value = some_value(thread, type);
    if (*type == 'J')
        memcpy(place, &value.int64, sizeof value.int64);
    else
        *(VmSlot *)place =
            vm_type_is_reference(type) ? vm_reference(thread, value.object) : (VmSlot)value.int32;
}
