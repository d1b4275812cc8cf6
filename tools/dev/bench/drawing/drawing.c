/* The same strokes through midp, SDL2 and pixman. Each rival draws in every way that it can, and
 * its fastest counts. */
#include "dev/bench/bench.h"
#include "dev/bench/drawing/painter.h"

#include <stdalign.h>
#include <stdio.h>

enum { SHEET_COLUMNS = 8, SHEET_ROWS = 4, ACTORS = 30, MOST_STROKES = 256 };
enum { ROUNDS = 401, PASSES = 16 };

typedef enum { MIDP, SDL, PIXMAN, LIBRARY_COUNT } Library;

static const struct {
    Library library;
    const Painter *painter;
} painters[] = {
    {MIDP, &painter_midp},
    {SDL, &painter_sdl_key},
    {SDL, &painter_sdl_run_length},
    {SDL, &painter_sdl_blend},
    {PIXMAN, &painter_pixman_composite},
    {PIXMAN, &painter_pixman_direct},
};

typedef struct {
    Stroke strokes[MOST_STROKES];
    int count;
    uint32_t seed;
} Scene;

static int random_below(uint32_t *seed, int bound)
{
    *seed = *seed * 1664525 + 1013904223;
    return (int)((*seed >> 8) % (uint32_t)bound);
}

/* Never black, which is SDL's colour key. */
static uint32_t random_color(uint32_t *seed)
{
    return 0xFF000001 | (uint32_t)random_below(seed, 0x1000000);
}

/* An actor is a ragged disc that covers a little over half of its cell. */
static Picture make_picture(Source source, uint32_t *pixels)
{
    bool is_sheet = is_from_sheet(&(Stroke){.source = source});
    Picture picture = {pixels, CELL * (is_sheet ? SHEET_COLUMNS : 1),
                       CELL * (is_sheet ? SHEET_ROWS : 1), source == TILE || source == TILE_SHEET};
    uint32_t seed = source;
    for (int y = 0; y < picture.height; y++) {
        for (int x = 0; x < picture.width; x++) {
            int across = x % CELL - CELL / 2, down = y % CELL - CELL / 2;
            bool is_inside = across * across + down * down < 32 + random_below(&seed, 32);
            *pixels++ = picture.is_opaque || is_inside ? random_color(&seed) : 0;
        }
    }
    return picture;
}

static void add_cell(Scene *scene, Source source, int x, int y)
{
    Stroke stroke = {source, x, y, CELL, CELL, .color = random_color(&scene->seed)};
    if (is_from_sheet(&stroke)) {
        stroke.source_x = CELL * random_below(&scene->seed, SHEET_COLUMNS);
        stroke.source_y = CELL * random_below(&scene->seed, SHEET_ROWS);
    }
    scene->strokes[scene->count++] = stroke;
}

static void scatter(Scene *scene, Source source, int count, int overhang)
{
    for (int i = 0; i < count; i++) {
        int x = random_below(&scene->seed, SCREEN_WIDTH - CELL + 2 * overhang) - overhang;
        int y = random_below(&scene->seed, SCREEN_HEIGHT - CELL + 2 * overhang) - overhang;
        add_cell(scene, source, x, y);
    }
}

/* A side-scroller's frame: sky, a map of tiles that has scrolled by part of one, and actors. */
static void compose_frame(Scene *scene)
{
    enum { SKY_ROWS = 3, SCROLL = 5 };
    scene->strokes[scene->count++] =
        (Stroke){FILL, 0, 0, SCREEN_WIDTH, SCREEN_HEIGHT, .color = 0xFF6699CC};
    for (int y = SKY_ROWS * CELL; y < SCREEN_HEIGHT; y += CELL)
        for (int x = -SCROLL; x < SCREEN_WIDTH; x += CELL)
            add_cell(scene, TILE_SHEET, x, y);
    scatter(scene, ACTOR_SHEET, ACTORS, CELL / 2);
}

typedef struct {
    const Painter *painter;
    void *state;
    const Scene *scene;
} Turn;

