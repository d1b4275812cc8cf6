/* Drawing cases that Sun's phoneME and Java2D agree on. The files describe their own format. */
#include "conformance/reference.h"
#include "support/suite.h"

#include <midp/inspect.h>
#include <midp/midp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 32, HEIGHT = 24, MOST_ARGUMENTS = 6 };

typedef struct {
    MidpPhone *phone;
    MidpImage *image;
    MidpGraphics *g;
    const char *name;
    bool is_failing;
    int passed, failed;
} Run;

static const struct {
    const char *word;
    void (*of_four)(MidpGraphics *, int32_t, int32_t, int32_t, int32_t);
    void (*of_six)(MidpGraphics *, int32_t, int32_t, int32_t, int32_t, int32_t, int32_t);
} shapes[] = {
    {"drawLine", .of_four = midp_graphics_draw_line},
    {"drawRect", .of_four = midp_graphics_draw_rect},
    {"fillRect", .of_four = midp_graphics_fill_rect},
    {"setClip", .of_four = midp_graphics_set_clip},
    {"clipRect", .of_four = midp_graphics_clip_rect},
    {"drawRoundRect", .of_six = midp_graphics_draw_round_rect},
    {"fillRoundRect", .of_six = midp_graphics_fill_round_rect},
    {"drawArc", .of_six = midp_graphics_draw_arc},
    {"fillArc", .of_six = midp_graphics_fill_arc},
};

static void start_case(Run *run, const char *name)
{
    midp_release(run->g);
    midp_release(run->image);
    ck_assert_int_eq(midp_image_create_image_with_size(run->phone, WIDTH, HEIGHT, &run->image),
                     MIDP_OK);
    ck_assert_int_eq(midp_image_get_graphics(run->image, &run->g), MIDP_OK);
    run->name = name;
    run->is_failing = false;
}

static void check_clip(Run *run, const int32_t *expected)
{
    int32_t clip[] = {midp_graphics_get_clip_x(run->g), midp_graphics_get_clip_y(run->g),
                      midp_graphics_get_clip_width(run->g), midp_graphics_get_clip_height(run->g)};
    if (memcmp(clip, expected, sizeof clip) == 0)
        return;
    printf("%s: the clip is %d %d %d %d, not %d %d %d %d\n", run->name, clip[0], clip[1], clip[2],
           clip[3], expected[0], expected[1], expected[2], expected[3]);
    run->is_failing = true;
}

static char pixel_as_text(uint32_t pixel)
{
    if (pixel == 0xFF000000)
        return '#';
    return pixel == 0xFFFFFFFF ? '.' : '!';
}

static void check_picture(Run *run, char **rest, int least_black, int most_black)
{
    MidpPixels image = midp_inspect_image(run->image);
    const char *expected[HEIGHT];
    char drawn[HEIGHT][WIDTH + 1] = {{0}};
    int black = 0, wrong = 0;
    for (int y = 0; y < HEIGHT; y++) {
        expected[y] = next_line(rest);
        ck_assert_msg(expected[y] && strlen(expected[y]) == WIDTH, "%s: bad picture", run->name);
        for (int x = 0; x < WIDTH; x++) {
            char pixel = drawn[y][x] = pixel_as_text(image.pixels[y * image.stride + x]);
            black += pixel == '#';
            wrong += pixel == '!' || (expected[y][x] != '?' && expected[y][x] != pixel);
        }
    }
    if (wrong > 0 || black < least_black || black > most_black) {
        printf("%s: %d wrong pixels; %d black, of %d to %d. Expected, and drawn:\n", run->name,
               wrong, black, least_black, most_black);
        for (int y = 0; y < HEIGHT; y++)
            printf("    %s  %s\n", expected[y], drawn[y]);
        run->is_failing = true;
    }
    run->failed += run->is_failing;
    run->passed += !run->is_failing;
}

static bool call_graphics(MidpGraphics *g, const char *word, const int32_t *a, int count)
{
    for (int i = 0; i < COUNT(shapes); i++) {
        if (strcmp(word, shapes[i].word) != 0 || count != (shapes[i].of_four ? 4 : 6))
            continue;
        if (shapes[i].of_four)
            shapes[i].of_four(g, a[0], a[1], a[2], a[3]);
        else
            shapes[i].of_six(g, a[0], a[1], a[2], a[3], a[4], a[5]);
        return true;
    }
    if (strcmp(word, "translate") == 0 && count == 2)
        midp_graphics_translate(g, a[0], a[1]);
    else if (strcmp(word, "setColor") == 0 && count == 1)
        midp_graphics_set_color(g, a[0]);
    else if (strcmp(word, "setStrokeStyle") == 0 && count == 1)
        return midp_graphics_set_stroke_style(g, a[0]) == MIDP_OK;
    else
        return false;
    return true;
}

static void obey(Run *run, char *line, char **rest)
{
    const char *word = strsep(&line, " ");
    if (strcmp(word, "case") == 0) {
        start_case(run, line);
        return;
    }
    int32_t arguments[MOST_ARGUMENTS] = {0};
    int count = 0;
    while (line && count < MOST_ARGUMENTS)
        arguments[count++] = (int32_t)strtol(strsep(&line, " "), NULL, 10);

    if (strcmp(word, "picture") == 0 && count == 2)
        check_picture(run, rest, arguments[0], arguments[1]);
    else if (strcmp(word, "expectClip") == 0 && count == 4)
        check_clip(run, arguments);
    else
        ck_assert_msg(call_graphics(run->g, word, arguments, count), "%s: %s", run->name, word);
}

static const struct {
    const char *name;
    int cases;
} files[] = {{"reference/graphics-cases.txt", 400}, {"reference/graphics-lines-exact.txt", 62}};

TEST_EACH(every_drawing_case_passes, files)
{
    char *text = read_reference(files[_i].name, NULL), *rest = text;
    Run run = {.phone = open_idle_phone()};
    for (char *line; (line = next_line(&rest));)
        if (*line && *line != ';')
            obey(&run, line, &rest);
    midp_phone_close(run.phone);
    free(text);

    printf("%s: %d of %d cases pass\n", files[_i].name, run.passed, run.passed + run.failed);
    fflush(stdout);
    ck_assert_int_eq(run.failed, 0);
    ck_assert_int_eq(run.passed, files[_i].cases);
}
