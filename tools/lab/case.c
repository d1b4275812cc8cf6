#include "case.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { NUMBERS_BEFORE_ROWS = 9, MAX_NUMBERS = NUMBERS_BEFORE_ROWS + MAX_TILES_ACROSS };

typedef struct {
    int32_t at[MAX_NUMBERS];
    int32_t count;
} Numbers;

static const struct {
    const char *syntax;
    int32_t count;
} forms[] = {
    [FORM_POINT] = {"ax,ay,aw,ah,px,py", 6},
    [FORM_BOXES] = {"ax,ay,aw,ah,bx,by,bw,bh", 8},
    [FORM_CENTRES] = {"ax,ay,aw,ah,bx,by,bw,bh", 8},
    [FORM_FIGURES] = {"ax,ay,ascale,bx,by,bscale", 6},
    [FORM_LANES] = {"ax,ay,aw,ah,bx,by,bw,bh,depth", 9},
    [FORM_CIRCLES] = {"ax,ay,ar,bx,by,br or cx,cy,r,bx,by,bw,bh", 6},
    [FORM_TILES] = {"x,y,w,h,dx,dy[,size,columns,rows,ROW...]", 6},
    [FORM_SWEEP] = {"ax,ay,aw,ah,bx,by,bw,bh,dx,dy", 10},
    [FORM_CROWD] = {"ax,ay,aw,ah,bx,by,bw,bh", 8},
    [FORM_MARGINS] = {"ax,ay,aw,ah,bx,by,bw,bh[,left,top,right,bottom]", 8},
    [FORM_TIME] = {"ax,ay,aw,ah,bx,by,bw,bh[,milliseconds]", 8},
};

const char *case_syntax(Form form)
{
    return forms[form].syntax;
}

__attribute__((format(printf, 2, 3))) static bool refuse(CaseError *error, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error->text, sizeof error->text, format, arguments);
    va_end(arguments);
    return false;
}

static bool read_numbers(const char *text, Numbers *numbers, CaseError *error)
{
    do {
        char *end;
        int length = (int)strcspn(text, ",");
        errno = 0;
        long long value = strtoll(text, &end, 10);
        if (end == text || end != text + length)
            return refuse(error, "item %d, \"%.*s\", is not a whole number", numbers->count + 1,
                          (int)min64(length, 40), text);
        if (errno || value != narrowed(value))
            return refuse(error, "%.*s does not fit in 32 bits", (int)min64(length, 40), text);
        if (numbers->count == MAX_NUMBERS)
            return refuse(error, "there are more than %d numbers", MAX_NUMBERS);
        numbers->at[numbers->count++] = (int32_t)value;
        text = end;
    } while (*text++ == ',');
    return true;
}

static bool is_between(const char *name, int32_t value, int32_t low, int32_t high, CaseError *error)
{
    return (low <= value && value <= high) ||
           refuse(error, "%s is %d, but must be from %d to %d", name, value, low, high);
}

static Shape shape_at(ShapeKind kind, const int32_t *at)
{
    return (Shape){kind, {at[0], at[1], at[2], kind == SHAPE_CIRCLE ? 0 : at[3]}};
}

static bool read_move(const int32_t *at, Scene *scene, CaseError *error)
{
    int32_t longest = scene_longest_move(scene);
    scene->has_move = true;
    scene->dx = at[0];
    scene->dy = at[1];
    return is_between("dx", at[0], -longest, longest, error) &&
           is_between("dy", at[1], -longest, longest, error);
}

static bool read_time(int32_t milliseconds, Scene *scene, CaseError *error)
{
    scene->has_time = true;
    scene_hold_shapes(scene);
    scene_seek(scene, milliseconds / TICK_MS);
    return is_between("the time", milliseconds, 0, LAST_TICK * TICK_MS, error);
}

static bool read_figure(ShapeKind kind, const int32_t *at, Shape *shape, CaseError *error)
{
    if (!is_between("a scale", at[2], 1, FIGURE_MAX_SCALE, error))
        return false;
    *shape = (Shape){kind, {at[0], at[1], at[2] * FIGURE_SIZE, at[2] * FIGURE_SIZE}};
    return true;
}

static bool read_tiles(const Numbers *numbers, Scene *scene, CaseError *error)
{
    /* A floor, two walls and a ledge. */
    static const int32_t room[] = {8, 8, 6, 0x81, 0x81, 0xB1, 0x81, 0x81, 0xFF};
    bool has_map = numbers->count > forms[FORM_TILES].count;
    const int32_t *map = has_map ? numbers->at + forms[FORM_TILES].count : room;
    if (!is_between("the tile size", map[0], 1, MAX_TILE_SIZE, error) ||
        !is_between("the number of columns", map[1], 1, MAX_TILES_ACROSS, error) ||
        !is_between("the number of rows", map[2], 1, MAX_TILES_ACROSS, error))
        return false;
    if (has_map && numbers->count != NUMBERS_BEFORE_ROWS + map[2])
        return refuse(error, "the map has %d rows, but %d are given", map[2],
                      numbers->count - NUMBERS_BEFORE_ROWS);
    scene->tile_size = map[0];
    scene->columns = map[1];
    scene->rows = map[2];
    for (int32_t row = 0; row < scene->rows; row++) {
        if (!is_between("a row", map[3 + row], 0, INT32_MAX >> (31 - scene->columns), error))
            return false;
        for (int32_t column = 0; column < scene->columns; column++)
            scene->tiles[row * scene->columns + column] = map[3 + row] >> column & 1;
    }
    return true;
}

