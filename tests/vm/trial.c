#include "vm/trial.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MIDLET "javax/microedition/midlet/MIDlet"
#define SHELL " class Shell extends " MIDLET CONSTRUCTOR(MIDLET)

void append(char *text, size_t size, const char *format, ...)
{
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text + used, size - used, format, arguments);
    va_end(arguments);
}

uint32_t random_below(uint64_t *seed, uint32_t limit)
{
    *seed = *seed * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)(*seed >> 32) % limit;
}

static MidpStatus call_main(VmThread *thread, VmValue *result)
{
    VmClass *class;
    MIDP_TRY(vm_require_class(thread, "T", &class));
    MIDP_TRY(vm_initialise(thread, class));
    VmMethod *method = vm_class_own_method(class, "main", "()I");
    if (!method || !(method->member->access & VM_STATIC))
        return vm_throw(thread, "java/lang/NoSuchMethodError", "main");
    return vm_invoke(thread, method, NULL, NULL, result);
}

static MidpStatus note_outcome(VmCall *call)
{
    Trial *trial = call->thread->vm->settings.context;
    if (trial->slice > 0)
        call->thread->slice = trial->slice;
    MidpStatus status = call_main(call->thread, &call->result);
    if (status == MIDP_OK)
        append(trial->outcome, TRIAL_TEXT, "%d", call->result.int32);
    else
        vm_describe(vm_take_exception(call->thread, status), trial->outcome, TRIAL_TEXT);
    return MIDP_OK;
}

static MidpStatus start_app(void *context)
{
    Vm *vm = context;
    ((Trial *)vm->settings.context)->vm = vm;
    return vm_enter_machine(vm, &(VmCall){.self = NULL}, note_outcome);
}

static void keep_report(void *context, const char *message)
{
    append(((Trial *)context)->reports, TRIAL_TEXT, "%s\n", message);
}

static void keep_warning(void *context, const char *message)
{
    append(((Trial *)context)->warnings, TRIAL_TEXT, "%s\n", message);
}

void trial_restart(Trial *trial)
{
    midp_phone_close(trial->phone);
    trial->outcome[0] = trial->reports[0] = trial->warnings[0] = '\0';
    MidpPhoneSettings settings = {.midlet = &trial->descriptor,
                                  .host = {.context = trial, .report = keep_report}};
    ASSERT_OK(midp_phone_open(&settings, &trial->phone));
}

Trial *trial_open(const char *source)
{
    static const VmMidletEntry shell = {.name = "Shell", .class_name = "Shell"};
    size_t size = strlen(source) + sizeof SHELL;
    char *whole = malloc(size);
    Trial *trial = calloc(1, sizeof *trial);
    if (!whole || !trial)
        abort();
    snprintf(whole, size, "%s%s", source, SHELL);
    trial->classes = assemble(whole);
    free(whole);
    trial->suite =
        (VmSuite){.name = "Trial", .classes = trial->classes, .midlets = &shell, .midlet_count = 1};
    trial->settings = (VmSettings){
        .suite = &trial->suite, .heap_limit = 1 << 20, .context = trial, .warn = keep_warning};
    trial->descriptor = vm_midlet(&trial->settings);
    trial->descriptor.start_app = start_app;
    trial_restart(trial);
    return trial;
}

void trial_run(Trial *trial, int64_t time)
{
    midp_phone_run(trial->phone, (MidpRunLimits){.time = time, .frames = MIDP_NEVER});
}

void trial_close(Trial *trial)
{
    midp_phone_close(trial->phone);
    free_classes(trial->classes);
    free(trial);
}

void assert_outcome(const char *source, const char *expected)
{
    bool is_number = expected[strspn(expected, "-0123456789")] == '\0';
    for (int round = 0; round < 2; round++) {
        Trial *trial = trial_open(source);
        trial->settings.collects_always = round == 1;
        trial_run(trial, 1000);
        ck_assert_msg(is_number ? strcmp(trial->outcome, expected) == 0
                                : strstr(trial->outcome, expected) != NULL,
                      "\"%.300s%.300s\", expected \"%s\", from: %.1200s", trial->outcome,
                      trial->reports, expected, source);
        trial_close(trial);
    }
}
