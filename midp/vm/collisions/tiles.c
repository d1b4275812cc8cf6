/* Classifies a test that looks at a tile map at several points of one box:
 *
 *     return map[(y + h) / 8][x / 8] != 0 || map[(y + h) / 8][(x + w - 1) / 8] != 0;
 *
 * Such a point is a probe. Its coordinates are what is divided to get the row and the column. */
#include "vm/collisions/internal.h"

enum { MOST_PARTS = 16, ORDINARY = 20 * VM_WHOLE_SIZE, TILE = 16, HUGE = 1 << 20 };

typedef struct {
    VmFormula *at[MOST_PARTS];
    int32_t count;
} Parts;

static int32_t index_in(const Parts *parts, const VmFormula *formula)
{
    int32_t index = parts->count - 1;
    while (index >= 0 && parts->at[index] != formula)
        index--;
    return index;
}

static void add_once(Parts *parts, VmFormula *formula)
{
    if (index_in(parts, formula) < 0 && parts->count < MOST_PARTS)
        parts->at[parts->count++] = formula;
}

/* ---- Finding the probes ---- */

static bool divides_by_tile(const VmFormula *formula)
{
    enum { SMALLEST_TILE = 4, SMALLEST_SHIFT = 2 };
    bool is_shift = formula->opcode == JAVA_ISHR;
    return (is_shift || formula->opcode == JAVA_IDIV) &&
           (!vm_formula_is_number(formula->operands[1]) ||
            formula->operands[1]->number >= (is_shift ? SMALLEST_SHIFT : SMALLEST_TILE));
}

static void list_divisions(VmFormula *formula, Parts *divisions)
{
    if (divides_by_tile(formula))
        add_once(divisions, formula);
    else
        for (int32_t index = 0; index < 2 && formula->operands[index]; index++)
            list_divisions(formula->operands[index], divisions);
}

/* The locals, fields and elements that it is worked out from. */
static void list_values(VmFormula *formula, Parts *values)
{
    if (!vm_formula_is_arithmetic(formula) && !vm_formula_is_number(formula))
        add_once(values, formula);
    for (int32_t index = 0; vm_formula_is_arithmetic(formula) && index < 2; index++)
        if (formula->operands[index])
            list_values(formula->operands[index], values);
}

/* A made-up world to ask the test about, with the box well inside the map. */
typedef struct {
    VmSource source;
    Parts cells;      /* the elements of the map that the probes read */
    Parts tile_sizes; /* those that are not constants */
    Parts in_probes;  /* the values that the probes' coordinates are made of */
    Parts constants;  /* that cells are compared with */
    int64_t open, solid;
    int32_t solid_cell; /* or -1 */
    const VmFormula *chosen;
    int64_t chosen_value;
} World;

static void add_probe(World *world, VmTileTest *test, VmFormula *cell)
{
    Parts divisions = {.count = 0};
    list_divisions(cell, &divisions);
    if (divisions.count != 2 || index_in(&world->cells, cell) >= 0 || test->count == VM_MOST_PROBES)
        return;
    add_once(&world->cells, cell);
    for (int32_t axis = 0; axis < 2; axis++) {
        test->probes[axis][test->count] = divisions.at[axis]->operands[0];
        list_values(divisions.at[axis]->operands[0], &world->in_probes);
        list_values(divisions.at[axis]->operands[1], &world->tile_sizes);
    }
    test->count++;
}

static void find_probes(VmFormulaPool *pool, VmCollisionTest *test, World *world)
{
    VmFormula *comparisons[VM_MOST_COMPARISONS];
    int32_t count = vm_formula_comparisons(pool, test->formula, comparisons, VM_MOST_COMPARISONS);
    for (int32_t index = 0; index < 2 * count; index++) {
        VmFormula *const *sides = comparisons[index / 2]->operands;
        Parts values = {.count = 0};
        list_values(sides[index % 2], &values);
        for (int32_t value = 0; value < values.count; value++) {
            if (vm_formula_is_element(values.at[value]))
                add_probe(world, &test->tiles, values.at[value]);
            if (index_in(&world->cells, values.at[value]) >= 0 &&
                vm_formula_is_number(sides[!(index % 2)]))
                add_once(&world->constants, sides[!(index % 2)]);
        }
    }
}

/* ---- Asking it ---- */

