#include "game_file.h"

#include "host/util/files.h"
#include "host/util/values.h"
#include "vm/vm.h"

#include <string.h>

static void print_message(void *program, const char *message)
{
    fflush(stdout); /* so that in a log the message follows the game's name */
    midp_complain(program, "%s", message);
}

VmJarMessages jar_messages(const char *program, bool has_warnings)
{
    return (VmJarMessages){(void *)program, print_message, has_warnings ? print_message : NULL};
}

int32_t midlet_choose(const char *program, const VmJar *jar, const char *text)
{
    const VmSuite *suite = vm_jar_suite(jar);
    int64_t number = 1;
    if (text ? midp_value_number(text, 1, suite->midlet_count, &number) : suite->midlet_count == 1)
        return (int32_t)number;
    if (text)
        midp_complain(program,
                      "--midlet: '%s' is not the number of a MIDlet in %s, which has:", text,
                      vm_jar_path(jar));
    else
        midp_complain(program,
                      "%s has several MIDlets; choose one with --midlet N:", vm_jar_path(jar));
    for (int32_t index = 0; index < suite->midlet_count; index++)
        midp_complain(program, "  %d  %s", index + 1, suite->midlets[index].name);
    return 0;
}

/* Bytes, or a number that ends in K or M. */
static bool is_heap_size(const char *text, size_t *size)
{
    char digits[16];
    size_t length = strspn(text, "0123456789");
    const char *unit = text + length;
    if (length >= sizeof digits || strlen(unit) > 1 || !strchr("kKmM", *unit))
        return false;
    snprintf(digits, sizeof digits, "%.*s", (int)length, text);
    int shift = !*unit ? 0 : strchr("kK", *unit) ? 10 : 20;
    int64_t number;
    if (!midp_value_number(digits, 0, VM_LARGEST_HEAP >> shift, &number))
        return false;
    *size = (size_t)number << shift;
    return *size >= VM_SMALLEST_HEAP;
}

bool heap_size_read(const char *program, const char *text, size_t *size)
{
    if (!text || is_heap_size(text, size))
        return true;
    midp_complain(program, "--heap: '%s' is not a size from %dK to %dM", text,
                  VM_SMALLEST_HEAP >> 10, VM_LARGEST_HEAP >> 20);
    return false;
}
