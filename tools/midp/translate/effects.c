/* What code reads, writes and throws. That says which operands C may evaluate in any order, and
 * what is still true after a call. A method's effects include those of all that it may call. */
#include "library.h"

/* ---- Places ---- */

/* All arrays of one kind of element are one place, and so is all of the library's state. */
static const char element_letters[] = "ZBCSIJ";
enum { OBJECT_ARRAYS = sizeof element_letters - 1, LIBRARY, FIRST_FIELD };
enum { FIRST_VARIABLE = 64 * HEAP_WORDS, VARIABLE_BITS = 64 * VARIABLE_WORDS };

static void add_bit(Places *places, int32_t bit)
{
    places->words[bit / 64] |= (uint64_t)1 << bit % 64;
}

static int32_t bit_of_field(const Field *field)
{
    return FIRST_FIELD + field->place % (FIRST_VARIABLE - FIRST_FIELD);
}

static int32_t bit_of_elements(const Type *element)
{
    return is_reference(element)
               ? OBJECT_ARRAYS
               : (int32_t)(strchr(element_letters, element->letter) - element_letters);
}

void add_place(Places *places, const Expression *place)
{
    if (place->kind == VARIABLE)
        add_bit(places, FIRST_VARIABLE + place->variable->number % VARIABLE_BITS);
    else if (place->field)
        add_bit(places, bit_of_field(place->field));
    else if (place->kind == ELEMENT)
        add_bit(places, bit_of_elements(place->type));
}

static void add_words(Places *places, const Places *more, int32_t count)
{
    for (int32_t index = 0; index < count; index++)
        places->words[index] |= more->words[index];
}

void add_places(Places *places, const Places *more)
{
    add_words(places, more, PLACE_WORDS);
}

bool has_field(const Places *places, const Field *field)
{
    return places->words[bit_of_field(field) / 64] >> bit_of_field(field) % 64 & 1;
}

bool overlap(const Places *a, const Places *b)
{
    uint64_t shared = 0;
    for (int32_t index = 0; index < PLACE_WORDS; index++)
        shared |= a->words[index] & b->words[index];
    return shared != 0;
}

bool has_heap(const Places *places)
{
    uint64_t any = 0;
    for (int32_t index = 0; index < HEAP_WORDS; index++)
        any |= places->words[index];
    return any != 0;
}

bool has_any(const Places *places)
{
    return overlap(places, places);
}

/* ---- Calls ---- */

void add_all_effects(Effects *effects, const Effects *more)
{
    add_places(&effects->reads, &more->reads);
    add_places(&effects->writes, &more->writes);
    effects->throws |= more->throws;
}

/* The same, without the variables, which are another method's. */
static void add_summary(Effects *effects, const Effects *summary)
{
    add_words(&effects->reads, &summary->reads, HEAP_WORDS);
    add_words(&effects->writes, &summary->writes, HEAP_WORDS);
    effects->throws |= summary->throws;
}

static void add_everything(Effects *effects)
{
    memset(effects->reads.words, 0xFF, HEAP_WORDS * sizeof(uint64_t));
    memset(effects->writes.words, 0xFF, HEAP_WORDS * sizeof(uint64_t));
    effects->throws |= THROWS_ANYTHING;
}

static void change_library(Effects *effects)
{
    add_bit(&effects->reads, LIBRARY);
    add_bit(&effects->writes, LIBRARY);
}

static void add_arrays(Places *places, const Type *type)
{
    if (type->element)
        add_bit(places, bit_of_elements(type->element));
    for (int32_t bit = 0; is_untyped(type) && bit <= OBJECT_ARRAYS; bit++)
        add_bit(places, bit);
}

static void add_library_arrays(const Expression *call, Effects *effects)
{
    const char *name = call->method->member->name;
    bool is_copy = strcmp(name, "arraycopy") == 0;
    bool fills = is_copy || strncmp(name, "read", 4) == 0 || strncmp(name, "get", 3) == 0 ||
                 strcmp(name, "copyInto") == 0;
    FOR_EACH (Expression, argument, call->operands) {
        if (argument->type->element || is_copy)
            add_arrays(&effects->reads, argument->type);
        if ((argument->type->element || is_copy) && fills)
            add_arrays(&effects->writes, argument->type);
    }
    /* A stream may have kept an array that it was given earlier. */
    if (strncmp(call->method->owner->loaded->name, "java/io/", strlen("java/io/")) == 0)
        add_bit(&effects->reads, (int32_t)(strchr(element_letters, 'B') - element_letters));
}

static void add_library_call(const Program *program, const Expression *call, Effects *effects)
{
    Behaviour behaviour = call->method->behaviour;
    add_library_arrays(call, effects);
    if (behaviour >= MAY_BLOCK)
        add_everything(effects);
    if (behaviour == WRITES_STATE)
        change_library(effects);
    if (behaviour == READS_STATE)
        add_bit(&effects->reads, LIBRARY);
    bool may_lack_midlet =
        is_named(call->method, "javax/microedition/lcdui/Display", "getDisplay") &&
        !operand(call, 0)->is_never_null;
    if (behaviour != PURE || may_lack_midlet)
        effects->throws |= THROWS_OTHER_RUNTIME;
    if ((behaviour == WRITES_STATE || behaviour == READS_STATE) &&
        strncmp(call->method->owner->loaded->name, "java/", strlen("java/")) == 0)
        add_summary(effects, &program->callback_effects);
}

