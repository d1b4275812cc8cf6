/* Which device a JAR gets when the user names none. */
#include "jar/archive.h"
#include "vm/jar/handset.h"

#include <stdio.h>

#define NOKIA "com/nokia/mid/ui/FullCanvas"
#define SAMSUNG "com/samsung/util/AudioClip"
#define SIEMENS "com/siemens/mp/game/Light"

typedef struct {
    uint32_t width, height;
    uint8_t depth;
} Picture;

typedef struct {
    const char *file, *device, *reason;
    const char *uses[2], *manifest;
    Picture pictures[2];
} Case;

/* Only the start of a PNG file, behind a few bytes as in a pack, and right at the end. */
static void add_picture(zip_t *jar, const char *name, Picture picture)
{
    uint8_t pack[] = "pack\x89PNG\r\n\x1a\n\0\0\0\rIHDRwidehigh";
    uint8_t *depth = &pack[sizeof pack - 1];
    for (int index = 0; index < 4; index++) {
        depth[-5 - index] = (uint8_t)(picture.width >> 8 * index);
        depth[-1 - index] = (uint8_t)(picture.height >> 8 * index);
    }
    *depth = picture.depth;
    add_bytes(jar, name, pack, sizeof pack);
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
    end_jar(jar);
}

static void expect(const Case *game)
{
    write_case(game);
    VmJar *jar = vm_jar_open(game->file, &(VmJarMessages){0});
    ck_assert_ptr_nonnull(jar);
    VmHandset handset = vm_jar_handset(jar);
    vm_jar_close(jar);
    ck_assert_str_eq(handset.device->name, game->device);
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
    {"snake_128x100.jar", "generic", "", .uses = {NULL}},
    {"for_3410/a.jar", "generic", "", .uses = {NULL}},
    {"a_176x208.jar", "nokia-7650", "the screen's size", .uses = {NOKIA}},
    {"a_96x65.jar", "nokia-3510i", "the screen's size", .uses = {NOKIA}},
    {"a_176x208.jar", "generic", "", .uses = {NULL}},
    {"a_128x128.jar", "samsung-x100", "the screen's size", .uses = {NULL}},
    {"a_S55.jar", "nokia-3510i", "most like the model", .uses = {NOKIA}},
    {"a_M50.jar", "nokia-3410", "most like the model", .uses = {NOKIA}},

    /* The manifest. */
    {"a.jar", "nokia-7650", "the manifest", .uses = {NOKIA}, "MIDlet-Description: for S60"},
    {"a.jar", "samsung-e700", "the manifest", .uses = {SAMSUNG}, "MIDlet-1: A_E700, , Main"},
    {"a.jar", "motorola-t720", "the manifest", .manifest = "MIDlet-Jar-URL: x/a_T720.jar"},
    {"a.jar", "generic", "", .manifest = "MIDlet-Jar-URL: http://example:7210/a.jar"},
    {"a.jar", "generic", "", .manifest = "MIDlet-Jar-Size: 7210"},
    {"a_3410.jar", "nokia-3410", "name has the model", .manifest = "MIDlet-Name: A 7650"},

    /* Pictures. */
    {"a.jar", "nokia-7650", "a picture", .uses = {NOKIA}, .pictures = {{176, 204, 8}}},
    {"a.jar", "nokia-7650", "a picture", .uses = {NOKIA},
     .pictures = {{128, 128, 8}, {176, 208, 8}}},
    {"a.jar", "nokia-7210", "a picture", .uses = {NOKIA}, .pictures = {{128, 116, 4}}},
    {"a.jar", "nokia-3410", "a picture", .uses = {NOKIA}, .pictures = {{96, 65, 1}}},
    {"a.jar", "nokia-3510i", "a picture", .uses = {NOKIA}, .pictures = {{96, 65, 1}, {101, 64, 8}}},
    {"a.jar", "samsung-e700", "a picture", .uses = {SAMSUNG}, .pictures = {{128, 160, 8}}},
    {"a.jar", "siemens-s55", "the usual one", .uses = {SIEMENS}, .pictures = {{101, 64, 8}}},
    {"a.jar", "nokia-7210", "the usual one", .uses = {NOKIA},
     .pictures = {{176, 32, 8}, {0x800000B0, 208, 8}}},
    {"a.jar", "generic", "", .pictures = {{128, 128, 8}}},
    {"a_7210.jar", "nokia-7210", "name has the model", .uses = {NOKIA},
     .pictures = {{176, 208, 8}}},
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
