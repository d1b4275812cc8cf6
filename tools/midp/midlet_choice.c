#include "midlet_choice.h"

#include "host/files.h"
#include "host/values.h"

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
