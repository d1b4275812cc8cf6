/* Which device a JAR gets when the user names none. */
#include "jar/archive.h"
#include "vm/jar/jar.h"

#include <midp/string.h>
#include <stdio.h>
#include <stdlib.h>

#define NOKIA "com/nokia/mid/ui/FullCanvas"
#define SAMSUNG "com/samsung/util/AudioClip"
#define SIEMENS "com/siemens/mp/game/Light"
#define NOKIA_SOUND "com/nokia/mid/sound/Sound"
#define MEDIA "javax/microedition/media/Manager"
#define COMMAND "javax/microedition/lcdui/Command"

typedef struct {
    uint32_t width, height;
    uint8_t depth;
    bool is_transparent;
} Picture;

typedef struct {
    const char *file, *device, *reason;
    const char *uses[2], *manifest;
    Picture pictures[2];
    const char *code; /* a class from screens/Drawing.java */
} Case;

/* Only the start of a PNG file, behind a few bytes as in a pack, and right at the end. */
static void add_picture(zip_t *jar, const char *name, Picture picture)
{
    enum { DEPTH_AT = 28 };
    uint8_t pack[] = "pack\x89PNG\r\n\x1a\n\0\0\0\rIHDRwidehighd....sum.\0\0\0\1tRNS";
    for (int index = 0; index < 4; index++) {
        pack[DEPTH_AT - 5 - index] = (uint8_t)(picture.width >> 8 * index);
        pack[DEPTH_AT - 1 - index] = (uint8_t)(picture.height >> 8 * index);
    }
    pack[DEPTH_AT] = picture.depth;
    add_bytes(jar, name, pack, picture.is_transparent ? sizeof pack - 1 : DEPTH_AT + 1);
}

static void add_code(zip_t *jar, const char *name)
{
    size_t size;
    char *bytes =
        read_file(midp_format(BUILD_FOLDER "/tests/jar/screens/%s.class", name).text, &size);
    add_bytes(jar, midp_format("%s.class", name).text, bytes, size);
    free(bytes);
}

static void write_case(const Case *game)
{
    char manifest[256];
    snprintf(manifest, sizeof manifest, "%s\nMIDlet-1: Game, , Main\n",
             game->manifest ? game->manifest : "");
    zip_t *jar = begin_jar(game->file, manifest);
    add_class(jar, "Main", MIDLET, false);
    add_text(jar, "Broken.class", NOKIA);
    for (int index = 0; index < 2; index++) {
        const char *name = index == 0 ? "First" : "Second";
        if (game->uses[index])
            add_class(jar, name, game->uses[index], false);
        if (game->pictures[index].depth)
            add_picture(jar, name, game->pictures[index]);
    }
    if (game->code)
        add_code(jar, game->code);
    end_jar(jar);
}

static void expect(const Case *game)
{
    write_case(game);
    VmJar *jar = vm_jar_open(game->file, &(VmJarMessages){0});
    ck_assert_ptr_nonnull(jar);
    VmHandset handset = vm_jar_handset(jar);
    vm_jar_close(jar);
    ck_assert_str_eq(handset.title, game->device);
    const MidpDevice *device = &handset.resized;
    bool is_full = game->uses[0] && strcmp(game->uses[0], NOKIA) == 0;
    ck_assert_int_eq(device->canvas.width, handset.size.width);
    ck_assert_int_eq(is_full ? device->screen_height : device->canvas.height, handset.size.height);
    if (game->reason[0])
        ASSERT_HAS(handset.reason, game->reason);
    else
        ck_assert_str_eq(handset.reason, "");
}

