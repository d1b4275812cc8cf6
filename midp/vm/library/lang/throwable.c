/* java.lang.Throwable, and every exception and error. */
#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/library/binding.h"
#include "vm/machine/machine.h"

#include <stdio.h>
#include <string.h>

static MidpStatus construct_with_message(VmCall *call)
{
    VmThrowable *self = call->self;
    self->message = vm_reference(call->thread, OBJECT(0));
    vm_fill_in_stack_trace(call->thread, self);
    return MIDP_OK;
}

static MidpStatus construct(VmCall *call)
{
    OBJECT(0) = NULL;
    return construct_with_message(call);
}

static MidpStatus construct_with_index(VmCall *call, const char *kind)
{
    char message[48];
    snprintf(message, sizeof message, "%s index out of range: %d", kind, INT(0));
    MIDP_TRY(vm_string_from_utf8(call->thread, message, &OBJECT(0)));
    return construct_with_message(call);
}

TRIES(construct_with_array_index, construct_with_index(call, "Array"))
TRIES(construct_with_string_index, construct_with_index(call, "String"))
GETS_OBJECT(get_message, vm_load(call->thread, ((VmThrowable *)call->self)->message))

static MidpStatus to_string(VmCall *call)
{
    VmValue message;
    VmName name;
    char start[sizeof name + 2];
    MIDP_TRY(vm_call(call->thread, call->self, "getMessage", "()" STRING, NULL, &message));
    vm_dotted_name(((VmObject *)call->self)->class->name, &name);
    snprintf(start, sizeof start, "%s%s", name.text, message.object ? ": " : "");
    return vm_new_joined_string(call->thread, midp_text_from_string(start),
                                vm_string_text(call->thread, message.object), &call->result.object);
}

static MidpStatus print_stack_trace(VmCall *call)
{
    const VmSettings *settings = &call->thread->vm->settings;
    char text[4096];
    vm_describe(call->self, text, sizeof text - 1);
    midp_mark_if_full(text, sizeof text - 1);
    size_t length = strlen(text);
    text[length++] = '\n';
    if (settings->print)
        settings->print(settings->context, true, text, length);
    return MIDP_OK;
}

#define CONSTRUCTORS                                                                               \
    VM_CONSTRUCTOR("()V", construct), VM_CONSTRUCTOR("(" STRING ")V", construct_with_message)

static const VmMember throwable_members[] = {
    VM_HIDDEN_REFERENCE(VmThrowable, message),
    VM_HIDDEN_REFERENCE(VmThrowable, cause),
    CONSTRUCTORS,
    VM_METHOD("getMessage", "()" STRING, get_message),
    VM_METHOD("toString", "()" STRING, to_string),
    VM_METHOD("printStackTrace", "()V", print_stack_trace),
    VM_END,
};

typedef struct {
    VmThrowable throwable;
    int32_t bytes_transferred;
} Interrupted;

static const VmMember constructors[] = {CONSTRUCTORS, VM_END};
static const VmMember plain_constructor[] = {VM_CONSTRUCTOR("()V", construct), VM_END};
static const VmMember array_index_members[] = {
    CONSTRUCTORS, VM_CONSTRUCTOR("(I)V", construct_with_array_index), VM_END};
static const VmMember string_index_members[] = {
    CONSTRUCTORS, VM_CONSTRUCTOR("(I)V", construct_with_string_index), VM_END};
static const VmMember interrupted_members[] = {
    CONSTRUCTORS, VM_FIELD(VM_PUBLIC, "bytesTransferred", "I", Interrupted, bytes_transferred),
    VM_END};

#define LANG "java/lang/"
#define EXCEPTION(class_name, super) VM_CLASS(class_name, super, .members = constructors)

