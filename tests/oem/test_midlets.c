/* The makers' classes as a JAR reaches them. Every MIDlet in java/ runs twice, the second time with
 * a collection at each allocation. */
#include "base/base.h"
#include "oem/audio.h"
#include "vm/jar/jar.h"
#include "vm/vm.h"

#include <stdio.h>
#include <string.h>

typedef struct {
    VmJar *jar;
    VmSuite suite;
    VmMidletEntry entry;
    VmSettings settings;
    MidpMidletDescriptor midlet;
    MidpPhone *phone;
    char said[1024]; /* by the MIDlet and by the phone */
} Run;

static void print(void *context, bool is_error, const char *bytes, size_t size)
{
    Run *run = context;
    size_t used = strlen(run->said);
    (void)is_error;
    snprintf(run->said + used, sizeof run->said - used, "%.*s", (int)size, bytes);
}

static void tell(void *run, const char *message)
{
    print(run, true, message, strlen(message));
    print(run, true, "\n", 1);
}

static void start_on(Run *run, const char *class_name, const MidpDevice *device,
                     bool collects_always)
{
    *run = (Run){.jar = vm_jar_open(BUILD_FOLDER "/tests/oem/midlets.jar", &(VmJarMessages){0})};
    ck_assert_ptr_nonnull(run->jar);
    run->entry = (VmMidletEntry){.name = class_name, .class_name = class_name};
    run->suite = *vm_jar_suite(run->jar);
    run->suite.midlets = &run->entry;
    run->suite.midlet_count = 1;
    run->settings = (VmSettings){
        .suite = &run->suite, .collects_always = collects_always, .context = run, .print = print};
    run->midlet = vm_midlet(&run->settings);
    MidpPhoneSettings settings = {.midlet = &run->midlet,
                                  .device = device,
                                  .host = {.context = run, .report = tell, .notice = tell}};
    ASSERT_OK(midp_phone_open(&settings, &run->phone));
    midp_phone_run(run->phone, (MidpRunLimits){.time = 10000, .frames = MIDP_NEVER});
}

static void start(Run *run, const char *class_name, const char *device, bool collects_always)
{
    start_on(run, class_name, midp_device_find(device), collects_always);
}

static void finish(Run *run)
{
    midp_phone_close(run->phone);
    vm_jar_close(run->jar);
}

static int32_t count_pixels(const MidpPhone *phone, uint32_t pixel)
{
    MidpPixels screen = midp_inspect_screen(phone);
    int32_t count = 0;
    for (int32_t index = 0; index < screen.stride * screen.height; index++)
        count += screen.pixels[index] == pixel;
    return count;
}

#define NOKIA "com.nokia.mid.ui.DeviceControl\ncom.nokia.mid.sound.Sound\n"
#define SIEMENS "com.siemens.mp.game.Light\n"
#define MEDIA "javax.microedition.media.Manager\n"

static const struct {
    int32_t model;
    const char *name, *classes;
} devices[] = {
    {2, "generic", ""},
    {2, "motorola-t720", ""},
    {2, "nokia-3410", NOKIA},
    {2, "nokia-3650", NOKIA MEDIA},
    {1, "nokia-3650", NOKIA},
    {2, "sony-ericsson-t610", MEDIA},
    {1, "sony-ericsson-t610", ""},
    {2, "lg-g1600", "mmpp.media.MediaPlayer\n"},
    {2, "samsung-x100", "com.samsung.util.LCDLight\n"},
    {2, "siemens-s55", SIEMENS "com.siemens.mp.game.Sound\ncom.siemens.mp.io.File\n"},
    {1, "siemens-s55", SIEMENS},
};

TEST_EACH(a_device_has_its_own_classes_only, devices)
{
    Run run;
    start_on(&run, "Presence", midp_model_device(midp_model(devices[_i].model), devices[_i].name),
             false);
    ck_assert_str_eq(run.said, devices[_i].classes);
    finish(&run);
}

TEST(a_game_on_the_wrong_device_is_told_of_the_right_one)
{
    Run run;
    start(&run, "Samsung", "nokia-7210", false);
    ASSERT_HAS(run.said,
               "com.samsung.util.AudioClip is only on Samsung devices; try --device samsung-");
    finish(&run);
}

