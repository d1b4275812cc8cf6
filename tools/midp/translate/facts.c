/* A state is a set of bits, each of which stands for a fact in the method's table. */
#include "facts.h"

static uint32_t hash_of(const Expression *expression)
{
    uint32_t hash = expression->kind + 31 * (uint32_t)expression->number;
    if (expression->variable)
        hash += 97 * (uint32_t)expression->variable->number;
    if (expression->field)
        hash += 8191 * (uint32_t)expression->field->place;
    FOR_EACH (Expression, part, expression->operands)
        hash = 131 * hash + hash_of(part);
    return hash;
}

static bool has_bit(const State *state, int32_t index)
{
    return state->facts[index / 64] >> index % 64 & 1;
}

/* The next fact that holds, from that index on; -1 if there is none. */
static int32_t next_fact(const State *state, int32_t index)
{
    for (; index < MOST_FACTS; index = (index | 63) + 1) {
        uint64_t rest = state->facts[index / 64] >> index % 64;
        if (rest)
            return index + __builtin_ctzll(rest);
    }
    return -1;
}

/* -1 if it is not in the table. */
static int32_t find(const FactTable *table, Fact fact)
{
    uint32_t hash = hash_of(fact.subject);
    for (int32_t index = 0; index < table->count; index++) {
        const Fact *known = &table->facts[index];
        if (table->hashes[index] == hash && known->kind == fact.kind &&
            known->bound == fact.bound && is_same(known->subject, fact.subject) &&
            (!fact.array || is_same(known->array, fact.array)))
            return index;
    }
    return -1;
}

/* A field in which null is never stored stays set, whoever writes to it. */
static Places dependencies(const Program *program, Fact fact)
{
    Effects effects = {.throws = 0};
    const Field *field = fact.subject->field;
    FOR_EACH (Expression, part, fact.subject->operands)
        add_effects(program, part, &effects);
    if (fact.kind != NOT_NULL || !field || !field->is_never_cleared)
        add_place(&effects.reads, fact.subject);
    if (fact.array)
        add_effects(program, fact.array, &effects);
    return effects.reads;
}

static bool is_place(const Expression *expression)
{
    return (expression->kind == VARIABLE || is_field_or_element(expression)) &&
           is_repeatable(expression);
}

void learn(FactTable *table, State *state, Fact fact)
{
    if (!is_place(fact.subject) || (fact.array && !is_place(fact.array)))
        return;
    int32_t index = find(table, fact);
    if (index < 0 && table->count < MOST_FACTS) {
        index = table->count++;
        table->hashes[index] = hash_of(fact.subject);
        table->facts[index] = fact;
        table->depends[index] = dependencies(table->program, fact);
    }
    if (index >= 0)
        state->facts[index / 64] |= (uint64_t)1 << index % 64;
}

bool holds(const FactTable *table, const State *state, Fact fact)
{
    int32_t index = find(table, fact);
    return index >= 0 && has_bit(state, index);
}

void forget(const FactTable *table, State *state, const Places *written)
{
    for (int32_t index = next_fact(state, 0); index >= 0; index = next_fact(state, index + 1))
        if (overlap(&table->depends[index], written))
            state->facts[index / 64] &= ~((uint64_t)1 << index % 64);
}

int64_t known_bound(const FactTable *table, const State *state, const Expression *subject,
                    int64_t any_length)
{
    int64_t bound = INT64_MAX;
    for (int32_t index = next_fact(state, 0); index >= 0; index = next_fact(state, index + 1)) {
        const Fact *fact = &table->facts[index];
        if (fact->kind >= BELOW_LENGTH && is_same(fact->subject, subject))
            bound = midp_min(bound, fact->kind == BELOW_NUMBER ? fact->bound : any_length);
    }
    return bound;
}

void unite(State *state, const State *other)
{
    for (int32_t index = 0; index < FACT_WORDS; index++)
        state->facts[index] |= other->facts[index];
    state->ready |= other->ready;
}

bool intersect(State *state, const State *other)
{
    State before = *state;
    for (int32_t index = 0; index < FACT_WORDS; index++)
        state->facts[index] &= other->facts[index];
    state->ready &= other->ready;
    return memcmp(&before, state, sizeof before) != 0;
}
