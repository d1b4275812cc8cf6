/* Random stack code, against a plain stack machine. The translator leaves values where they are for
 * as long as it can, and this looks for a case in which it leaves one too long. */
#include "vm/trial.h"

#include <stdio.h>
#include <string.h>

enum { LOCALS = 5, MAX_DEPTH = 40, STEPS = 150, METHODS = 8, BATCHES = 100 };

/* A long is its low half and then its high half. */
typedef enum { NOTHING, INT, LOW, HIGH } Kind;

typedef struct {
    Kind kind;
    uint32_t bits;
} Slot;

typedef struct {
    uint64_t seed;
    Slot stack[MAX_DEPTH + 4], locals[LOCALS + 1];
    int depth;
    char source[1 << 16];
} Model;

#define EMIT(model, ...) append((model)->source, sizeof(model)->source, __VA_ARGS__)

static int pick(Model *model, int count)
{
    return (int)random_below(&model->seed, (uint32_t)count);
}

static void push(Model *model, int size, uint64_t value)
{
    model->stack[model->depth++] = (Slot){size == 1 ? INT : LOW, (uint32_t)value};
    if (size == 2)
        model->stack[model->depth++] = (Slot){HIGH, (uint32_t)(value >> 32)};
}

static uint64_t value_at(const Slot *slot)
{
    return slot->kind == INT ? slot->bits : (uint64_t)slot[1].bits << 32 | slot->bits;
}

/* Of the value that has that many slots above it; 0 if none has. */
static int size_below(const Model *model, int above)
{
    Kind kind = model->depth > above ? model->stack[model->depth - above - 1].kind : NOTHING;
    return kind == INT ? 1 : kind == HIGH ? 2 : 0;
}

static uint64_t pop(Model *model)
{
    model->depth -= size_below(model, 0);
    return value_at(&model->stack[model->depth]);
}

static bool can_take(const Model *model, int count)
{
    return model->depth >= count && model->stack[model->depth - count].kind != HIGH;
}

/* ---- Steps, each of which does nothing if it does not fit the stack ---- */

static void constant(Model *model)
{
    int size = 1 + pick(model, 2), value = pick(model, 60000) - 30000;
    EMIT(model, "sipush %d %s", value, size == 2 ? "i2l " : "");
    push(model, size, (uint64_t)value);
}

static void load(Model *model)
{
    int index = pick(model, LOCALS);
    const Slot *local = &model->locals[index];
    if (local->kind != INT && local->kind != LOW)
        return;
    EMIT(model, "%cload %d ", local->kind == INT ? 'i' : 'l', index);
    push(model, local->kind == INT ? 1 : 2, value_at(local));
}

static void store(Model *model)
{
    int index = pick(model, LOCALS), size = size_below(model, 0);
    if (size == 0)
        return;
    EMIT(model, "%cstore %d ", " il"[size], index);
    if (index > 0 && model->locals[index - 1].kind == LOW)
        model->locals[index - 1].kind = NOTHING;
    model->depth -= size;
    memcpy(&model->locals[index], &model->stack[model->depth], (size_t)size * sizeof(Slot));
}

static void increment(Model *model)
{
    int index = pick(model, LOCALS);
    if (model->locals[index].kind != INT)
        return;
    EMIT(model, "iinc %d -3 ", index);
    model->locals[index].bits -= 3;
}

static void calculate(Model *model)
{
    static const char *const names[] = {"add", "sub", "mul", "xor"};
    int size = size_below(model, 0), which = pick(model, COUNT(names));
    if (size == 0 || size_below(model, size) != size)
        return;
    uint64_t right = pop(model), left = pop(model);
    uint64_t results[] = {left + right, left - right, left * right, left ^ right};
    EMIT(model, "%c%s ", " il"[size], names[which]);
    push(model, size, results[which]);
}

static void convert(Model *model)
{
    int size = size_below(model, 0);
    if (size == 0)
        return;
    EMIT(model, "%s", size == 1 ? "i2l " : "l2i ");
    push(model, 3 - size, (uint64_t)(int32_t)pop(model));
}