static bool take_turn(void *data)
{
    const Turn *turn = data;
    for (int pass = 0; pass < PASSES; pass++)
        turn->painter->paint(turn->state, turn->scene->strokes, turn->scene->count);
    return true;
}

static bool have_equal_pixels(const Turn *a, const Turn *b)
{
    MidpPixels first = a->painter->screen(a->state), second = b->painter->screen(b->state);
    for (int y = 0; y < SCREEN_HEIGHT; y++) {
        for (int x = 0; x < SCREEN_WIDTH; x++) {
            if ((first.pixels[y * first.stride + x] ^ second.pixels[y * second.stride + x]) << 8) {
                fprintf(stderr, "bench: \"%s\" and \"%s\" differ at pixel %d, %d\n",
                        a->painter->name, b->painter->name, x, y);
                return false;
            }
        }
    }
    return true;
}

/* Finds each library's best time for one pass over the scene. */
static bool measure(const Picture *pictures, const Scene *scene, double seconds[LIBRARY_COUNT])
{
    Turn turns[COUNT(painters)];
    Contender contenders[COUNT(painters)];
    bool is_right = true;
    for (int i = 0; i < COUNT(painters); i++) {
        turns[i] = (Turn){painters[i].painter, painters[i].painter->open(pictures), scene};
        contenders[i] = (Contender){take_turn, &turns[i], 0};
        if (!turns[i].state) {
            fprintf(stderr, "bench: cannot set up \"%s\"\n", turns[i].painter->name);
            is_right = false;
        }
    }
    is_right = is_right && race(contenders, COUNT(painters), ROUNDS);
    for (int i = 0; is_right && i < COUNT(painters); i++) {
        is_right = have_equal_pixels(&turns[0], &turns[i]);
        double *best = &seconds[painters[i].library];
        if (*best == 0 || contenders[i].seconds / PASSES < *best)
            *best = contenders[i].seconds / PASSES;
    }
    for (int i = 0; i < COUNT(painters); i++)
        if (turns[i].state)
            turns[i].painter->close(turns[i].state);
    return is_right;
}

static bool print_row(const char *label, const Picture *pictures, const Scene *scene, double scale,
                      double target)
{
    double seconds[LIBRARY_COUNT] = {0};
    if (!measure(pictures, scene, seconds))
        return false;
    double ratio =
        (seconds[SDL] < seconds[PIXMAN] ? seconds[SDL] : seconds[PIXMAN]) / seconds[MIDP];
    printf("%-36s %9.1f %9.1f %9.1f %8.2fx", label, seconds[MIDP] * scale, seconds[SDL] * scale,
           seconds[PIXMAN] * scale, ratio);
    print_at_least(ratio, target, "x");
    return true;
}

bool bench_drawing(void)
{
    static const struct {
        const char *label;
        Source source;
    } cells[] = {
        {"Fill 16x16, ns", FILL},
        {"Opaque tile 16x16, ns", TILE},
        {"Transparent image 16x16, ns", ACTOR},
        {"The same, clipped from a sheet, ns", ACTOR_SHEET},
    };
    alignas(64) uint32_t pixels[PICTURE_COUNT][SHEET_COLUMNS * SHEET_ROWS * CELL * CELL];
    Picture pictures[PICTURE_COUNT];
    for (Source source = 0; source < PICTURE_COUNT; source++)
        pictures[source] = make_picture(source, pixels[source]);

    printf("%-36s %9s %9s %9s\n", "Drawing on 176x208", "midp", "SDL2", "pixman");
    for (int i = 0; i < COUNT(cells); i++) {
        Scene scene = {0};
        scatter(&scene, cells[i].source, MOST_STROKES, 0);
        if (!print_row(cells[i].label, pictures, &scene, 1e9 / scene.count, 1))
            return false;
    }
    Scene frame = {0};
    compose_frame(&frame);
    if (!print_row("Frame: clear, tiles, 30 actors, us", pictures, &frame, 1e6, 3))
        return false;
    puts("All three drew the same pixels.");
    return true;
}