void add_initialiser_effects(const Class *lazy, Effects *effects)
{
    for (const Class *class = lazy; class; class = class->super)
        if (class->lazy == class)
            add_summary(effects, &class->initialiser->effects);
    effects->throws |= THROWS_ANYTHING;
}

/* ---- Expressions ---- */

void add_check_effects(const Expression *expression, Effects *effects)
{
    if (expression->checks & CHECK_NULL)
        effects->throws |= THROWS_NULL;
    if (expression->checks & (CHECK_VALUE | CHECK_STORE))
        effects->throws |= expression->kind == ELEMENT ? THROWS_INDEX : THROWS_OTHER_RUNTIME;
    if (expression->checks & CHECK_CLASS)
        add_initialiser_effects(expression->lazy, effects);
}

void add_own_effects(const Program *program, const Expression *expression, Effects *effects)
{
    ExpressionKind kind = expression->kind;
    add_check_effects(expression, effects);
    add_place(&effects->reads, expression);
    if (is_write(expression)) {
        const Expression *target = operand(expression, 0);
        add_check_effects(target, effects);
        add_place(&effects->writes, target);
        if (expression->operation != NO_OPERATOR)
            add_place(&effects->reads, target);
    } else if (kind == CALL || kind == NEW) {
        FOR_EACH (Method, target, expression->targets)
            add_summary(effects, &target->effects);
        if (expression->method->owner->is_library)
            add_library_call(program, expression, effects);
        else if (expression->is_virtual && expression->has_other_target)
            add_everything(effects);
    } else if (kind == LOCK) {
        add_everything(effects);
    } else if (kind == UNLOCK || kind == CAUGHT) {
        change_library(effects);
    }
}

void add_effects(const Program *program, const Expression *expression, Effects *effects)
{
    bool has_target = is_write(expression);
    for (int32_t index = has_target; index < expression->operands.count; index++)
        add_effects(program, operand(expression, index), effects);
    for (int32_t index = 0; has_target && index < operand(expression, 0)->operands.count; index++)
        add_effects(program, operand(operand(expression, 0), index), effects);
    add_own_effects(program, expression, effects);
}

Effects effects_of(const Program *program, const Expression *expression)
{
    Effects effects = {.throws = 0};
    add_effects(program, expression, &effects);
    return effects;
}

void add_block_effects(const Program *program, const Block *block, Effects *effects)
{
    FOR_EACH (Expression, statement, block->statements)
        add_effects(program, statement, effects);
    if (block->value)
        add_effects(program, block->value, effects);
    if (block->exit == EXIT_THROW || block->exit == EXIT_MISSING)
        effects->throws |= THROWS_ANYTHING;
    if (block->polls)
        add_everything(effects);
}

/* ---- Methods ---- */

/* toString, equals, a stream's read and the like. The other overrides are called by the phone's own
 * threads, or by methods that count as blocking. */
static bool is_called_by_library(const Method *method)
{
    if (!method->is_callback || method->is_constructor || strcmp(method->member->name, "run") == 0)
        return false;
    const VmClass *library = vm_class_in_library(method->owner->loaded);
    const VmMethod *overridden =
        vm_class_find_method(library, method->member->name, method->member->descriptor);
    return strncmp(overridden ? overridden->owner->name : "", "java/", strlen("java/")) == 0 ||
           strncmp(method->member->name, "read", strlen("read")) == 0; /* of a DataInput */
}

static bool summarise(Method *method)
{
    Program *program = method->program;
    Effects effects = {.throws = 0}, before = method->effects;
    spend(program, 2 * (int64_t)method->member->code->length);
    FOR_EACH (Block, block, method->blocks)
        add_block_effects(program, block, &effects);
    if (method->member->access & VM_SYNCHRONIZED)
        add_everything(&effects);
    add_summary(&method->effects, &effects);
    if (is_called_by_library(method))
        add_summary(&program->callback_effects, &effects);
    /* Other threads may run each time that the library calls a stream of the game's. */
    if (is_called_by_library(method) && strcmp(method->member->name, "read") == 0)
        add_everything(&program->callback_effects);
    return before.throws != method->effects.throws ||
           memcmp(&before.reads, &method->effects.reads, sizeof(Places)) != 0 ||
           memcmp(&before.writes, &method->effects.writes, sizeof(Places)) != 0;
}

void summarise_effects(Program *program)
{
    program->callback_effects = (Effects){.throws = 0};
    FOR_EACH (Method, method, program->methods)
        method->effects = (Effects){.throws = 0};
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        FOR_EACH (Method, method, program->methods)
            has_changed |= summarise(method);
    }
}