static bool read_scene(Form form, const Numbers *numbers, Scene *scene, CaseError *error)
{
    const int32_t *at = numbers->at;
    ShapeKind kind = form == FORM_CENTRES ? SHAPE_CENTRED : SHAPE_BOX;
    *scene = (Scene){.shapes = {shape_at(kind, at), shape_at(kind, at + 4)},
                     .has_lanes = form == FORM_LANES,
                     .has_crowd = form == FORM_CROWD};
    switch (form) {
    case FORM_POINT:
        scene->shapes[1].kind = SHAPE_POINT;
        return true;
    case FORM_FIGURES:
        return read_figure(SHAPE_KNIGHT, at, &scene->shapes[0], error) &&
               read_figure(SHAPE_BAT, at + 3, &scene->shapes[1], error);
    case FORM_LANES:
        scene->lane_depth = at[8];
        return true;
    case FORM_CIRCLES:
        scene->shapes[0] = shape_at(SHAPE_CIRCLE, at);
        scene->shapes[1] = shape_at(numbers->count == 6 ? SHAPE_CIRCLE : SHAPE_BOX, at + 3);
        return true;
    case FORM_TILES:
        scene->shapes[1] = (Shape){.kind = SHAPE_NONE};
        return read_tiles(numbers, scene, error) && read_move(at + 4, scene, error);
    case FORM_SWEEP:
        return read_move(at + 8, scene, error);
    case FORM_TIME:
        return read_time(at[8], scene, error);
    case FORM_MARGINS:
        scene->margins = (ActorMargins){at[8], at[9], at[10], at[11]};
        return true;
    default:
        return true;
    }
}

bool case_read(Form form, const char *text, Scene *scene, CaseError *error)
{
    Numbers numbers = {.count = 0};
    if (!read_numbers(text, &numbers, error))
        return false;
    bool is_longer_form = (form == FORM_CIRCLES && numbers.count == 7) ||
                          (form == FORM_TIME && numbers.count == 9) ||
                          (form == FORM_MARGINS && numbers.count == 12) ||
                          (form == FORM_TILES && numbers.count >= NUMBERS_BEFORE_ROWS);
    if (numbers.count != forms[form].count && !is_longer_form)
        return refuse(error, "%d is the wrong count of numbers", numbers.count);
    return read_scene(form, &numbers, scene, error);
}

/* ---- Writing ---- */

static void add(Numbers *numbers, int32_t number)
{
    numbers->at[numbers->count++] = number;
}

static void add_shape(Numbers *numbers, Shape shape)
{
    if (shape.kind == SHAPE_NONE)
        return;
    add(numbers, shape.box.x);
    add(numbers, shape.box.y);
    if (shape.kind != SHAPE_POINT)
        add(numbers, shape_is_figure(shape) ? shape.box.w / FIGURE_SIZE : shape.box.w);
    if (shape.kind == SHAPE_BOX || shape.kind == SHAPE_CENTRED)
        add(numbers, shape.box.h);
}

static void add_tiles(Numbers *numbers, const Scene *scene)
{
    add(numbers, scene->tile_size);
    add(numbers, scene->columns);
    add(numbers, scene->rows);
    for (int32_t row = 0; row < scene->rows; row++) {
        int32_t bits = 0;
        for (int32_t column = 0; column < scene->columns; column++)
            bits |= scene->tiles[row * scene->columns + column] << column;
        add(numbers, bits);
    }
}

static Numbers numbers_of(Form form, const Scene *scene)
{
    Numbers numbers = {.count = 0};
    add_shape(&numbers, scene->shapes[0]);
    add_shape(&numbers, scene->shapes[1]);
    if (scene->has_move) {
        add(&numbers, scene->dx);
        add(&numbers, scene->dy);
    }
    if (form == FORM_LANES)
        add(&numbers, scene->lane_depth);
    if (form == FORM_TILES)
        add_tiles(&numbers, scene);
    if (form == FORM_TIME)
        add(&numbers, scene->tick * TICK_MS);
    if (form == FORM_MARGINS) {
        add(&numbers, scene->margins.left);
        add(&numbers, scene->margins.top);
        add(&numbers, scene->margins.right);
        add(&numbers, scene->margins.bottom);
    }
    return numbers;
}

CaseText case_write(Form form, const Scene *scene)
{
    _Static_assert(MAX_NUMBERS * sizeof "-2147483648" < sizeof(CaseText), "any case fits");
    Numbers numbers = numbers_of(form, scene);
    CaseText text;
    char *end = text.text;
    for (int32_t index = 0; index < numbers.count; index++)
        end += sprintf(end, index == 0 ? "%d" : ",%d", numbers.at[index]);
    return text;
}
