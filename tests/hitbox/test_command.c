/* `midp` and `midp hitbox`, as a user runs them. */
#include "graphics/graphics.h"
#include "host/util/files.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp'"

enum { WIDTH = 40, HEIGHT = 3 };

/* Frames of 4x3: a cross, an empty one, and two dots. `+` has an alpha of 128, and `-` of 127. */
static void write_sheet(const char *path)
{
    static const char *const rows[HEIGHT] = {".#..-...#...............................",
                                             "###+.--.................................",
                                             ".#.........#.....................#......"};
    uint32_t pixels[HEIGHT * WIDTH];
    for (int32_t index = 0; index < HEIGHT * WIDTH; index++) {
        char mark = rows[index / WIDTH][index % WIDTH];
        uint32_t alpha = mark == '#' ? 255 : mark == '+' ? 128 : mark == '-' ? 127 : 0;
        pixels[index] = alpha << 24 | 0x123456;
    }
    ck_assert(midp_file_write_png("test", path, midp_file_create("test", path),
                                  (MidpPixels){pixels, WIDTH, HEIGHT, WIDTH}));
}

static void prepare(void)
{
    enter_scratch_folder();
    write_sheet("s.png");
}

static void expect_text(const char *text, const char *wanted)
{
    ck_assert_msg(strstr(text, wanted), "no \"%s\" in: %.2000s", wanted, text);
}

/* Compiles out.c as it is, and with it a program that prints `values` by `format`. */
static Outcome print_from_source(const char *declaration, const char *format, const char *values)
{
    char program[1024];
    snprintf(program, sizeof program,
             "#include <actor/actor.h>\n#include <actor/mask.h>\n#include <stdio.h>\n"
             "extern const %s[];\nint main(void) { printf(\"%s\", %s); }\n",
             declaration, format, values);
    write_text("main.c", program);
    Outcome outcome =
        run_command("%s -std=c11 -Wall -Wextra -Wpedantic -Werror -I'%s/midp/include' "
                    "-I'%s/game/actor/include' out.c main.c -o program && ./program",
                    BUILD_CC, SOURCE_FOLDER, SOURCE_FOLDER);
    ck_assert_msg(outcome.status == 0, "%.2000s", outcome.errors);
    return outcome;
}

TEST(shapes_compile_and_hold_the_margins_and_boxes)
{
    prepare();
    Outcome outcome = run_command(MIDP " hitbox s.png --frame 4x3 >out.c && cat out.c");
    ck_assert_int_eq(outcome.status, 0);
    expect_text(outcome.output, "ACTOR_BOXES({1, 0, 1, 3}, {0, 1, 4, 1})");
    expect_text(outcome.output, "/* 1: empty */\n    {.margins = {0, 0, 4, 3}},");
    expect_text(outcome.output, "{.margins = {1, 2, 2, 0},");
    ck_assert_str_eq(outcome.errors, "midp hitbox: s.png: 10 frames, 7 empty; the boxes fit 100% "
                                     "(the best possible), the margins alone 36%\n");
    outcome =
        print_from_source("ActorShape s_shapes", "%d %d %d",
                          "s_shapes[1].box_count, s_shapes[2].box_count, s_shapes[2].boxes[1].x");
    ck_assert_str_eq(outcome.output, "0 2 3");
}

TEST(masks_compile_and_begin_each_row_in_a_new_word)
{
    prepare();
    ck_assert_int_eq(run_command(MIDP " hitbox s.png --mask --name m >out.c").status, 0);
    Outcome outcome = print_from_source("ActorMask m_masks", "%d %x %x %x %x",
                                        "m_masks->width, m_masks->words[0], m_masks->words[2], "
                                        "m_masks->words[4], m_masks->words[5]");
    ck_assert_str_eq(outcome.output, "40 40800000 f0000000 40100000 40000000");
}

static const char *const names[][2] = {
    {"big-boss.v2.png", "big_boss_v2"},
    {"2.png", "sheet_2"},
    {".png", "sheet_"},
    {"a*/b*\n#error %s\\\n.png", "b___error__s__"},
    {"-\xff?\?.png", "sheet_____"},
};

