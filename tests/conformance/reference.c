#include "conformance/reference.h"

#include "support/process.h"

#include <check.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *read_reference(const char *name, size_t *size)
{
    const char *folder = getenv("SHARED");
    ck_assert_msg(folder, "SHARED is not set; `make conformance` sets it");
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    return read_file(path, size);
}

char *next_line(char **rest)
{
    return *rest && **rest ? strsep(rest, "\n") : NULL;
}

MidpPhone *open_idle_phone(void)
{
    static const MidpMidletDescriptor idle = {.name = "Idle"};
    MidpPhone *phone;
    ck_assert_int_eq(midp_phone_open(&(MidpPhoneSettings){.midlet = &idle}, &phone), MIDP_OK);
    return phone;
}