const VmDeclaration vm_throwable_classes[] = {
    VM_CLASS(LANG "Throwable", VM_OBJECT, .members = throwable_members,
             .size = sizeof(VmThrowable)),
    EXCEPTION("java/io/EOFException", VM_IO_EXCEPTION),
    EXCEPTION(VM_IO_EXCEPTION, LANG "Exception"),
    VM_CLASS("java/io/InterruptedIOException", VM_IO_EXCEPTION, .members = interrupted_members,
             .size = sizeof(Interrupted)),
    EXCEPTION("java/io/UTFDataFormatException", VM_IO_EXCEPTION),
    EXCEPTION("java/io/UnsupportedEncodingException", VM_IO_EXCEPTION),
    EXCEPTION(LANG "ArithmeticException", LANG "RuntimeException"),
    VM_CLASS(LANG "ArrayIndexOutOfBoundsException", LANG "IndexOutOfBoundsException",
             .members = array_index_members),
    EXCEPTION(LANG "ArrayStoreException", LANG "RuntimeException"),
    EXCEPTION(LANG "ClassCastException", LANG "RuntimeException"),
    EXCEPTION(LANG "ClassNotFoundException", LANG "Exception"),
    EXCEPTION(LANG "Error", LANG "Throwable"),
    EXCEPTION(LANG "Exception", LANG "Throwable"),
    EXCEPTION(LANG "IllegalAccessException", LANG "Exception"),
    EXCEPTION(LANG "IllegalArgumentException", LANG "RuntimeException"),
    EXCEPTION(LANG "IllegalMonitorStateException", LANG "RuntimeException"),
    EXCEPTION(LANG "IllegalThreadStateException", LANG "IllegalArgumentException"),
    EXCEPTION(LANG "IndexOutOfBoundsException", LANG "RuntimeException"),
    EXCEPTION(LANG "InstantiationException", LANG "Exception"),
    EXCEPTION(LANG "InterruptedException", LANG "Exception"),
    EXCEPTION(LANG "NegativeArraySizeException", LANG "RuntimeException"),
    EXCEPTION(LANG "NullPointerException", LANG "RuntimeException"),
    EXCEPTION(LANG "NumberFormatException", LANG "IllegalArgumentException"),
    EXCEPTION(LANG "OutOfMemoryError", LANG "VirtualMachineError"),
    EXCEPTION(LANG "RuntimeException", LANG "Exception"),
    EXCEPTION(LANG "SecurityException", LANG "RuntimeException"),
    VM_CLASS(LANG "StringIndexOutOfBoundsException", LANG "IndexOutOfBoundsException",
             .members = string_index_members),
    VM_ABSTRACT_CLASS(LANG "VirtualMachineError", LANG "Error", .members = constructors),
    VM_CLASS("java/util/EmptyStackException", LANG "RuntimeException",
             .members = plain_constructor),
    EXCEPTION("java/util/NoSuchElementException", LANG "RuntimeException"),
    EXCEPTION("javax/microedition/io/ConnectionNotFoundException", VM_IO_EXCEPTION),
    EXCEPTION(LANG "IllegalStateException", LANG "RuntimeException"),
    EXCEPTION("javax/microedition/midlet/MIDletStateChangeException", LANG "Exception"),
    EXCEPTION("javax/microedition/rms/InvalidRecordIDException",
              "javax/microedition/rms/RecordStoreException"),
    EXCEPTION("javax/microedition/rms/RecordStoreException", LANG "Exception"),
    EXCEPTION("javax/microedition/rms/RecordStoreFullException",
              "javax/microedition/rms/RecordStoreException"),
    EXCEPTION("javax/microedition/rms/RecordStoreNotFoundException",
              "javax/microedition/rms/RecordStoreException"),
    EXCEPTION("javax/microedition/rms/RecordStoreNotOpenException",
              "javax/microedition/rms/RecordStoreException"),

    /* CLDC 1.0 lacks these and throws a plain Error. They are here to make reports clearer. */
    VM_HIDDEN_CLASS(LANG "LinkageError", LANG "Error"),
    VM_HIDDEN_CLASS(LANG "StackOverflowError", LANG "VirtualMachineError"),
    VM_HIDDEN_CLASS(LANG "ClassFormatError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "ExceptionInInitializerError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "IncompatibleClassChangeError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "NoClassDefFoundError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "UnsatisfiedLinkError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "VerifyError", LANG "LinkageError"),
    VM_HIDDEN_CLASS(LANG "AbstractMethodError", LANG "IncompatibleClassChangeError"),
    VM_HIDDEN_CLASS(LANG "IllegalAccessError", LANG "IncompatibleClassChangeError"),
    VM_HIDDEN_CLASS(LANG "InstantiationError", LANG "IncompatibleClassChangeError"),
    VM_HIDDEN_CLASS(LANG "NoSuchFieldError", LANG "IncompatibleClassChangeError"),
    VM_HIDDEN_CLASS(LANG "NoSuchMethodError", LANG "IncompatibleClassChangeError"),
    VM_END,
};
