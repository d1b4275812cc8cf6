/* Vector and Hashtable: ports of java/Vectors.java and java/Tables.java, and who owns what. */
#include "streams/twin.h"

static int32_t value_of(const void *element)
{
    return element ? midp_unbox(element) : -9;
}

static void say_all(MidpEnumeration *all)
{
    while (midp_enumeration_has_more_elements(all))
        say(value_of(midp_enumeration_next_element(all)));
    ck_assert_ptr_null(midp_enumeration_next_element(all));
    midp_release(all);
}

/* ---- Vector ---- */

static int32_t use(MidpVector *vector, const void *element, int32_t index, MidpStatus *status)
{
    switch (pick(19)) {
    case 0:
        return value_of(midp_vector_element_at(vector, index));
    case 1:
        return value_of(midp_vector_first_element(vector));
    case 2:
        return value_of(midp_vector_last_element(vector));
    case 3:
        return midp_vector_index_of(vector, element);
    case 4:
        return midp_vector_index_of_from(vector, element, index);
    case 5:
        return midp_vector_last_index_of(vector, element);
    case 6:
        return midp_vector_last_index_of_from(vector, element, index);
    case 7:
        return midp_vector_contains(vector, element);
    case 8:
        return midp_vector_remove_element(vector, element);
    case 9:
        *status = midp_vector_insert_element_at(vector, element, index < 0 ? 999 : index);
        return 0;
    case 10:
        *status = midp_vector_set_element_at(vector, element, index);
        return 0;
    case 11:
        *status = midp_vector_remove_element_at(vector, index);
        return 0;
    case 12:
        *status = midp_vector_set_size(vector, index);
        return 0;
    case 13:
        *status = midp_vector_ensure_capacity(vector, index);
        return 0;
    case 14:
        *status = midp_vector_trim_to_size(vector);
        return 0;
    case 15:
        return midp_vector_is_empty(vector);
    default:
        *status = midp_vector_add_element(vector, element);
        return 0;
    }
}

static int32_t use_stack(MidpVector *stack, const void *element)
{
    switch (pick(7)) {
    case 0:
        return value_of(midp_stack_peek(stack));
    case 1:
        return value_of(midp_stack_pop(stack));
    case 2:
        return midp_stack_search(stack, element);
    case 3:
        return midp_stack_empty(stack);
    case 4:
        midp_vector_remove_all_elements(stack);
        return 0;
    default:
        MUST(midp_stack_push(stack, element));
        return 0;
    }
}

static void take_step(MidpVector *vector, bool is_stack)
{
    int32_t choice = pick(5), index = pick(midp_vector_size(vector) + 3) - 1;
    const void *element = choice == 4 ? NULL : midp_box(choice);
    MidpStatus status = MIDP_OK;
    int32_t value = is_stack ? use_stack(vector, element) : use(vector, element, index, &status);
    say_outcome(status != MIDP_OK ? status : midp_vector_catch(vector), value);
    say(midp_vector_capacity(vector));
}

static void use_vectors(MidpPhone *phone)
{
    for (int round = 0; round < 200; round++) {
        bool is_stack = round % 4 == 0;
        MidpVector *vector;
        MUST(is_stack ? midp_stack_new(phone, &vector)
                      : midp_vector_new_with_increment(phone, round % 7, round % 3, &vector));
        for (int step = 0; step < 40; step++)
            take_step(vector, is_stack);
        MidpEnumeration *all;
        MUST(midp_vector_elements(vector, &all));
        midp_release(vector);
        say_all(all);
    }
}

TEST(vectors_and_stacks_agree_with_the_hosts_java)
{
    use_vectors(twin_begin());
    assert_said("cat '" TWIN_FOLDER "/vectors.txt'");
}

TEST(vectors_and_stacks_fail_as_they_do_in_a_jar)
{
    use_vectors(twin_begin_exact());
    assert_same_as_jar(4);
}