TEST_EACH(any_file_name_stays_text, names)
{
    enter_scratch_folder();
    run_command("mkdir 'a*'");
    write_sheet(names[_i][0]);
    Outcome outcome = run_command(MIDP " hitbox -- '%s' >out.c", names[_i][0]);
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(strchr(outcome.errors, '\n'), "\n");
    char declaration[64], value[64];
    snprintf(declaration, sizeof declaration, "ActorShape %s_shapes", names[_i][1]);
    snprintf(value, sizeof value, "%s_shapes->margins.right", names[_i][1]);
    ck_assert_str_eq(print_from_source(declaration, "%d", value).output, "6");
}

TEST(a_size_that_does_not_divide_is_reported)
{
    prepare();
    Outcome outcome = run_command(MIDP " hitbox s.png --frame 7x2");
    ck_assert_int_eq(outcome.status, 0);
    expect_text(outcome.output, "s_shapes[5]");
    expect_text(outcome.errors, "left out 5 columns at the right and 1 row at the bottom");
}

TEST(the_preview_shows_the_figure_the_waste_and_the_box)
{
    prepare();
    ck_assert_int_eq(
        run_command(MIDP " hitbox s.png --frame 4x3 --count 1 --boxes 1 --preview p.png").status,
        0);
    size_t size;
    char *bytes = read_file("p.png", &size);
    MidpPng png;
    ck_assert(midp_png_decode((const uint8_t *)bytes, size, &png));
    ck_assert(png.width == 40 && png.height == 32);
    ck_assert_mem_eq(png.rgba + 4 * (16 * 40 + 16), "\x12\x34\x56\xff", 4);
    ck_assert_mem_eq(png.rgba + 4 * (8 * 40 + 8), "\xff\xb8\xd0\xff", 4);
    ck_assert_mem_eq(png.rgba + 4 * (4 * 40 + 8), "\xff\x00\x00\xff", 4);
    free(png.rgba);
    free(bytes);
}

static const char *const mistakes[][2] = {
    {"hatbox", "hatbox: no such command"},
    {"hitbox", "name a PNG file"},
    {"hitbox none.png", "none.png: No such file"},
    {"hitbox text.png", "text.png: "},
    {"hitbox s.png s.png", "one sheet at a time"},
    {"hitbox s.png --frames 2", "unknown option '--frames'"},
    {"hitbox s.png --frame", "--frame needs a value"},
    {"hitbox s.png --preview --mask", "--preview needs a value"},
    {"hitbox s.png --frame 4x3 --frame=9x9", "9x9 does not fit"},
    {"hitbox s.png --frame 0x3", "expected a size"},
    {"hitbox s.png --frame 4x4", "does not fit in this picture of 40x3"},
    {"hitbox s.png --frame 4x3 --count 11", "only 10"},
    {"hitbox s.png --boxes 17", "from 1 to 16"},
    {"hitbox s.png --boxes 2 --mask", "cannot go with"},
    {"hitbox s.png --name 'a b'", "letters, digits and underscores"},
    {"hitbox s.png --preview none/p.png", "cannot write"},
    {"hitbox s.png --preview ./s.png", "the sheet and --preview name the same file"},
    {"hitbox s.png --preview hard.png", "the sheet and --preview name the same file"},
    {"hitbox soft.png --preview s.png", "the sheet and --preview name the same file"},
    {"hitbox s.png >>s.png", "the sheet is also standard output"},
    {"hitbox s.png --preview p.png >p.png", "the preview is also standard output"},
    {"hitbox s.png 1<text.png", "standard output: cannot write"},
};

TEST_EACH(a_mistake_gets_one_line_and_status_2_and_the_sheet_is_kept, mistakes)
{
    prepare();
    run_command("cp s.png copy.png; ln s.png hard.png; ln -s s.png soft.png; echo text >text.png");
    Outcome outcome = run_command(MIDP " %s", mistakes[_i][0]);
    ck_assert_int_eq(outcome.status, 2);
    expect_text(outcome.errors, mistakes[_i][1]);
    ck_assert_str_eq(strchr(outcome.errors, '\n'), "\n");
    ck_assert_str_eq(outcome.output, "");
    ck_assert_int_eq(run_command("cmp s.png copy.png").status, 0);
}

static const char *const questions[][2] = {{"--help", "  hitbox "},
                                           {"--version", "midp " MIDP_VERSION "\n"},
                                           {"hitbox --help", "--preview"}};

TEST_EACH(help_and_version_go_to_standard_output, questions)
{
    enter_scratch_folder();
    Outcome outcome = run_command(MIDP " %s", questions[_i][0]);
    ck_assert_int_eq(outcome.status, 0);
    expect_text(outcome.output, questions[_i][1]);
}