TEST_TIMES(nokias_drawing, 2)
{
    Run run;
    start(&run, "NokiaDrawing", "nokia-7210", _i);
    ck_assert_str_eq(run.said, "_r___ brr__ brrr_ brrrr\n"
                               "_____ bbbbb brrrb bbbbb\n"
                               "_____ _r___ _r___ _r___\n"
                               "3840 15 3 -1 0\n"
                               "too few: ArrayIndexOutOfBoundsException\n"
                               "__b_r _____ b_r__ rb___\n"
                               "mutable true\n"
                               "_r___ _____ _____ _____\n"
                               "command: IllegalStateException\n"
                               "128x128 alpha 128\n");
    ck_assert_int_eq(count_pixels(run.phone, 0xFF0000FF), 128 * 128);
    finish(&run);
}

TEST_TIMES(nokias_sound_light_and_vibration, 2)
{
    Run run;
    start(&run, "NokiaSound", "nokia-7210", _i);
    ck_assert_str_eq(run.said, "state 0 true\nstate 1 true\nreleased 3\nplaying 0 at 100\n1 5 1\n");
    ASSERT_BEEPS(run.phone, 1500, {0, 100, 1000}, {200, 872, 880});
    ck_assert(midp_inspect_is_lit(run.phone) && midp_inspect_is_vibrating(run.phone));
    finish(&run);
}

TEST(the_notes_of_ringtones_count_towards_the_heap)
{
    Run run;
    start(&run, "LongRingtones", "nokia-7210", false);
    ck_assert_str_eq(run.said, "out of memory\n");
    finish(&run);
}

TEST_TIMES(samsungs_classes, 2)
{
    Run run;
    start(&run, "Samsung", "samsung-x100", _i);
    ck_assert_str_eq(
        run.said,
        "true\n"
        "one of the game's sounds is silent: the data is not a WAV, MIDI, SMAF, AMR or MP3 file\n"
        "missing: IOException\n");
    ck_assert(midp_inspect_is_lit(run.phone) && midp_inspect_is_vibrating(run.phone));
    finish(&run);
}

TEST_TIMES(siemens_classes, 2)
{
    Run run;
    start(&run, "Siemens", "siemens-s55", _i);
    ck_assert_str_eq(run.said, "visible true\nwidth 16\n");
    ASSERT_BEEPS(run.phone, 1500, {0, 440, 440}, {480, 330, 988});
    MidpPixels screen = midp_inspect_screen(run.phone);
    ck_assert_uint_eq(screen.pixels[(20 + 7 - 1) * screen.stride + 10 + 3 + 7 - 2], 0xFF000000);
    ck_assert_int_eq(count_pixels(run.phone, 0xFF000000), 1);
    ck_assert(midp_inspect_is_lit(run.phone) && midp_inspect_is_vibrating(run.phone));
    finish(&run);
}

TEST_TIMES(siemens_sound_and_files, 2)
{
    Run run;
    start(&run, "SiemensExtras", "siemens-s55", _i);
    ck_assert_str_eq(run.said, "1 1 -1\ntrue c 0\nhell\n1 true\nstores false\n");
    ASSERT_BEEPS(run.phone, 500, {0, 100, 1000});
    finish(&run);
}

TEST_TIMES(lgs_classes, 2)
{
    Run run;
    start(&run, "Lg", "lg-g1600", _i);
    ck_assert_str_eq(run.said, "missing: IOException\n3 false 0\n128 null\n"
                               "the game asked to open \"http://host/\\u001b\", but this phone has "
                               "no network\n");
    ASSERT_BEEPS(run.phone, 1500, {0, 100, 880}, {200, 490, 440});
    ck_assert(midp_inspect_is_lit(run.phone) && midp_inspect_is_vibrating(run.phone));
    finish(&run);
}

TEST_TIMES(the_media_api, 2)
{
    Run run;
    start(&run, "Media", "sony-ericsson-t610", _i);
    ck_assert_str_eq(run.said, "2 true null\n"
                               "volumeChanged 60\nstarted 0\nendOfMedia 500000\nclosed null\n"
                               "audio/x-tone-seq 500000 400000 2\n"
                               "null: IllegalArgumentException\n"
                               "junk: MediaException\n"
                               "failing: IOException\n"
                               "why null\n");
    ASSERT_BEEPS(run.phone, 1500, {0, 490, 440}, {600, 90, 440});
    finish(&run);
}

TEST(a_stream_without_an_end_is_refused)
{
    Run run;
    start(&run, "Media$Endless", "sony-ericsson-t610", false);
    ck_assert_str_eq(run.said, "endless: MediaException\n");
    finish(&run);
}
