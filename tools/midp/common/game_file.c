#include "game_file.h"

#include "host/util/files.h"
#include "host/util/values.h"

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
