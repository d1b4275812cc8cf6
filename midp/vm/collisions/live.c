/* Tells the overlay of a test that a running game is about to make.
 *
 * The test is pure, so its formula gives the answer that the game is going to get. Nothing here
 * writes to the game, runs its code or loads its classes. */
#include "vm/collisions/internal.h"

#include <midp/image.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_NESTED_GETTERS = 4, MOST_CALLERS = 6 };

/* The game's state, as seen from one frame. A formula's classes are those of the search's loader,
 * and not this run's, so they are matched by name. */
typedef struct {
    VmSource source;
    const VmCollisions *tests;
    const Vm *vm;
    const VmSlot *locals;
    int32_t nesting;
    bool has_failed; /* as the game would, at a null or outside an array */
} Game;

static int64_t fail(Game *game)
{
    game->has_failed = true;
    return 0;
}

static int64_t value_at(const void *place, char type)
{
    int64_t wide;
    switch (type) {
    case 'J':
        memcpy(&wide, place, sizeof wide);
        return wide;
    case 'B':
    case 'Z':
        return *(const int8_t *)place;
    case 'C':
        return *(const uint16_t *)place;
    case 'S':
        return *(const int16_t *)place;
    default:
        return *(const int32_t *)place;
    }
}

/* A local or a field of any type but long fills a slot. */
static int64_t value_in_slots(const void *place, bool is_long)
{
    return value_at(place, is_long ? 'J' : 'I');
}

/* ---- Reading the game's state ---- */

static const VmObject *object_of(Game *game, const VmFormula *part)
{
    int64_t reference = vm_formula_value(part->operands[0], &game->source);
    return game->has_failed ? NULL : vm_heap_object(&game->vm->heap, (VmReference)reference);
}

static const VmClass *class_in_run(const Game *game, const VmClass *class)
{
    const VmClass *found = midp_table_get(&game->vm->loader.classes_by_name, class->name);
    return found && found->state >= VM_CLASS_LOADED ? found : NULL;
}

/* A formula leaves out the game's casts, so each use of an object is checked. */
static bool is_instance(const Game *game, const VmObject *object, const VmClass *class)
{
    const VmClass *wanted = object ? class_in_run(game, class) : NULL;
    return wanted && vm_class_is_assignable(wanted, object->class);
}

static int64_t read_field(Game *game, const VmFormula *part)
{
    const VmField *field = part->member;
    bool is_long = field->member->descriptor[0] == 'J';
    if (part->opcode == JAVA_GETSTATIC) {
        const VmClass *class = class_in_run(game, field->owner);
        return class && class->state != VM_CLASS_LOADED
                   ? value_in_slots(class->fields[field - field->owner->fields].value, is_long)
                   : fail(game);
    }
    const VmObject *object = object_of(game, part);
    return is_instance(game, object, field->owner)
               ? value_in_slots((const char *)object + field->offset, is_long)
               : fail(game);
}

static int64_t read_element(Game *game, const VmFormula *part)
{
    const VmObject *array = object_of(game, part);
    if (!array || !array->class->element_type)
        return fail(game);
    if (part->opcode == JAVA_ARRAYLENGTH)
        return array->length;
    const VmClass *class = array->class;
    int64_t index = vm_formula_value(part->operands[1], &game->source);
    if (index < 0 || index >= array->length || (part->opcode == JAVA_AALOAD) != !!class->element)
        return fail(game);
    return value_at((const char *)vm_elements(array) + index * class->element_size,
                    class->element_type);
}

static int64_t read_getter(Game *game, const VmFormula *part)
{
    const VmMethod *named = part->member;
    const VmObject *object = object_of(game, part);
    if (!is_instance(game, object, named->owner) || game->nesting == MOST_NESTED_GETTERS)
        return fail(game);
    const char *name = named->member->name;
    if (named->owner->is_library)
        return (strcmp(name, "getWidth") == 0 ? midp_image_get_width
                                              : midp_image_get_height)(vm_core(object));
    const VmMethod *method =
        vm_class_virtual_method(object->class, name, named->member->descriptor);
    const VmFormula *body = method && method->member->code
                                ? midp_table_get(&game->tests->getters, method->member->code->bytes)
                                : NULL;
    if (!body)
        return fail(game);
    VmSlot self = vm_heap_reference(&game->vm->heap, object);
    Game inside = {game->source, game->tests, game->vm, &self, game->nesting + 1, false};
    int64_t value = vm_formula_value(body, &inside.source);
    return inside.has_failed ? fail(game) : value;
}

static bool read_game(VmSource *source, const VmFormula *part, int64_t *value)
{
    Game *game = (Game *)source;
    VmOpcode opcode = part->opcode;
    if (JAVA_ILOAD <= opcode && opcode <= JAVA_ALOAD)
        *value = value_in_slots(&game->locals[part->number], opcode == JAVA_LLOAD);
    else if (opcode == JAVA_GETSTATIC || opcode == JAVA_GETFIELD)
        *value = read_field(game, part);
    else if (vm_formula_is_element(part) || opcode == JAVA_ARRAYLENGTH)
        *value = read_element(game, part);
    else if (opcode == JAVA_INVOKEVIRTUAL)
        *value = read_getter(game, part);
    else if (opcode == JAVA_INSTANCEOF)
        *value = is_instance(game, object_of(game, part), part->member);
    else
        return false;
    return true;
}

