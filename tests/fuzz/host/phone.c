#include "fuzz/host/phone.h"

#include <string.h>

bool is_plain_ascii(const char *text, size_t size)
{
    for (size_t index = 0; index < size; index++)
        if (text[index] < ' ' || text[index] > '~')
            return false;
    return true;
}

static void check_line(void *context, const char *line)
{
    (void)context;
    FUZZ_REQUIRE(is_plain_ascii(line, strlen(line)));
}

MidpPhone *open_phone(const MidpMidletDescriptor *midlet, const MidpDevice *device)
{
    static const MidpMidletDescriptor idle = {.name = "Idle"};
    MidpDevice tiny = midp_device_resized(midp_device_at(0), 1, 1);
    MidpPhoneSettings settings = {.midlet = midlet ? midlet : &idle,
                                  .device = device ? device : &tiny,
                                  .host.trace = check_line};
    MidpPhone *phone;
    FUZZ_REQUIRE(midp_phone_open(&settings, &phone) == MIDP_OK);
    return phone;
}

void run_phone(MidpPhone *phone, int64_t milliseconds)
{
    midp_phone_run(phone,
                   (MidpRunLimits){midp_phone_time(phone) + milliseconds, MIDP_NEVER, false});
}