TEST(searching_back_from_past_the_end_is_a_plain_index_out_of_bounds)
{
    MidpVector *vector;
    ASSERT_OK(midp_vector_new(rig_open((Scenario){0})->phone, &vector));
    ck_assert_int_eq(midp_vector_last_index_of_from(vector, NULL, 0), -1);
    ASSERT_THROWS(midp_vector_catch(vector), INDEX_OUT_OF_BOUNDS);
}

TEST(a_vector_compares_pointers_until_it_is_told_otherwise)
{
    Rig *rig = rig_open((Scenario){0});
    MidpVector *names;
    char same[] = "Ann";
    ASSERT_THROWS(midp_vector_new_with_capacity(rig->phone, -1, &names), ILLEGAL_ARGUMENT);
    ASSERT_OK(midp_vector_new(rig->phone, &names));
    ASSERT_THROWS(midp_vector_insert_element_at(names, NULL, -1), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_vector_add_element(names, NULL));
    ASSERT_OK(midp_vector_add_element(names, "Ann"));
    ck_assert_int_eq(midp_vector_index_of(names, same), -1);
    midp_vector_set_equals(names, midp_equal_strings);
    ck_assert_int_eq(midp_vector_index_of(names, same), 1);

    const char *copy[2];
    ASSERT_THROWS(midp_vector_copy_into(names, (void *)copy, 1), ARRAY_INDEX_OUT_OF_BOUNDS);
    ASSERT_OK(midp_vector_copy_into(names, (void *)copy, 2));
    ck_assert_str_eq(copy[1], "Ann");
    ASSERT_LACKS(rig->trace.text, "throw");
}

TEST(new_memory_is_zeroed_and_aligned)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    int64_t *numbers;
    ASSERT_THROWS(MIDP_NEW_ARRAY(phone, -1, &numbers), NEGATIVE_ARRAY_SIZE);
    ck_assert_int_eq(midp_allocate(phone, 2, SIZE_MAX, &numbers), MIDP_OUT_OF_MEMORY_ERROR);
    ck_assert_int_eq(midp_allocate(phone, 1, SIZE_MAX, &numbers), MIDP_OUT_OF_MEMORY_ERROR);
    ASSERT_OK(MIDP_NEW_ARRAY(phone, 100, &numbers));
    ck_assert_uint_eq((uintptr_t)numbers % _Alignof(max_align_t), 0);
    ck_assert_int_eq(numbers[0] | numbers[99], 0);
}

/* ---- Hashtable ---- */

enum { THING_COUNT = 60 };

typedef struct {
    MidpHashtable *table;
    MidpKeyKind kind;
    int *things[THING_COUNT];
    MidpFormatted name; /* overwritten by each key, which the table must therefore copy */
} Round;

static const void *pick_key(Round *round)
{
    int32_t choice = pick(THING_COUNT);
    round->name = midp_format("%s%d", word(choice % WORD_COUNT), choice / WORD_COUNT);
    if (round->kind == MIDP_STRING_KEYS)
        return round->name.text;
    return round->kind == MIDP_INTEGER_KEYS ? midp_box((choice - 30) * 1000003)
                                            : round->things[choice];
}

static void change(Round *round)
{
    MidpHashtable *table = round->table;
    const void *key = pick_key(round);
    int32_t choice = pick(100);
    if (choice < 60)
        MUST(midp_hashtable_put(table, key, midp_box(choice)));
    else if (choice < 75)
        say(value_of(midp_hashtable_remove(table, key)));
    else if (choice < 85)
        say(value_of(midp_hashtable_get(table, key)));
    else if (choice < 92)
        say(midp_hashtable_contains_key(table, key));
    else if (choice < 99)
        say(midp_hashtable_contains(table, midp_box(pick(60))));
    else
        midp_hashtable_clear(table);
    say(midp_hashtable_size(table));
}