static const Case cases[] = {
    /* Classes. */
    {"a.jar", "generic", "", .uses = {"com/nobody/Canvas"}},
    {"a.jar", "nokia-7210", "uses Nokia classes, and this is the usual one", .uses = {NOKIA}},
    {"a.jar", "samsung-x100", "uses Samsung classes", .uses = {SAMSUNG}},
    {"a.jar", "siemens-s55", "uses Siemens classes", .uses = {SIEMENS}},
    {"a.jar", "lg-g1600", "uses LG classes", .uses = {"mmpp/media/MediaPlayer"}},
    {"a_M50.jar", "siemens-m50", "uses Siemens classes", .uses = {NOKIA, SIEMENS}},
    {"a_3410.jar", "nokia-3410", "uses Nokia classes", .uses = {NOKIA, SIEMENS}},

    /* The file's name. */
    {"Snake_N3410.jar", "nokia-3410", "name has the model", .uses = {NOKIA}},
    {"snake-3510i.jar", "nokia-3510i", "name has the model", .uses = {NOKIA}},
    {"snake_n6100.jar", "nokia-7210", "name has the model", .uses = {NOKIA}},
    {"SnakeE700.jar", "samsung-e700", "name has the model", .uses = {SAMSUNG}},
    {"snake_t720.jar", "motorola-t720", "name has the model", .uses = {NULL}},
    {"Bus55.jar", "generic", "", .uses = {NULL}},
    {"snake_34100.jar", "generic", "", .uses = {NULL}},
    {"snake_13410.jar", "generic", "", .uses = {NULL}},
    {"for_3410/a.jar", "generic", "", .uses = {NULL}},
    {"a_176x208.jar", "nokia-7650", "the screen's size", .uses = {NOKIA}},
    {"a_96x65.jar", "nokia-3510i", "the screen's size", .uses = {NOKIA}},
    {"a_176x208.jar", "generic", "the screen's size", .uses = {NULL}},
    {"a_128x128.jar", "samsung-x100", "the screen's size", .uses = {NULL}},
    {"a_S55.jar", "nokia-3510i at 101x80", "most like the model", .uses = {NOKIA}},
    {"a_M50.jar", "nokia-3410 at 101x64", "most like the model", .uses = {NOKIA}},
    {"a_MC60.jar", "siemens-m55", "name has the model", .uses = {SIEMENS}},
    {"a_K700.jar", "generic at 176x220", "its names", .uses = {NULL}},
    {"a_N73.jar", "nokia-3660 at 240x320", "its names", .uses = {NOKIA}},
    {"a_S60v3.jar", "nokia-3660 at 240x320", "its names", .uses = {NOKIA}},
    {"a_S40.jar", "nokia-7210", "name has the model", .uses = {NULL}},

    /* A size in the file's name. */
    {"snake_128x100.jar", "generic at 128x100", "name has the screen's size", .uses = {NULL}},
    {"a_176x220.jar", "generic at 176x220", "the screen's size", .uses = {NULL}},
    {"a-5-240X320.jar", "generic at 240x320", "the screen's size", .uses = {NULL}},
    {"a_2_240_320.jar", "generic at 240x320", "the screen's size", .uses = {NULL}},
    {"a 320 \xC3\x97 240.jar", "generic at 320x240", "the screen's size", .uses = {NULL}},
    {"a_208x208.jar", "nokia-3660 at 208x208", "the screen's size", .uses = {NOKIA}},
    {"a_352x416.jar", "nokia-3660 at 352x416", "the screen's size", .uses = {NOKIA}},
    {"a_S40_128x160.jar", "nokia-7210 at 128x160", "the screen's size", .uses = {NOKIA}},
    {"a_7210_128x160.jar", "nokia-7210 at 128x160", "the screen's size", .uses = {NOKIA}},
    {"a_132x176.jar", "siemens-sx1 at 132x176", "the screen's size", .uses = {SIEMENS}},
    {"a_176x220.jar", "samsung-e700 at 176x220", "the screen's size", .uses = {SAMSUNG}},
    {"a_128x128.jar", "nokia-7210 at 128x128", "the screen's size", .uses = {NOKIA_SOUND}},
    {"a_128x160.jar", "nokia-7210 at 128x160", "the screen's size", .uses = {NOKIA, SAMSUNG}},
    {"rally_4x4_100_200.jar", "generic", "", .uses = {NULL}},
    {"a_2000x99999999999999999999.jar", "generic", "", .uses = {NULL}},

    /* The manifest. */
    {"a.jar", "nokia-7650", "the manifest", .uses = {NOKIA}, "MIDlet-Description: for S60"},
    {"a.jar", "samsung-e700", "the manifest", .uses = {SAMSUNG}, "MIDlet-1: A_E700, , Main"},
    {"a.jar", "motorola-t720", "the manifest", .manifest = "MIDlet-Jar-URL: x/a_T720.jar"},
    {"a.jar", "generic", "", .manifest = "MIDlet-Jar-URL: http://example:7210/a.jar"},
    {"a.jar", "generic", "", .manifest = "MIDlet-Jar-Size: 7210"},
    {"a_3410.jar", "nokia-3410", "name has the model", .manifest = "MIDlet-Name: A 7650"},
    {"a.jar", "nokia-3660 at 240x320", "the manifest has the screen's size", .uses = {NOKIA},
     "Nokia-MIDlet-Original-Display-Size: 240, 320\nNokia-MIDlet-Target-Display-Size: 352,416"},
    {"a.jar", "generic at 240x260", "the manifest", .manifest = "MIDxlet-ScreenSize: 240,260"},
    {"a.jar", "generic at 240x400", "the manifest",
     .manifest = "LGE-MIDlet-Target-LCD-Height: 400\nLGE-MIDlet-Target-LCD-Width: 240"},
    {"a.jar", "generic at 208x208", "the manifest", .manifest = "MIDlet-Name: A (208x208)"},
    {"a_128x128.jar", "generic at 176x220", "the manifest", .manifest = "Screen-Size: 176x220"},
    {"a.jar", "generic", "", .manifest = "MIDlet-Description: a maze of 100x100 cells"},
    {"a.jar", "generic", "", .manifest = "MIDlet-1: A, /icon_128x128.png, Main"},

    /* Pictures. */
    {"a.jar", "nokia-7650", "a picture", .uses = {NOKIA}, .pictures = {{176, 204, .depth = 8}}},
    {"a.jar", "nokia-7650", "a picture", .uses = {NOKIA},
     .pictures = {{128, 128, .depth = 8}, {176, 208, .depth = 8}}},
    {"a.jar", "nokia-7210", "the usual one", .uses = {NOKIA}, .pictures = {{128, 116, .depth = 4}}},
    {"a.jar", "nokia-3410", "a picture", .uses = {NOKIA}, .pictures = {{96, 65, .depth = 1}}},
    {"a.jar", "nokia-3510i", "a picture", .uses = {NOKIA},
     .pictures = {{96, 65, .depth = 1}, {96, 60, .depth = 8}}},
    {"a.jar", "samsung-e700", "a picture", .uses = {SAMSUNG}, .pictures = {{128, 160, .depth = 8}}},
    {"a.jar", "siemens-m55 at 101x64", "a picture", .uses = {SIEMENS},
     .pictures = {{101, 64, .depth = 8}}},
    {"a.jar", "nokia-7210", "the usual one", .uses = {NOKIA},
     .pictures = {{176, 32, .depth = 8}, {0x800000B0, 208, .depth = 8}}},
    {"a.jar", "generic", "", .pictures = {{128, 128, .depth = 8}}},
    {"a_7210.jar", "nokia-7210", "name has the model", .uses = {NOKIA},
     .pictures = {{176, 208, .depth = 8}}},
    {"a.jar", "generic at 176x220", "a picture", .pictures = {{176, 220, .depth = 8}}},
    {"a.jar", "generic at 240x320", "a picture", .pictures = {{240, 300, .depth = 8}}},
    {"a.jar", "generic at 240x320", "a picture", .pictures = {{240, 320, .depth = 8, true}}},
    {"a.jar", "generic at 132x176", "a picture", .pictures = {{132, 176, .depth = 8}}},
    {"a.jar", "generic", "", .pictures = {{132, 176, .depth = 8}, {170, 40, .depth = 8}}},
    {"a.jar", "nokia-3660 at 208x208", "a picture", .uses = {NOKIA},
     .pictures = {{208, 208, .depth = 8}}},
    {"a_S40.jar", "nokia-7650", "a picture", .uses = {NOKIA}, .pictures = {{176, 208, .depth = 8}}},
    {"a_S40.jar", "nokia-7210", "the model", .uses = {NOKIA}, .pictures = {{96, 65, .depth = 8}}},
    {"a_S60.jar", "nokia-3660 at 176x208", "a picture", .pictures = {{176, 208, .depth = 8}}},
    {"a_7210.jar", "nokia-7210 at 128x128", "a picture", .pictures = {{128, 128, .depth = 8}}},
    {"a_T610.jar", "sony-ericsson-t610", "the model", .pictures = {{128, 128, .depth = 8}}},

    /* A logo, a sheet of sprites and a map are not screens. */
    {"a.jar", "nokia-7210", "the usual one", .uses = {NOKIA}, .pictures = {{95, 62, .depth = 8}}},
    {"a_S40.jar", "nokia-7210", "the model", .uses = {NOKIA},
     .pictures = {{128, 165, .depth = 8, true}}},
    {"a.jar", "nokia-7210", "the usual one", .uses = {NOKIA},
     .pictures = {{256, 256, .depth = 8}, {672, 84, .depth = 8}}},
    {"a.jar", "generic", "", .pictures = {{387, 360, .depth = 8}, {352, 208, .depth = 8}}},

    /* The code. */
    {"a.jar", "generic at 240x320", "its code", .code = "Fills"},
    {"a_S40.jar", "nokia-3660 at 240x320", "its code", .uses = {NOKIA}, .code = "Fills"},
    {"a_7210.jar", "nokia-7210", "the model", .uses = {NOKIA}, .code = "Fills"},
    {"a_7210.jar", "nokia-7210 at 240x320", "a picture", .uses = {NOKIA},
     .pictures = {{240, 320, .depth = 8}}, .code = "Fills"},
    {"a.jar", "generic at 176x220", "its code", .code = "HasFields"},
    {"a.jar", "generic at 208x208", "its code", .code = "HasBuffer"},
    {"a.jar", "generic at 240x320", "its code", .code = "DrawsFar"},
    {"a.jar", "generic", "", .code = "ScrollsAMap"},
    {"a.jar", "samsung-x100", "its code", .code = "FillsSmall"},
    {"a.jar", "generic", "", .code = "CentresABoard"},
    {"a.jar", "samsung-x100 at 128x144", "its code", .uses = {SAMSUNG}, .code = "Overdraws"},
    {"a.jar", "samsung-x100", "a picture", .uses = {SAMSUNG}, .pictures = {{128, 128, .depth = 8}},
     .code = "Overdraws"},

    /* The media API. */
    {"a.jar", "nokia-3660 at 176x208", "uses the media API", .uses = {MEDIA}},
    {"a_T610.jar", "sony-ericsson-t610", "uses the media API", .uses = {MEDIA}},
    {"a_128x127.jar", "sony-ericsson-t610", "uses the media API", .uses = {MEDIA, COMMAND}},
    {"a_128x127.jar", "nokia-3300 at 128x127", "uses the media API", .uses = {MEDIA}},
    {"a.jar", "nokia-3650", "Nokia classes and the media API", .uses = {NOKIA, MEDIA}},
    {"a_S40.jar", "nokia-3300", "and the media API", .uses = {NOKIA, MEDIA}},
    {"a_7210.jar", "nokia-3300", "most like the model", .uses = {NOKIA, MEDIA}},
    {"a_240x320.jar", "nokia-3660 at 240x320", "and the media API", .uses = {NOKIA, MEDIA}},
    {"a_S55.jar", "siemens-sx1 at 101x80", "and the media API", .uses = {SIEMENS, MEDIA}},
    {"a_7210.jar", "nokia-7210", "the model", .uses = {NOKIA, MEDIA}, .code = "Probes"},
    {"a.jar", "nokia-3650", "and the media API", .uses = {NOKIA, MEDIA}, .code = "Probes"},
    {"a.jar", "samsung-x100", "Samsung classes, and", .uses = {SAMSUNG, MEDIA}},
};

