/* Calls the class library as a game might, with each choice taken from the fuzzer's input. It does
 * only what verified code could do. */
#include "fuzz/vm/driver.h"

#include "fuzz/support/fuzz.h"
#include "fuzz/vm/catalog.h"

#include <midp/object.h>
#include <midp/thread.h>
#include <stdio.h>
#include <string.h>

enum { REMEMBERED = 32, LONGEST_FILL = 24, DEEPEST = 8, SLEEP_TIME = 100 };

/* Calls a method or a constructor, or uses a field. Returns the object that this gave, if any. */
static VmObject *use_entry(VmThread *thread, Entry entry);
static void take_a_step(VmThread *thread);
static VmObject *some_instance(VmThread *thread, VmClass *class);
static void store_some_value(VmThread *thread, const char *type, void *place);

static Driver *driver_of(const VmThread *thread)
{
    return thread->vm->settings.context;
}

static FuzzInput *input_of(const VmThread *thread)
{
    return &driver_of(thread)->input;
}

/* ---- Arguments: mostly ordinary ones, and often those at the edges ---- */

/* Ignores NULL. */
static void remember(VmThread *thread, VmObject *object)
{
    Driver *driver = driver_of(thread);
    VmReference *memory = vm_elements(driver->memory);
    if (object)
        memory[driver->met++ % REMEMBERED] = vm_reference(thread, object);
}

/* One of the remembered instances of the class; NULL if there is none. */
static VmObject *recall(VmThread *thread, const VmClass *class)
{
    const Driver *driver = driver_of(thread);
    const VmReference *memory = vm_elements(driver->memory);
    VmObject *fitting[REMEMBERED + 1];
    size_t count = 0;
    for (size_t age = 1; age <= REMEMBERED + 1; age++) {
        VmReference reference = memory[(driver->met - age) % REMEMBERED];
        VmObject *object =
            age > REMEMBERED ? thread->vm->midlet : vm_heap_object(&thread->vm->heap, reference);
        if (object && vm_class_is_assignable(class, object->class))
            fitting[count++] = object;
    }
    return count > 0 ? vm_root(thread, fitting[consume_below(input_of(thread), count)]) : NULL;
}

static int64_t some_number(FuzzInput *input, int size)
{
    static const int32_t edges[] = {-1,   -2,    63,     64,      90,      127,     128,    180,
                                    255,  256,   270,    360,     444,     565,     888,    1000,
                                    4444, 8888,  8192,   16384,   32767,   32768,   65535,  65536,
                                    -100, 46341, 500000, 1 << 24, 1 << 29, 1 << 30, -65536, -32768};
    int64_t largest = size == 8 ? INT64_MAX : INT32_MAX, choice = (int64_t)consume_bytes(input, 1);
    if (choice < 160)
        return choice < 64 ? choice : choice % 4;
    if (choice < 192)
        return edges[choice - 160];
    if (choice < 224)
        return choice % 2 ? largest - choice / 2 % 4 : -largest - 1 + choice / 2 % 4;
    return (int64_t)consume_bytes(input, choice % 2 ? size : 2);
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
    FuzzInput *input = input_of(thread);
    VmObject *string = NULL;
    size_t choice = consume_below(input, 2 * LONGEST_FILL);
    if (choice >= LONGEST_FILL) {
        vm_string_from_utf8(thread, CONSUME_ONE_OF(input, words), &string);
        return string;
    }
    uint16_t units[LONGEST_FILL];
    for (size_t index = 0; index < choice; index++) {
        units[index] = (uint16_t)consume_bytes(input, 1);
        if (units[index] >= 0xD0)
            units[index] = (uint16_t)(units[index] << 8 | consume_bytes(input, 1));
    }
    vm_new_string(thread, midp_text_from_units(units, (int32_t)choice), &string);
    return string;
}