static void play(Round *round)
{
    for (int count = pick(60); count > 0; count--)
        change(round);
    MidpEnumeration *all;
    MUST(midp_hashtable_elements(round->table, &all));
    say_all(all);
    MUST(midp_hashtable_keys(round->table, &all));
    while (midp_enumeration_has_more_elements(all)) {
        const void *key = midp_enumeration_next_element(all);
        change(round);
        say(value_of(midp_hashtable_get(round->table, key)));
    }
    midp_release(all);
}

TEST(hashtables_keep_the_order_of_a_jars_even_while_they_change)
{
    MidpPhone *phone = twin_begin();
    for (int count = 0; count < 150; count++) {
        Round round = {.kind = (MidpKeyKind)(count % 3)};
        for (int index = 0; index < THING_COUNT; index++)
            MUST(MIDP_NEW(phone, &round.things[index]));
        MUST(count % 2 == 0
                 ? midp_hashtable_new(phone, round.kind, &round.table)
                 : midp_hashtable_new_with_capacity(phone, round.kind, count % 5, &round.table));
        play(&round);
        midp_release(round.table);
        for (int index = 0; index < THING_COUNT; index++)
            midp_free(round.things[index]);
    }
    assert_said(RUN_TWIN " --midlet 1");
}

TEST(a_hashtable_holds_no_null)
{
    MidpHashtable *table;
    ASSERT_OK(midp_hashtable_new(rig_open((Scenario){0})->phone, MIDP_STRING_KEYS, &table));
    ASSERT_THROWS(midp_hashtable_put(table, NULL, "value"), NULL_POINTER);
    ASSERT_THROWS(midp_hashtable_put(table, "key", NULL), NULL_POINTER);
    ck_assert_ptr_null(midp_hashtable_get(table, NULL));
    ck_assert(midp_hashtable_is_empty(table));
}

static int32_t hash_to_seven(const void *key)
{
    (void)key;
    return 7;
}

TEST(a_games_own_methods_decide_what_is_equal)
{
    MidpHashtable *table;
    char key[] = "key", value[] = "new";
    ASSERT_OK(midp_hashtable_new_with_methods(rig_open((Scenario){0})->phone, hash_to_seven,
                                              midp_equal_strings, 11, &table));
    ASSERT_OK(midp_hashtable_put(table, "key", "old"));
    ASSERT_OK(midp_hashtable_put(table, "other", "old"));
    ASSERT_OK(midp_hashtable_put(table, key, "new"));
    ck_assert_int_eq(midp_hashtable_size(table), 2);
    ck_assert(!midp_hashtable_contains(table, value));
    ck_assert(midp_hashtable_contains_equal(table, value, midp_equal_strings));
}

/* On a game's thread, whose stack is smaller than the process's. */
static MidpStatus release_one_long_bucket(Rig *rig)
{
    enum { KEY_COUNT = 32768, LAST_CAPACITY = 65535 };
    MidpHashtable *table;
    int64_t before = midp_inspect_object_count(rig->phone);
    MIDP_TRY(midp_hashtable_new_with_capacity(rig->phone, MIDP_INTEGER_KEYS, 1, &table));
    /* These keys all collide once the table has grown to its last capacity, and so are quick to
     * add until then. */
    for (int32_t key = 0; key < KEY_COUNT; key++)
        MIDP_TRY(midp_hashtable_put(table, midp_box(key * LAST_CAPACITY), "value"));
    if (rig->row == 1)
        midp_hashtable_clear(table);
    midp_release(table);
    return rig_note(rig, "%d left", (int)(midp_inspect_object_count(rig->phone) - before));
}

TEST_TIMES(a_table_of_colliding_keys_is_released_or_cleared_without_recursion, 2)
{
    Rig *rig = rig_open((Scenario){.threads = {release_one_long_bucket}});
    rig->row = _i;
    ASSERT_LOG(rig, 1, "0 0 left");
}
