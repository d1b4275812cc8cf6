/* Listeners, and callbacks of every kind that misbehave. */
#include "rms/shelf.h"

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
    MISCHIEFS
} Mischief;

typedef struct {
    Shelf shelf;
    MidpRecordEnumeration *enumeration;
    Mischief mischief;
    int calls_to_go; /* until the mischief */
} Imp;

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

static MidpStatus meddle(Imp *imp)
{
    MidpRecordStore *store = imp->shelf.store;
    ck_assert(is_reachable(imp->shelf.phone, imp));
    if (--imp->calls_to_go != 0)
        return MIDP_OK;
    switch (imp->mischief) {
    case SET:
    case DELETE:
        for (int32_t id = 1; id <= 3; id++)
            ASSERT_OK(imp->mischief == SET ? set_text(store, id, "q")
                                           : midp_record_store_delete_record(store, id));
        return MIDP_OK;
    case ADD:
        add_text(store, "m");
        return MIDP_OK;
    case DELETE_STORE:
        ASSERT_OK(midp_record_store_close_record_store(store));
        return midp_record_store_delete_record_store(imp->shelf.phone, "shelf");
    case DESTROY:
        return midp_record_enumeration_destroy(imp->enumeration);
    case RELEASE:
        ASSERT_OK(midp_record_enumeration_keep_updated(imp->enumeration, false));
        midp_release(imp->enumeration);
        return MIDP_OK;
    case REBUILD:
        return midp_record_enumeration_rebuild(imp->enumeration);
    case READ:
        return midp_record_enumeration_next_record_id(imp->enumeration, &(int32_t){0});
    case SLEEP:
        return midp_thread_sleep(imp->shelf.phone, 100);
    default:
        return MIDP_IO_EXCEPTION;
    }
}

/* Both read their records after the mischief, for the sanitizer to see. */
static MidpStatus filter(void *imp, const int8_t *data, int32_t length, bool *matches)
{
    MIDP_TRY(meddle(imp));
    return is_small_letter(NULL, data, length, matches);
}

static MidpStatus compare(void *imp, const int8_t *first, int32_t first_length,
                          const int8_t *second, int32_t second_length, int32_t *order)
{
    MIDP_TRY(meddle(imp));
    return by_letter(NULL, first, first_length, second, second_length, order);
}

static void summon(Imp *imp, Mischief mischief, int call)
{
    *imp = (Imp){.shelf = shelf_open("dbeca"), .mischief = mischief};
    ASSERT_OK(midp_record_store_enumerate_records(imp->shelf.store, filter, imp, compare, imp, true,
                                                  &imp->enumeration));
    imp->calls_to_go = call;
}

static void assert_is_up_to_date(const Imp *imp)
{
    MidpRecordEnumeration *fresh;
    ASSERT_OK(midp_record_store_enumerate_records(imp->shelf.store, NULL, NULL, by_letter, NULL,
                                                  false, &fresh));
    ASSERT_OK(midp_record_enumeration_reset(imp->enumeration));
    Line expected = rest_of(fresh);
    ASSERT_LINE(rest_of(imp->enumeration), expected.text);
}

/* False if the job ended before that call. */
static bool survives(Mischief mischief, int call, bool is_rebuild)
{
    Imp imp;
    summon(&imp, mischief, call);
    MidpStatus status = is_rebuild ? midp_record_enumeration_rebuild(imp.enumeration)
                                   : set_text(imp.shelf.store, 2, "z");
    bool has_struck = imp.calls_to_go <= 0, is_gone = mischief == DESTROY || mischief == RELEASE;
    if (has_struck) {
        MidpStatus expected = is_gone && is_rebuild ? MIDP_ILLEGAL_STATE_EXCEPTION : MIDP_OK;
        ck_assert_int_eq(status, mischief == FAIL ? MIDP_IO_EXCEPTION : expected);
        if (is_gone || mischief == DELETE_STORE)
            ck_assert(!is_reachable(imp.shelf.phone, &imp));
        else
            assert_is_up_to_date(&imp);
    }
    rig_close(imp.shelf.rig);
    return has_struck;
}

TEST_TIMES(a_filter_or_comparator_may_do_anything_at_any_call, 2 * MISCHIEFS)
{
    int call = 1;
    while (survives((Mischief)(_i / 2), call, _i % 2))
        call++;
    ck_assert_int_gt(call, 3);
}

static MidpStatus rebuild(Rig *rig)
{
    const Imp *imp = rig->kept;
    return midp_record_enumeration_rebuild(imp->enumeration);
}