static void duplicate(Model *model)
{
    static const char *const names[] = {"dup", "dup_x1", "dup_x2", "dup2", "dup2_x1", "dup2_x2"};
    int count = 1 + pick(model, 2), below = pick(model, 2) ? 0 : pick(model, 3);
    if (!can_take(model, count) || !can_take(model, count + below))
        return;
    EMIT(model, "%s ", names[3 * (count - 1) + below]);
    Slot *start = &model->stack[model->depth - count - below];
    memmove(start + count, start, (size_t)(count + below) * sizeof *start);
    memcpy(start, start + count + below, (size_t)count * sizeof *start);
    model->depth += count;
}

static void swap_or_pop(Model *model)
{
    if (size_below(model, 0) == 1 && size_below(model, 1) == 1) {
        uint64_t upper = pop(model), lower = pop(model);
        EMIT(model, "swap ");
        push(model, 1, upper);
        push(model, 1, lower);
    } else if (size_below(model, 0) > 0) {
        EMIT(model, "%s", size_below(model, 0) == 1 ? "pop " : "pop2 ");
        pop(model);
    }
}

static void branch(Model *model)
{
    if (size_below(model, 0) != 1) {
        EMIT(model, "%s", pick(model, 3) ? "nop " : "goto +3 ");
    } else if (size_below(model, 1) == 1) {
        int32_t right = (int32_t)pop(model), left = (int32_t)pop(model);
        EMIT(model, "if_icmplt +7 iconst_0 goto +4 iconst_1 ");
        push(model, 1, left < right);
    }
}

static void call(Model *model)
{
    int size = size_below(model, 0);
    if (size == 0)
        return;
    EMIT(model, "invokestatic H negate %s ", size == 1 ? "(I)I" : "(J)J");
    push(model, size, 0 - pop(model));
}

/* Every value that is left goes into the result. */
static uint32_t fold(Model *model)
{
    uint32_t sum = 0;
    EMIT(model, "iconst_0 istore 7 ");
    while (model->depth > 0) {
        EMIT(model, "%s iload 7 bipush 31 imul iadd istore 7 ",
             size_below(model, 0) == 2 ? "dup2 bipush 32 lushr ladd l2i" : "");
        uint64_t value = pop(model);
        sum = sum * 31 + (uint32_t)(value + (value >> 32));
    }
    EMIT(model, "iload 7 ireturn ");
    return sum;
}

static uint32_t generate_method(Model *model, int number)
{
    static void (*const steps[])(Model *) = {constant,  load,        load,      load,    store,
                                             store,     increment,   calculate, convert, calculate,
                                             duplicate, swap_or_pop, branch,    call};
    memset(model->locals, 0, sizeof model->locals);
    EMIT(model, "static method m%d ()I stack %d ", number, MAX_DEPTH + 8);
    for (int step = 0; step < STEPS; step++)
        (model->depth < MAX_DEPTH ? steps[pick(model, COUNT(steps))] : store)(model);
    return fold(model);
}

TEST(random_stack_code_gives_what_a_stack_machine_gives)
{
    static Model model = {.seed = 1};
    for (int batch = 0; batch < BATCHES; batch++) {
        uint32_t sum = 0;
        char expected[16];
        model.source[0] = '\0';
        EMIT(&model, "class H static method negate (I)I iload_0 ineg dup istore_0 ireturn "
                     "static method negate (J)J lload_0 lneg dup2 lstore_0 lreturn class T ");
        for (int number = 0; number < METHODS; number++)
            sum += generate_method(&model, number);
        EMIT(&model, "static method main ()I iconst_0 ");
        for (int number = 0; number < METHODS; number++)
            EMIT(&model, "invokestatic T m%d ()I iadd ", number);
        EMIT(&model, "ireturn");
        snprintf(expected, sizeof expected, "%d", (int32_t)sum);
        assert_outcome(model.source, expected);
    }
}