/* ---- Whether to tell ---- */

/* A guard that cannot be read is one that the game does not come to, so its outcome is free. */
static bool applies(const VmCollisionTest *test, Game *game)
{
    uint32_t outcomes = 0;
    for (int32_t guard = 0; guard < test->guard_count; guard++) {
        bool holds = vm_formula_value(test->guards[guard], &game->source);
        outcomes |= (uint32_t)(holds && !game->has_failed) << guard;
        game->has_failed = false;
    }
    return test->applies[outcomes];
}

/* The corner test calls the point test four times, and only the whole is of interest. */
static bool is_part_of_a_test(const VmCollisions *tests, const VmThread *thread)
{
    const VmFrame *caller = thread->frame - 1;
    for (; caller > thread->frames && thread->frame - caller <= MOST_CALLERS; caller--) {
        const VmCode *code = caller->method->member->code;
        const VmBreakpoint *first = code ? midp_table_get(&tests->breakpoints, code->bytes) : NULL;
        if (first && ((const VmCollisionTest *)first)->is_whole_method)
            return true;
    }
    return false;
}

/* ---- Telling ---- */

/* In `x + offset`, the figure is likely to be drawn at x: the input that is nearest to the edge. */
static int32_t origin_of_edge(const VmSum *edge, const int64_t *values, int32_t place)
{
    int32_t origin = place;
    int64_t nearest = INT64_MAX;
    for (int32_t input = 0; input < VM_MOST_INPUTS; input++) {
        int32_t value = midp_to_int(values[input]);
        if (edge->terms[input] == VM_WHOLE && llabs((int64_t)value - place) < nearest) {
            nearest = llabs((int64_t)value - place);
            origin = value;
        }
    }
    return origin;
}

static void tell_of_boxes(const VmCollisionTest *test, Game *game, bool is_hit,
                          MidpOverlayListener *listener)
{
    const VmBoxTest *boxes = &test->boxes;
    int64_t values[VM_MOST_INPUTS] = {0};
    for (int32_t input = 0; input < boxes->inputs.count; input++) {
        bool is_needed = false;
        for (int32_t index = 0; index < 8; index++)
            is_needed |= boxes->layout.edges[index / 4][index / 2 % 2][index % 2].terms[input] != 0;
        values[input] = is_needed ? vm_formula_value(boxes->inputs.at[input], &game->source) : 0;
    }
    if (game->has_failed)
        return;
    MidpCollision collision = vm_judge_answer(test, values, is_hit);
    listener->tested(listener, &collision);
    for (int32_t box = 0; box < 2; box++) {
        const VmSum(*edges)[2] = boxes->layout.edges[box];
        listener->landmark(
            listener,
            (MidpBox){origin_of_edge(&edges[VM_X][VM_NEAR], values, collision.boxes[box].x),
                      origin_of_edge(&edges[VM_Y][VM_NEAR], values, collision.boxes[box].y), 0, 0});
    }
}

/* The box that is shown is the one around the probes, so a part that none reaches stays outside. */
static void tell_of_tiles(const VmCollisionTest *test, Game *game, bool is_hit,
                          MidpOverlayListener *listener)
{
    int32_t first[2] = {INT32_MAX, INT32_MAX}, last[2] = {INT32_MIN, INT32_MIN}, size[2], origin[2];
    for (int32_t axis = 0; axis < 2; axis++) {
        for (int32_t probe = 0; probe < test->tiles.count; probe++) {
            int32_t place =
                midp_to_int(vm_formula_value(test->tiles.probes[axis][probe], &game->source));
            first[axis] = (int32_t)midp_min(first[axis], place);
            last[axis] = (int32_t)midp_max(last[axis], place);
        }
        size[axis] = midp_clamp((int64_t)last[axis] - first[axis] + 1, 0, INT32_MAX);
        origin[axis] = midp_to_int(vm_formula_value(test->tiles.position[axis], &game->source));
    }
    if (game->has_failed)
        return;
    listener->tested(listener,
                     &(MidpCollision){.name = test->name,
                                      .boxes = {{first[VM_X], first[VM_Y], size[VM_X], size[VM_Y]}},
                                      .box_count = 1,
                                      .is_hit = is_hit});
    listener->landmark(listener, (MidpBox){origin[VM_X], origin[VM_Y], 0, 0});
}

void vm_tell_overlay(const VmBreakpoint *breakpoint, const VmThread *thread)
{
    const VmCollisionTest *test = (const VmCollisionTest *)breakpoint;
    MidpOverlayListener *listener = thread->vm->phone->observer.overlay;
    Game game = {{read_game}, test->all, thread->vm, thread->frame->slots, 0, false};
    if (!listener || !listener->is_listening || is_part_of_a_test(test->all, thread) ||
        !applies(test, &game))
        return;
    bool is_hit = vm_formula_value(test->formula, &game.source) != test->miss;
    (test->kind == VM_TEST_TILES ? tell_of_tiles : tell_of_boxes)(test, &game, is_hit, listener);
}