TEST_TIMES(the_store_may_change_or_the_phone_close_while_a_comparator_sleeps, 2)
{
    Imp imp;
    summon(&imp, SLEEP, 7);
    Rig *rig = imp.shelf.rig;
    rig->kept = &imp;
    rig_start_thread(rig, rebuild);
    rig_run(rig, 50);
    ck_assert_int_eq(imp.calls_to_go, 0);
    ASSERT_OK(midp_record_store_delete_record(imp.shelf.store, 1));
    if (_i) {
        rig_run(rig, 200);
        ASSERT_LINE(rest_of(imp.enumeration), "abce");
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
    MidpRecordStore *store = shelf_open("abcdefghijklmnopqrstuvwxy").store;
    MidpRecordEnumeration *shuffled;
    uint32_t seed = 1;
    ASSERT_OK(
        midp_record_store_enumerate_records(store, NULL, NULL, at_random, &seed, true, &shuffled));
    add_text(store, "z");
    Line letters = rest_of(shuffled);
    ck_assert_uint_eq(strlen(letters.text), 26);
    ck_assert_uint_eq(strspn("abcdefghijklmnopqrstuvwxyz", letters.text), 26);
}

typedef struct Ear Ear;
struct Ear {
    Rig *rig;
    const char *name;
    Ear *removes, *adds;
    bool closes;
    MidpStatus status;
};

static MidpStatus hear_added(void *context, MidpRecordStore *store, int32_t id);

static MidpStatus hear_changed(void *context, MidpRecordStore *store, int32_t id)
{
    const Ear *ear = context;
    Line text = text_of(store, id);
    return rig_note(ear->rig, "%s changed %d to %s", ear->name, id, text.text);
}

static MidpStatus hear_deleted(void *context, MidpRecordStore *store, int32_t id)
{
    const Ear *ear = context;
    return rig_note(ear->rig, "%s deleted %d leaving %d", ear->name, id,
                    figure(midp_record_store_get_num_records, store));
}

static const MidpRecordListener listener = {hear_added, hear_changed, hear_deleted};

static MidpStatus hear_added(void *context, MidpRecordStore *store, int32_t id)
{
    const Ear *ear = context;
    rig_note(ear->rig, "%s added %d", ear->name, id);
    midp_record_store_remove_record_listener(store, &listener, ear->removes);
    if (ear->adds)
        ASSERT_OK(midp_record_store_add_record_listener(store, &listener, ear->adds));
    return ear->closes ? midp_record_store_close_record_store(store) : ear->status;
}

TEST(a_listener_hears_each_change_once_until_the_last_close)
{
    Shelf shelf = shelf_open("");
    Ear ear = {shelf.rig, .name = "A"};
    for (int twice = 0; twice < 2; twice++)
        ASSERT_OK(midp_record_store_add_record_listener(shelf.store, &listener, &ear));
    ck_assert(is_reachable(shelf.phone, &ear));
    ASSERT_OK(set_text(shelf.store, add_text(shelf.store, "a"), "b"));
    ASSERT_OK(midp_record_store_delete_record(shelf.store, 1));
    ASSERT_OK(midp_record_store_close_record_store(shelf.store));
    ck_assert(!is_reachable(shelf.phone, &ear));
    add_text(open_store(shelf.phone, "shelf"), "c");
    ASSERT_LOG(shelf.rig, 0, "0 A added 1, 0 A changed 1 to b, 0 A deleted 1 leaving 0");
}

static const char *const heard[] = {
    "0 A added 1, 0 B added 1, 0 C added 1", /* A removes itself, and adds D */
    "0 A added 1, 0 C added 1",              /* removes B */
    "0 A added 1",                           /* closes the store */
    "0 A added 1",                           /* fails */
};

TEST_EACH(a_listener_may_change_who_listens_or_fail_and_the_change_stands, heard)
{
    Shelf shelf = shelf_open("");
    Ear ears[] = {{shelf.rig, .name = "A"},
                  {shelf.rig, .name = "B"},
                  {shelf.rig, .name = "C"},
                  {shelf.rig, .name = "D"}};
    ears[0].removes = _i < 2 ? &ears[_i] : NULL;
    ears[0].adds = &ears[3];
    ears[0].closes = _i == 2;
    ears[0].status = _i == 3 ? MIDP_IO_EXCEPTION : MIDP_OK;
    for (int i = 0; i < 3; i++)
        ASSERT_OK(midp_record_store_add_record_listener(shelf.store, &listener, &ears[i]));
    ck_assert_int_eq(midp_record_store_add_record(shelf.store, NULL, 0, 0, 0, NULL),
                     ears[0].status);
    ASSERT_LOG(shelf.rig, 0, heard[_i]);
    ck_assert_int_eq(figure(midp_record_store_get_num_records, open_store(shelf.phone, "shelf")),
                     1);
}
