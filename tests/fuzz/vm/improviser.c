#include "fuzz/vm/improviser.h"

#include "fuzz/support/fuzz.h"
#include "vm/classfile/classfile.h"

#include <midp/object.h>
#include <midp/thread.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST = 8, NAP = 100 };

static void take_a_step(VmThread *thread);

/* Catches whatever was thrown. */
static bool succeeds(VmThread *thread, MidpStatus status)
{
    if (status != MIDP_OK)
        FUZZ_REQUIRE(
            vm_is_instance(thread, vm_take_exception(thread, status), "java/lang/Throwable"));
    return status == MIDP_OK;
}

/* ---- The game's own classes ---- */

static VmNative inherited_native(const VmMethod *method)
{
    const VmMember *member = method->member;
    const VmMethod *inherited =
        vm_class_virtual_method(method->owner->super, member->name, member->descriptor);
    return inherited ? inherited->member->native : NULL;
}

/* The body of every override. It may use the library while that is calling it. */
static MidpStatus improvise(VmCall *call)
{
    static const char *const failures[] = {"java/lang/RuntimeException", "java/io/IOException",
                                           "java/lang/OutOfMemoryError"};
    VmThread *thread = call->thread;
    const VmMethod *method = thread->frame->method;
    Dice *dice = dice_of(thread);
    remember(thread, call->self);
    const VmValue *argument = call->arguments;
    const char *type = method->member->descriptor + 1;
    for (; *type != ')'; type = vm_type_end(type), argument++)
        if (vm_type_is_reference(type))
            remember(thread, argument->object);
    for (size_t steps = dice_below(dice, 4); steps > 0; steps--)
        take_a_step(thread);

    size_t choice = dice_below(dice, 16);
    if (choice == 15 || !dice_are_left(dice))
        return vm_throw(thread, DICE_PICK(dice, failures), "improvised");
    if (choice < 8 && inherited_native(method))
        return inherited_native(method)(call);
    if (type[1] != 'V')
        call->result = some_value(thread, type + 1);
    return MIDP_OK;
}

/* The dice say which methods are overridden. The others get back their superclass's body. */
static void give_bodies(VmThread *thread, VmClass *class)
{
    uint64_t overridden = class->methods[0].member->code ? dice_bytes(dice_of(thread), 1) : 0;
    for (int32_t index = 0; index < class->method_count; index++) {
        VmMember *member = (VmMember *)class->methods[index].member;
        VmNative inherited = inherited_native(&class->methods[index]);
        if (member->code)
            member->native = !inherited || overridden >> index % 8 & 1 ? improvise : inherited;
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
    size_t choice = dice_below(dice_of(thread), TWICE + 1);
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
    if (!(field->member->access & VM_FINAL) && dice_below(dice_of(thread), 4) > 0)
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

VmObject *improviser_use(VmThread *thread, Entry entry)
{
    Improviser *improviser = improviser_of(thread);
    VmClass *class = vm_loader_find(&thread->vm->loader, entry.class->name);
    if (!class || improviser->depth >= DEEPEST || !dice_are_left(&improviser->dice) ||
        !succeeds(thread, vm_initialise(thread, class)))
        return NULL;
    improviser->depth++;
    VmObject *object = use_member(thread, class, entry.member);
    improviser->depth--;
    remember(thread, object);
    return object;
}

/* ---- Steps ---- */

static void use_anything(VmThread *thread)
{
    const Entries *all = catalog_entries();
    improviser_use(thread, all->at[dice_below(dice_of(thread), all->count)]);
}

static void use_again(VmThread *thread, VmObject *object)
{
    size_t count = (size_t)object->class->table_size, index = dice_bytes(dice_of(thread), 1);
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
    Improviser *improviser = improviser_of(thread);
    if (improviser->depth >= DEEPEST || !dice_are_left(&improviser->dice))
        return;
    size_t mark = vm_roots_mark(thread), choice = dice_below(&improviser->dice, 32);
    improviser->depth++;
    if (choice < 14)
        use_anything(thread);
    else if (choice < 29)
        use_again(thread, recall(thread, thread->vm->loader.object_class));
    else if (choice < 30)
        step_with_lock(thread, recall(thread, thread->vm->loader.object_class));
    else
        succeeds(thread, midp_thread_sleep(thread->vm->phone, NAP));
    improviser->depth--;
    vm_roots_release(thread, mark);
}

static MidpStatus take_all_steps(VmCall *call)
{
    /* Other threads may be so deep in steps of their own that none can be taken. */
    for (int left = 1000; left > 0; left--)
        take_a_step(call->thread);
    return MIDP_OK;
}

MidpStatus improviser_start(VmCall *call)
{
    VmThread *thread = call->thread;
    Improviser *improviser = improviser_of(thread);
    if (improviser->memory)
        return MIDP_OK;
    MIDP_TRY(vm_new_array(thread, "[Ljava/lang/Object;", REMEMBERED, &improviser->memory));
    MIDP_TRY(vm_pin(thread, improviser->memory));
    VmClass *class = thread->vm->midlet->class;
    give_bodies(thread, class);
    ((VmMember *)vm_class_own_method(class, "run", "()V")->member)->native = take_all_steps;
    MidpThread *main_thread;
    MIDP_TRY(midp_thread_new(call->phone, vm_run_runnable, thread->vm->midlet, &main_thread));
    MidpStatus status = midp_thread_start(main_thread);
    midp_release(main_thread);
    return status;
}