TEST_EACH(the_first_clue_that_fits_decides, cases)
{
    enter_scratch_folder();
    ck_assert_int_eq(run_command("mkdir for_3410").status, 0);
    expect(&cases[_i]);
}

/* `midp new` relies on it. */
TEST(a_file_that_is_named_after_a_handset_gets_it)
{
    enter_scratch_folder();
    const MidpDevice *device;
    for (size_t index = 0; (device = midp_device_at(index)); index++) {
        char file[64];
        snprintf(file, sizeof file, "game-%s.jar", device->name);
        if (device->maker)
            expect(&(Case){file, device->name, "name has the model", .uses = {NULL}});
    }
}

static Outcome run_for_3410(const char *options)
{
    return run_command("cp '" SUITE "' a_3410.jar && " MIDP_RUN
                       "a_3410.jar --headless --midlet 2 --record r.keys %s && cat r.keys",
                       options);
}

TEST(the_choice_is_told_in_one_line_and_gives_way_to_the_user)
{
    enter_scratch_folder();
    Outcome outcome = run_for_3410("");
    ASSERT_HAS(outcome.errors,
               "midp run: playing on nokia-3410, since the file's name has the model;");
    ck_assert_int_eq(count_occurrences(outcome.errors, "\n"), 2);
    ASSERT_HAS(outcome.output, "device nokia-3410\nscreen 96x65\n");

    write_text("sun.keys", "device sun\n");
    for (int index = 0; index < 2; index++) {
        outcome = run_for_3410(index == 0 ? "--device sun" : "--keys sun.keys");
        ASSERT_LACKS(outcome.errors, "nokia");
        ASSERT_HAS(outcome.output, "device sun\n");
    }
}

static const char *const sizes[][2] = {
    {"", "device generic\nscreen 240x320\n"},
    {"--screen 100x90", "device generic\nscreen 100x90\n"},
    {"--keys screen.keys", "device generic\nscreen 100x90\n"},
    {"--device sun", "device sun\nscreen 96x100\n"},
};

TEST_EACH(a_chosen_size_is_recorded_and_gives_way_to_the_user, sizes)
{
    enter_scratch_folder();
    write_text("screen.keys", "screen 100x90\n");
    Outcome outcome =
        run_command("cp '" SUITE "' a_240x320.jar && " MIDP_RUN
                    "a_240x320.jar --headless --midlet 2 --record r.keys %s && cat r.keys",
                    sizes[_i][0]);
    ASSERT_HAS(outcome.output, sizes[_i][1]);
}

TEST(check_tells_of_a_screen_that_no_device_has)
{
    enter_scratch_folder();
    Outcome outcome = run_command("cp '" SUITE "' a_240x320.jar && '" BUILD_FOLDER
                                  "/bin/midp' check a_240x320.jar");
    ASSERT_HAS(outcome.output, "It plays on generic at 240x320, since the file's name has");
}
