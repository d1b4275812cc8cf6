/* Listeners, and callbacks of every kind that misbehave. */
#include "rms/fixture.h"

typedef enum {
    FAIL,
    SET,
    DELETE,
    ADD,
    DELETE_STORE,
    DESTROY,
    RELEASE,
    REBUILD,
    READ,
    SLEEP,
    FAULT_COUNT
} Fault;

typedef struct {
    Fixture fixture;
    MidpRecordEnumeration *enumeration;
    Fault fault;
    int calls_to_go; /* until the fault */
} Saboteur;

typedef struct {
    const void *wanted;
    bool found;
    int depth;
} Search;

static void search_context(void *data, void *context)
{
    Search *search = data;
    search->found |= context == search->wanted;
}

static void search_object(void *data, void *object)
{
    Search *search = data;
    if (++search->depth < 4) /* a store and its enumeration hold each other */
        midp_inspect_references(object, &(MidpVisitor){search, search_object, search_context});
    search->depth--;
}

/* Whether a garbage collector would keep the context. */
static bool is_reachable(const MidpPhone *phone, const void *context)
{
    Search search = {.wanted = context};
    midp_inspect_roots(phone, &(MidpVisitor){&search, search_object, search_context});
    return search.found;
}

static MidpStatus inject_fault(Saboteur *saboteur)
{
    MidpRecordStore *store = saboteur->fixture.store;
    ck_assert(is_reachable(saboteur->fixture.phone, saboteur));
    if (--saboteur->calls_to_go != 0)
        return MIDP_OK;
    switch (saboteur->fault) {
    case SET:
    case DELETE:
        for (int32_t id = 1; id <= 3; id++)
            ASSERT_OK(saboteur->fault == SET ? set_text(store, id, "q")
                                             : midp_record_store_delete_record(store, id));
        return MIDP_OK;
    case ADD:
        add_text(store, "m");
        return MIDP_OK;
    case DELETE_STORE:
        ASSERT_OK(midp_record_store_close_record_store(store));
        return midp_record_store_delete_record_store(saboteur->fixture.phone, "store");
    case DESTROY:
        return midp_record_enumeration_destroy(saboteur->enumeration);
    case RELEASE:
        ASSERT_OK(midp_record_enumeration_keep_updated(saboteur->enumeration, false));
        midp_release(saboteur->enumeration);
        return MIDP_OK;
    case REBUILD:
        return midp_record_enumeration_rebuild(saboteur->enumeration);
    case READ:
        return midp_record_enumeration_next_record_id(saboteur->enumeration, &(int32_t){0});
    case SLEEP:
        return midp_thread_sleep(saboteur->fixture.phone, 100);
    default:
        return MIDP_IO_EXCEPTION;
    }
}

/* Both read their records after the fault, for the sanitizer to see. */
static MidpStatus filter(void *saboteur, const int8_t *data, int32_t length, bool *matches)
{
    MIDP_TRY(inject_fault(saboteur));
    return is_small_letter(NULL, data, length, matches);
}

static MidpStatus compare(void *saboteur, const int8_t *first, int32_t first_length,
                          const int8_t *second, int32_t second_length, int32_t *order)
{
    MIDP_TRY(inject_fault(saboteur));
    return by_letter(NULL, first, first_length, second, second_length, order);
}

static void set_up_fault(Saboteur *saboteur, Fault fault, int call)
{
    *saboteur = (Saboteur){.fixture = fixture_open("dbeca"), .fault = fault};
    ASSERT_OK(midp_record_store_enumerate_records(saboteur->fixture.store, filter, saboteur,
                                                  compare, saboteur, true, &saboteur->enumeration));
    saboteur->calls_to_go = call;
}

static void assert_is_up_to_date(const Saboteur *saboteur)
{
    MidpRecordEnumeration *fresh;
    ASSERT_OK(midp_record_store_enumerate_records(saboteur->fixture.store, NULL, NULL, by_letter,
                                                  NULL, false, &fresh));
    ASSERT_OK(midp_record_enumeration_reset(saboteur->enumeration));
    Line expected = rest_of(fresh);
    ASSERT_LINE(rest_of(saboteur->enumeration), expected.text);
}

/* False if the job ended before that call. */
static bool survives(Fault fault, int call, bool is_rebuild)
{
    Saboteur saboteur;
    set_up_fault(&saboteur, fault, call);
    MidpStatus status = is_rebuild ? midp_record_enumeration_rebuild(saboteur.enumeration)
                                   : set_text(saboteur.fixture.store, 2, "z");
    bool has_struck = saboteur.calls_to_go <= 0, is_gone = fault == DESTROY || fault == RELEASE;
    if (has_struck) {
        MidpStatus expected = is_gone && is_rebuild ? MIDP_ILLEGAL_STATE_EXCEPTION : MIDP_OK;
        ck_assert_int_eq(status, fault == FAIL ? MIDP_IO_EXCEPTION : expected);
        if (is_gone || fault == DELETE_STORE)
            ck_assert(!is_reachable(saboteur.fixture.phone, &saboteur));
        else
            assert_is_up_to_date(&saboteur);
    }
    rig_close(saboteur.fixture.rig);
    return has_struck;
}

TEST_TIMES(a_filter_or_comparator_may_do_anything_at_any_call, 2 * FAULT_COUNT)
{
    int call = 1;
    while (survives((Fault)(_i / 2), call, _i % 2))
        call++;
    ck_assert_int_gt(call, 3);
}

