#include "fuzz/vm/play.h"

#include "fuzz/support/fuzz.h"
#include "host/overlay/overlay.h"
#include "phone/phone.h"

#include <string.h>

enum { HEAP = 2 << 20, TIME_SLICE = 2048, TICK = 10, TICKS_PER_INPUT = 10, MOST_INPUTS = 50 };

/* Work is counted in lines of the trace, so that an input always runs alike. */
enum { WORK = 2000, WORK_OF_A_SLICE = 100 };

static void check_lines(void *context, const char *text)
{
    (void)context;
    for (const uint8_t *byte = (const uint8_t *)text; *byte; byte++)
        FUZZ_REQUIRE((*byte >= ' ' && *byte != 0x7F) || *byte == '\n');
}

static void check_line(void *context, const char *text)
{
    FUZZ_REQUIRE(!strchr(text, '\n'));
    check_lines(context, text);
}

static void count_work(void *work_left, const char *line)
{
    check_line(NULL, line);
    *(int *)work_left -= strstr(line, " spin") ? WORK_OF_A_SLICE : 1;
}

/* Reads them, so that the sanitizer sees whether they are there. */
static void read_output(void *context, bool is_error, const char *bytes, size_t size)
{
    (void)context, (void)is_error;
    for (const volatile char *byte = bytes; size > 0; size--)
        (void)*byte++;
}

VmSettings play_settings(const VmSuite *suite)
{
    return (VmSettings){.suite = suite,
                        .heap_limit = HEAP,
                        .time_slice = TIME_SLICE,
                        .print = read_output,
                        .warn = check_line};
}

const MidpDevice *play_device(const char *maker, size_t number)
{
    for (size_t index = 0;; index = midp_device_at(index + 1) ? index + 1 : 0) {
        const MidpDevice *device = midp_device_at(index);
        if ((!maker || (device->maker && strcmp(device->maker, maker) == 0)) && number-- == 0)
            return device;
    }
}

static void send_input(MidpPhone *phone, FuzzInput *input)
{
    size_t choice = consume_below(input, MIDP_KEY_COUNT + MIDP_INPUT_TEXT + 1);
    if (choice < MIDP_KEY_COUNT) {
        midp_phone_send(phone, (MidpInput){.kind = MIDP_INPUT_PRESS, .key = (MidpKey)choice});
        midp_phone_send(phone, (MidpInput){.kind = MIDP_INPUT_RELEASE, .key = (MidpKey)choice});
        return;
    }
    uint8_t detail = (uint8_t)consume_bytes(input, 1);
    midp_phone_send(phone, (MidpInput){.kind = (MidpInputKind)(choice - MIDP_KEY_COUNT),
                                       .key = (MidpKey)(detail % MIDP_KEY_COUNT),
                                       .x = detail % 16 * 8,
                                       .y = detail / 16 * 8,
                                       .character = detail});
}

static bool run_a_tick(MidpPhone *phone)
{
    MidpRunLimits limits = {.time = midp_phone_time(phone) + TICK, .frames = MIDP_NEVER};
    return midp_phone_run(phone, limits) != MIDP_RUN_MIDLET_ENDED;
}

static void view_frame(void *overlay, const MidpPhone *phone)
{
    midp_overlay_end_frame(phone);
    MidpCheck frame = {.frame = midp_inspect_frame_count(phone), .hash = midp_inspect_hash(phone)};
    FUZZ_REQUIRE(midp_overlay_view(overlay, frame)->marks.count <= MIDP_MOST_MARKS);
}

void play(const MidpMidletDescriptor *midlet, const MidpDevice *device, FuzzInput *input)
{
    int work_left = WORK;
    MidpPhone *phone;
    MidpHost host = {
        .context = &work_left, .report = check_lines, .notice = check_lines, .trace = count_work};
    MidpPhoneSettings settings = {.midlet = midlet, .device = device, .host = host};
    FUZZ_REQUIRE(midp_phone_open(&settings, &phone) == MIDP_OK);
    MidpOverlay *overlay = midp_overlay_new();
    FUZZ_REQUIRE(overlay);
    phone->observer =
        (MidpObserver){.context = overlay,
                       .frame_painted = view_frame,
                       .overlay = midp_overlay_listen(overlay, MIDP_LISTEN_LIVE, 1, MIDP_NEVER)};
    for (int tick = 1; tick < MOST_INPUTS * TICKS_PER_INPUT && work_left > 0; tick++) {
        bool is_users_turn = tick % TICKS_PER_INPUT == 0;
        if (!run_a_tick(phone) || (is_users_turn && !has_input(input)))
            break;
        if (is_users_turn)
            send_input(phone, input);
    }
    midp_phone_request_destroy(phone, true);
    run_a_tick(phone);
    midp_phone_close(phone);
    midp_overlay_free(overlay);
}
