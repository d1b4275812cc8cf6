/* java.io.PrintStream, and the console below System.out and System.err. */
#include "vm/library/io/io.h"

#define PRINT_STREAM "java/io/PrintStream"
#define CONSOLE "java/io/ConsoleOutputStream"

/* ---- The console ---- */

typedef struct {
    VmObject object;
    int32_t is_error;
} Console;

static void show(VmThread *thread, const Console *console, const uint8_t *bytes, int32_t size)
{
    const VmSettings *settings = &thread->vm->settings;
    if (settings->print && size > 0)
        settings->print(settings->context, console->is_error, (const char *)bytes, (size_t)size);
}

/* Printing to the console allocates nothing, so a game can report that it is out of memory. */
static void show_text(VmThread *thread, const Console *console, MidpEncoder *encoder, MidpText text)
{
    while (text.length > 0) {
        uint8_t bytes[256];
        int32_t size = 0;
        while (text.length > 0 && size + MIDP_MAX_ENCODED <= (int32_t)sizeof bytes)
            size += midp_encode(encoder, midp_text_next(&text), bytes + size);
        show(thread, console, bytes, size);
    }
}

DOES(show_byte, show(call->thread, call->self, &(uint8_t){(uint8_t)INT(0)}, 1))

static MidpStatus show_span(VmCall *call)
{
    VmSpan span;
    MIDP_TRY(vm_io_span(call, &span));
    show(call->thread, call->self, vm_span_bytes(span), span.length);
    return MIDP_OK;
}

static const VmMember console_members[] = {
    VM_METHOD("write", "(I)V", show_byte),
    VM_METHOD("write", "([BII)V", show_span),
    VM_END,
};

/* ---- PrintStream ---- */

typedef struct {
    VmObject object;
    VmReference out; /* null once it is closed */
    int32_t has_error;
    MidpEncoder encoder;
} PrintStream;

MidpStatus vm_new_console(VmThread *thread, bool is_error, void *result)
{
    Console *console;
    PrintStream *stream;
    MIDP_TRY(vm_new(thread, CONSOLE, &console));
    MIDP_TRY(vm_new(thread, PRINT_STREAM, &stream));
    console->is_error = is_error;
    stream->out = vm_reference(thread, console);
    stream->encoder.encoding = MIDP_ENCODING_UTF_8;
    return vm_give(thread, stream, result);
}

static MidpStatus construct(VmCall *call)
{
    PrintStream *self = call->self;
    self->out = vm_reference(call->thread, OBJECT(0));
    self->encoder = (MidpEncoder){.encoding = MIDP_ENCODING_ISO_8859_1};
    return vm_require(call->thread, OBJECT(0));
}

DOES(set_error, ((PrintStream *)call->self)->has_error = true)

/* A PrintStream never throws an IOException. It remembers it for checkError. */
static MidpStatus note_io_exception(VmCall *call, MidpStatus status)
{
    return vm_catch(call->thread, status, VM_IO_EXCEPTION) ? set_error(call) : status;
}

static MidpStatus forward(VmCall *call)
{
    const PrintStream *self = call->self;
    return self->out ? note_io_exception(call, vm_forward(call, self->out)) : set_error(call);
}

TRIES(close_stream,
      note_io_exception(call, vm_close_stream(call->thread, &((PrintStream *)call->self)->out)))

static MidpStatus check_error(VmCall *call)
{
    const PrintStream *self = call->self;
    if (self->out)
        MIDP_TRY(vm_call(call->thread, call->self, "flush", "()V", NULL, NULL));
    call->result.int32 = self->has_error;
    return MIDP_OK;
}

static MidpStatus print(VmCall *call, MidpText text)
{
    PrintStream *self = call->self;
    void *stream = vm_load(call->thread, self->out);
    if (!stream)
        return set_error(call);
    if (vm_native_of(call->thread, stream, "write", "([BII)V") != show_span)
        return note_io_exception(call,
                                 vm_stream_write_text(call->thread, stream, &self->encoder, text));
    show_text(call->thread, stream, &self->encoder, text);
    return MIDP_OK;
}

static MidpStatus print_value(VmCall *call, VmValueKind kind)
{
    MidpDigits digits;
    MidpText text;
    MIDP_TRY(vm_text_of_value(call->thread, kind, call->arguments[0], &digits, &text));
    return print(call, text);
}

TRIES(print_boolean, print_value(call, VM_KIND_BOOLEAN))
TRIES(print_char, print_value(call, VM_KIND_CHAR))
TRIES(print_int, print_value(call, VM_KIND_INT))
TRIES(print_long, print_value(call, VM_KIND_LONG))
TRIES(print_chars, print_value(call, VM_KIND_CHARS))
TRIES(print_string, print_value(call, VM_KIND_STRING))

/* The object's toString() runs before the lock is taken. */
static MidpStatus print_object(VmCall *call)
{
    void *object = OBJECT(0);
    if (object)
        MIDP_TRY(vm_call(call->thread, object, "toString", "()" STRING, NULL, &call->arguments[0]));
    return vm_synchronized(call, call->self, print_string);
}

TRIES(end_line, print(call, midp_text_from_string("\n")))

/* Each println(x) calls the print(x) with the same descriptor, which a game may override. */
static MidpStatus print_line(VmCall *call)
{
    const char *descriptor = call->thread->frame->method->member->descriptor;
    MIDP_TRY(vm_call(call->thread, call->self, "print", descriptor, call->arguments, NULL));
    return end_line(call);
}

#define PRINT(type, function)                                                                      \
    VM_SYNCHRONIZED_METHOD("print", "(" type ")V", function),                                      \
        VM_SYNCHRONIZED_METHOD("println", "(" type ")V", print_line)

static const VmMember print_stream_members[] = {
    VM_HIDDEN_REFERENCE(PrintStream, out),
    VM_CONSTRUCTOR("(L" VM_OUTPUT_STREAM ";)V", construct),
    VM_SYNCHRONIZED_METHOD("write", "(I)V", forward),
    VM_SYNCHRONIZED_METHOD("write", "([BII)V", forward),
    VM_SYNCHRONIZED_METHOD("flush", "()V", forward),
    VM_SYNCHRONIZED_METHOD("close", "()V", close_stream),
    VM_METHOD("checkError", "()Z", check_error),
    VM_PROTECTED_METHOD("setError", "()V", set_error),
    VM_SYNCHRONIZED_METHOD("println", "()V", end_line),
    PRINT("Z", print_boolean),
    PRINT("C", print_char),
    PRINT("I", print_int),
    PRINT("J", print_long),
    PRINT("[C", print_chars),
    PRINT(STRING, print_string),
    VM_METHOD("print", "(" VM_OBJECT_TYPE ")V", print_object),
    VM_SYNCHRONIZED_METHOD("println", "(" VM_OBJECT_TYPE ")V", print_line),
    VM_END,
};

const VmDeclaration vm_print_stream_classes[] = {
    VM_CLASS(PRINT_STREAM, VM_OUTPUT_STREAM, .members = print_stream_members,
             .size = sizeof(PrintStream)),
    VM_HIDDEN_CLASS(CONSOLE, VM_OUTPUT_STREAM, .members = console_members, .size = sizeof(Console)),
    VM_END,
};