static bool read_world(VmSource *source, const VmFormula *part, int64_t *value)
{
    const World *world = (const World *)source;
    int32_t cell = index_in(&world->cells, part);
    if (part == world->chosen)
        *value = world->chosen_value;
    else if (cell >= 0)
        *value = cell == world->solid_cell ? world->solid : world->open;
    else if (index_in(&world->tile_sizes, part) >= 0)
        *value = TILE;
    else
        *value = index_in(&world->in_probes, part) >= 0 ? ORDINARY : HUGE;
    return !vm_formula_is_arithmetic(part) && part->opcode != JAVA_IF_ICMPLT &&
           part->opcode != JAVA_IF_ICMPEQ;
}

/* Whether a solid tile under any one probe changes the answer for an open map. */
static bool each_probe_decides(VmCollisionTest *test, World *world)
{
    world->solid_cell = -1;
    test->miss = vm_formula_value(test->formula, &world->source);
    for (world->solid_cell = 0; world->solid_cell < world->cells.count; world->solid_cell++)
        if (vm_formula_value(test->formula, &world->source) == test->miss)
            return false;
    return true;
}

/* Which number is a solid tile is not known, so those near the test's constants are tried. */
static bool any_solid_tile_hits(VmCollisionTest *test, World *world)
{
    static const int32_t steps[][2] = {{0, 1}, {-1, 0}, {1, 0}, {0, -1}};
    for (int32_t index = 0; index < 4 * world->constants.count; index++) {
        int64_t constant = world->constants.at[index / 4]->number;
        world->open = midp_long_add(constant, steps[index % 4][0]);
        world->solid = midp_long_add(constant, steps[index % 4][1]);
        if (each_probe_decides(test, world))
            return true;
    }
    return false;
}

/* ---- Which values are the box ---- */

/* How far the probe moves when the value grows by VM_WHOLE_SIZE. */
static int64_t shift_of(World *world, const VmFormula *probe, const VmFormula *value)
{
    world->chosen = value;
    world->chosen_value = ORDINARY;
    int64_t before = vm_formula_value(probe, &world->source);
    world->chosen_value += VM_WHOLE_SIZE;
    return vm_formula_value(probe, &world->source) - before;
}

/* The position moves all probes alike, and the size spreads them. Probes that stop equally short of
 * both edges are a margin, and no mistake. */
static bool measure_axis(World *world, VmTileTest *test, int32_t axis)
{
    for (int32_t index = 0; index < world->in_probes.count; index++) {
        const VmFormula *value = world->in_probes.at[index];
        int64_t least = INT64_MAX, most = INT64_MIN;
        for (int32_t probe = 0; probe < test->count; probe++) {
            least = midp_min(least, shift_of(world, test->probes[axis][probe], value));
            most = midp_max(most, shift_of(world, test->probes[axis][probe], value));
        }
        if (least == VM_WHOLE_SIZE && most == least &&
            (!test->position[axis] ||
             vm_formula_rank(value) < vm_formula_rank(test->position[axis])))
            test->position[axis] = value;
        if (least == most)
            continue;
        if (test->size[axis])
            return false;
        test->size[axis] = value;
        if (least >= 0 && most <= VM_WHOLE_SIZE && least != VM_WHOLE_SIZE - most) {
            test->unreached[axis][VM_NEAR] = (int32_t)least;
            test->unreached[axis][VM_FAR] = (int32_t)(VM_WHOLE_SIZE - most);
        }
    }
    return test->position[axis] != NULL;
}

static bool measure(World *world, VmTileTest *test)
{
    return measure_axis(world, test, VM_X) && measure_axis(world, test, VM_Y) &&
           test->position[VM_X] != test->position[VM_Y];
}

/* A map is as often map[row][column] as map[column][row]. */
static VmTileTest with_axes_swapped(const VmTileTest *test)
{
    VmTileTest swapped = {.count = test->count};
    for (int32_t probe = 0; probe < 2 * test->count; probe++)
        swapped.probes[probe % 2][probe / 2] = test->probes[!(probe % 2)][probe / 2];
    return swapped;
}

bool vm_classify_tiles(VmFormulaPool *pool, VmCollisionTest *test)
{
    enum { WORK = 2000 };
    World world = {.source = {read_world}};
    VmTileTest *tiles = &test->tiles;
    *tiles = (VmTileTest){.count = 0};
    find_probes(pool, test, &world);
    if (tiles->count < 2 || !vm_pool_spend(pool, WORK) || !any_solid_tile_hits(test, &world) ||
        !measure(&world, tiles))
        return false;
    if (!vm_are_x_and_y(test, &tiles->position, 1)) {
        *tiles = with_axes_swapped(tiles);
        measure(&world, tiles);
    }
    test->kind = VM_TEST_TILES;
    return true;
}