static VmObject *some_resource(VmThread *thread)
{
    const MidpResource *file = thread->vm->settings.suite->resources;
    for (size_t steps = consume_below(input_of(thread), 16); steps > 0 && file[1].name; steps--)
        file++;
    VmObject *array = NULL;
    if (vm_new_array(thread, "[B", (int64_t)file->size, &array) == MIDP_OK)
        memcpy(vm_elements(array), file->bytes, file->size);
    return array;
}

static VmObject *some_array(VmThread *thread, const VmClass *class)
{
    static const int32_t long_lengths[] = {64, 256, 1000, 70000};
    FuzzInput *input = input_of(thread);
    int32_t choice = (int32_t)consume_below(input, LONGEST_FILL + 8);
    if (class->element_type == 'B' && choice >= LONGEST_FILL + 4)
        return some_resource(thread);
    VmObject *array = NULL;
    vm_new_array(thread, class->name, choice < LONGEST_FILL ? choice : long_lengths[choice % 4],
                 &array);
    for (int32_t index = 0; index < vm_length(array) && index < LONGEST_FILL; index++) {
        uint8_t *place = (uint8_t *)vm_elements(array) + (size_t)index * class->element_size;
        if (class->element_size == 1)
            *place = (uint8_t)consume_bytes(input, 1);
        else if (class->element_size == 2)
            *(uint16_t *)place = (uint16_t)some_number(input, 2);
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
    return use_entry(thread, sources->at[consume_below(input_of(thread), sources->count)]);
}

/* One that is remembered, or else made for the purpose; NULL if that fails. */
static VmObject *some_instance(VmThread *thread, VmClass *class)
{
    bool is_plain = class->element_type || class == thread->vm->loader.string_class;
    size_t choice = consume_below(input_of(thread), 8);
    VmObject *object = choice < (is_plain ? 2 : 6) ? recall(thread, class) : NULL;
    if (object)
        return object;
    object = make_instance(thread, class);
    if (is_plain && choice == 2)
        remember(thread, object);
    return object;
}

static VmValue some_value(VmThread *thread, const char *type)
{
    enum { NO_OBJECT = 31, ANY_OBJECT = 30 };
    FuzzInput *input = input_of(thread);
    if (*type == 'J')
        return (VmValue){.int64 = some_number(input, 8)};
    if (!vm_type_is_reference(type))
        return (VmValue){.int32 = (int32_t)some_number(input, 4)};
    VmClass *class = vm_loader_find_type(&thread->vm->loader, type);
    size_t choice = consume_below(input, NO_OBJECT + 1);
    if (!class || choice == NO_OBJECT)
        return (VmValue){.object = NULL};
    /* The verifier lets anything stand for an interface. */
    if (class->access & VM_INTERFACE && choice == ANY_OBJECT)
        class = thread->vm->loader.object_class;
    return (VmValue){.object = some_instance(thread, class)};
}

static void store_some_value(VmThread *thread, const char *type, void *place)
{
    VmValue value = some_value(thread, type);
    if (*type == 'J')
        memcpy(place, &value.int64, sizeof value.int64);
    else
        *(VmSlot *)place =
            vm_type_is_reference(type) ? vm_reference(thread, value.object) : (VmSlot)value.int32;
}

/* ---- The game's own classes ---- */

/* Catches whatever was thrown. */
static bool succeeds(VmThread *thread, MidpStatus status)
{
    if (status != MIDP_OK)
        FUZZ_REQUIRE(
            vm_is_instance(thread, vm_take_exception(thread, status), "java/lang/Throwable"));
    return status == MIDP_OK;
}

static VmNative inherited_native(const VmMethod *method)
{
    const VmMember *member = method->member;
    const VmMethod *inherited =
        vm_class_virtual_method(method->owner->super, member->name, member->descriptor);
    return inherited ? inherited->member->native : NULL;
}

/* The body of every override. It may use the library while that is calling it. */
static MidpStatus run_override(VmCall *call)
{
    static const char *const failures[] = {"java/lang/RuntimeException", "java/io/IOException",
                                           "java/lang/OutOfMemoryError"};
    VmThread *thread = call->thread;
    const VmMethod *method = thread->frame->method;
    FuzzInput *input = input_of(thread);
    remember(thread, call->self);
    const VmValue *argument = call->arguments;
    const char *type = method->member->descriptor + 1;
    for (; *type != ')'; type = vm_type_end(type), argument++)
        if (vm_type_is_reference(type))
            remember(thread, argument->object);
    for (size_t steps = consume_below(input, 4); steps > 0; steps--)
        take_a_step(thread);

    size_t choice = consume_below(input, 16);
    if (choice == 15 || !has_input(input))
        return vm_throw(thread, CONSUME_ONE_OF(input, failures), "thrown by an override");
    if (choice < 8 && inherited_native(method))
        return inherited_native(method)(call);
    if (type[1] != 'V')
        call->result = some_value(thread, type + 1);
    return MIDP_OK;
}

/* The input says which methods are overridden. The others get back their superclass's body. */
static void give_bodies(VmThread *thread, VmClass *class)
{
    uint64_t overridden = class->methods[0].member->code ? consume_bytes(input_of(thread), 1) : 0;
    for (int32_t index = 0; index < class->method_count; index++) {
        VmMember *member = (VmMember *)class->methods[index].member;
        VmNative inherited = inherited_native(&class->methods[index]);
        if (member->code)
            member->native = !inherited || overridden >> index % 8 & 1 ? run_override : inherited;
        member->code = NULL;
    }
}

static VmClass *subclass_of(VmThread *thread, const VmClass *class)
{
    VmName name;
    snprintf(name.text, sizeof name.text, SUBCLASS "%s", class->name);
    VmClass *subclass = vm_loader_find(&thread->vm->loader, name.text);
    FUZZ_REQUIRE(subclass);
    give_bodies(thread, subclass);
    return subclass;
}

/* ---- Using the library ---- */

/* Returns false if it threw. A result of another type would undo what the verifier has proved. */
static bool call_method(VmThread *thread, VmMethod *method, VmObject *self, VmObject **object)
{
    VmValue arguments[VM_MAX_NATIVE_ARGUMENTS], *argument = arguments, result = {.object = NULL};
    const char *type = method->member->descriptor + 1;
    for (; *type != ')'; type = vm_type_end(type))
        *argument++ = some_value(thread, type);
    if (!succeeds(thread, vm_invoke(thread, method, self, arguments, &result)))
        return false;
    if (vm_type_is_reference(type + 1) && result.object) {
        const VmClass *class = vm_loader_find_type(&thread->vm->loader, type + 1);
        *object = result.object;
        FUZZ_REQUIRE(class->access & VM_INTERFACE ||
                     vm_class_is_assignable(class, (*object)->class));
    }
    return true;
}

static VmObject *construct(VmThread *thread, VmClass *class, const VmMember *member)
{
    enum { SUBCLASSED = 5, TWICE = 7 };
    size_t choice = consume_below(input_of(thread), TWICE + 1);
    bool needs_subclass = class->access & VM_ABSTRACT || !(member->access & VM_PUBLIC);
    VmMethod *constructor = vm_class_own_method(class->access & VM_INTERFACE ? class->super : class,
                                                member->name, member->descriptor);
    if (!(class->access & VM_FINAL) && (needs_subclass || choice >= SUBCLASSED))
        class = subclass_of(thread, class);
    VmObject *object;
    if (!succeeds(thread, vm_new(thread, class->name, &object)))
        return NULL;
    bool is_made = call_method(thread, constructor, object, &object);
    if (choice == TWICE)
        is_made |= call_method(thread, constructor, object, &object);
    return is_made ? object : NULL;
}

static VmObject *use_field(VmThread *thread, VmField *field, VmObject *self)
{
    void *place = self ? (char *)self + field->offset : (void *)field->value;
    if (!(field->member->access & VM_FINAL) && consume_below(input_of(thread), 4) > 0)
        store_some_value(thread, field->member->descriptor, place);
    bool is_reference = vm_type_is_reference(field->member->descriptor);
    return is_reference ? vm_load(thread, *(VmReference *)place) : NULL;
}

static VmObject *use_member(VmThread *thread, VmClass *class, const VmMember *member)
{
    if (strcmp(member->name, "<init>") == 0)
        return construct(thread, class, member);
    VmObject *self = member->access & VM_STATIC ? NULL : some_instance(thread, class),
             *result = NULL;
    if (!(member->access & VM_STATIC) && !(self && vm_class_is_assignable(class, self->class)))
        return NULL;
    if (!vm_member_is_method(member))
        return use_field(thread, vm_class_find_field(class, member->name, member->descriptor),
                         self);
    VmMethod *method = self ? vm_class_virtual_method(self->class, member->name, member->descriptor)
                            : vm_class_own_method(class, member->name, member->descriptor);
    if (method)
        call_method(thread, method, self, &result);
    return result;
}

static VmObject *use_entry(VmThread *thread, Entry entry)
{
    Driver *driver = driver_of(thread);
    VmClass *class = vm_loader_find(&thread->vm->loader, entry.class->name);
    if (!class || driver->depth >= DEEPEST || !has_input(&driver->input) ||
        !succeeds(thread, vm_initialise(thread, class)))
        return NULL;
    driver->depth++;
    VmObject *object = use_member(thread, class, entry.member);
    driver->depth--;
    remember(thread, object);
    return object;
}

/* ---- Steps ---- */

static void use_anything(VmThread *thread)
{
    const Entries *all = catalog_entries();
    use_entry(thread, all->at[consume_below(input_of(thread), all->count)]);
}

static void use_again(VmThread *thread, VmObject *object)
{
    size_t count = (size_t)object->class->table_size, index = consume_bytes(input_of(thread), 1);
    VmMethod *method = object->class->table[count - 1 - index % count];
    VmObject *result = NULL;
    if (method->member->access & (VM_PUBLIC | VM_PROTECTED))
        call_method(thread, method, object, &result);
    remember(thread, result);
}

static void step_with_lock(VmThread *thread, VmObject *object)
{
    if (!succeeds(thread, vm_lock(thread, object)))
        return;
    remember(thread, object);
    take_a_step(thread);
    succeeds(thread, vm_unlock(thread, object));
}

static void take_a_step(VmThread *thread)
{
    Driver *driver = driver_of(thread);
    if (driver->depth >= DEEPEST || !has_input(&driver->input))
        return;
    size_t mark = vm_roots_mark(thread), choice = consume_below(&driver->input, 32);
    driver->depth++;
    if (choice < 14)
        use_anything(thread);
    else if (choice < 29)
        use_again(thread, recall(thread, thread->vm->loader.object_class));
    else if (choice < 30)
        step_with_lock(thread, recall(thread, thread->vm->loader.object_class));
    else
        succeeds(thread, midp_thread_sleep(thread->vm->phone, SLEEP_TIME));
    driver->depth--;
    vm_roots_release(thread, mark);
}

static MidpStatus take_all_steps(VmCall *call)
{
    /* Other threads may be so deep in steps of their own that none can be taken. */
    for (int left = 1000; left > 0; left--)
        take_a_step(call->thread);
    return MIDP_OK;
}

MidpStatus driver_start(VmCall *call)
{
    VmThread *thread = call->thread;
    Driver *driver = driver_of(thread);
    if (driver->memory)
        return MIDP_OK;
    MIDP_TRY(vm_new_array(thread, "[Ljava/lang/Object;", REMEMBERED, &driver->memory));
    MIDP_TRY(vm_pin(thread, driver->memory));
    VmClass *class = thread->vm->midlet->class;
    give_bodies(thread, class);
    ((VmMember *)vm_class_own_method(class, "run", "()V")->member)->native = take_all_steps;
    MidpThread *main_thread;
    MIDP_TRY(midp_thread_new(call->phone, vm_run_runnable, thread->vm->midlet, &main_thread));
    MidpStatus status = midp_thread_start(main_thread);
    midp_release(main_thread);
    return status;
}