static MidpStatus rebuild(Rig *rig)
{
    const Saboteur *saboteur = rig->kept;
    return midp_record_enumeration_rebuild(saboteur->enumeration);
}

TEST_TIMES(the_store_may_change_or_the_phone_close_while_a_comparator_sleeps, 2)
{
    Saboteur saboteur;
    set_up_fault(&saboteur, SLEEP, 7);
    Rig *rig = saboteur.fixture.rig;
    rig->kept = &saboteur;
    rig_start_thread(rig, rebuild);
    rig_run(rig, 50);
    ck_assert_int_eq(saboteur.calls_to_go, 0);
    ASSERT_OK(midp_record_store_delete_record(saboteur.fixture.store, 1));
    if (_i) {
        rig_run(rig, 200);
        ASSERT_LINE(rest_of(saboteur.enumeration), "abce");
    }
    rig_close(rig);
}

static MidpStatus at_random(void *state, const int8_t *first, int32_t first_length,
                            const int8_t *second, int32_t second_length, int32_t *order)
{
    uint32_t *seed = state;
    *seed = *seed * 1664525 + 1013904223 +
            (uint32_t)(first[first_length - 1] + second[second_length - 1]);
    *order = (int32_t)*seed;
    return MIDP_OK;
}

TEST(a_comparator_that_contradicts_itself_loses_no_record)
{
    MidpRecordStore *store = fixture_open("abcdefghijklmnopqrstuvwxy").store;
    MidpRecordEnumeration *shuffled;
    uint32_t seed = 1;
    ASSERT_OK(
        midp_record_store_enumerate_records(store, NULL, NULL, at_random, &seed, true, &shuffled));
    add_text(store, "z");
    Line letters = rest_of(shuffled);
    ck_assert_uint_eq(strlen(letters.text), 26);
    ck_assert_uint_eq(strspn("abcdefghijklmnopqrstuvwxyz", letters.text), 26);
}

typedef struct Listener Listener;
struct Listener {
    Rig *rig;
    const char *name;
    Listener *removes, *adds;
    bool closes;
    MidpStatus status;
};

static MidpStatus hear_added(void *context, MidpRecordStore *store, int32_t id);

static MidpStatus hear_changed(void *context, MidpRecordStore *store, int32_t id)
{
    const Listener *self = context;
    Line text = text_of(store, id);
    return rig_note(self->rig, "%s changed %d to %s", self->name, id, text.text);
}

static MidpStatus hear_deleted(void *context, MidpRecordStore *store, int32_t id)
{
    const Listener *self = context;
    return rig_note(self->rig, "%s deleted %d leaving %d", self->name, id,
                    value_of(midp_record_store_get_num_records, store));
}

static const MidpRecordListener listener = {hear_added, hear_changed, hear_deleted};

static MidpStatus hear_added(void *context, MidpRecordStore *store, int32_t id)
{
    const Listener *self = context;
    rig_note(self->rig, "%s added %d", self->name, id);
    midp_record_store_remove_record_listener(store, &listener, self->removes);
    if (self->adds)
        ASSERT_OK(midp_record_store_add_record_listener(store, &listener, self->adds));
    return self->closes ? midp_record_store_close_record_store(store) : self->status;
}

TEST(a_listener_hears_each_change_once_until_the_last_close)
{
    Fixture fixture = fixture_open("");
    Listener first = {fixture.rig, .name = "A"};
    for (int twice = 0; twice < 2; twice++)
        ASSERT_OK(midp_record_store_add_record_listener(fixture.store, &listener, &first));
    ck_assert(is_reachable(fixture.phone, &first));
    ASSERT_OK(set_text(fixture.store, add_text(fixture.store, "a"), "b"));
    ASSERT_OK(midp_record_store_delete_record(fixture.store, 1));
    ASSERT_OK(midp_record_store_close_record_store(fixture.store));
    ck_assert(!is_reachable(fixture.phone, &first));
    add_text(open_store(fixture.phone, "store"), "c");
    ASSERT_LOG(fixture.rig, 0, "0 A added 1, 0 A changed 1 to b, 0 A deleted 1 leaving 0");
}

static const char *const heard[] = {
    "0 A added 1, 0 B added 1, 0 C added 1", /* A removes itself, and adds D */
    "0 A added 1, 0 C added 1",              /* removes B */
    "0 A added 1",                           /* closes the store */
    "0 A added 1",                           /* fails */
};

TEST_EACH(a_listener_may_change_who_listens_or_fail_and_the_change_stands, heard)
{
    Fixture fixture = fixture_open("");
    Listener listeners[] = {{fixture.rig, .name = "A"},
                            {fixture.rig, .name = "B"},
                            {fixture.rig, .name = "C"},
                            {fixture.rig, .name = "D"}};
    listeners[0].removes = _i < 2 ? &listeners[_i] : NULL;
    listeners[0].adds = &listeners[3];
    listeners[0].closes = _i == 2;
    listeners[0].status = _i == 3 ? MIDP_IO_EXCEPTION : MIDP_OK;
    for (int i = 0; i < 3; i++)
        ASSERT_OK(midp_record_store_add_record_listener(fixture.store, &listener, &listeners[i]));
    ck_assert_int_eq(midp_record_store_add_record(fixture.store, NULL, 0, 0, 0, NULL),
                     listeners[0].status);
    ASSERT_LOG(fixture.rig, 0, heard[_i]);
    ck_assert_int_eq(
        value_of(midp_record_store_get_num_records, open_store(fixture.phone, "store")), 1);
}
