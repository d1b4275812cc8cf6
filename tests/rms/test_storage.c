/* Stores as the host sees them. */
#include "phone/phone.h"
#include "rms/fixture.h"

#include <stdio.h>

static MidpStatus describe_change(void *context, const MidpStoreChange *change)
{
    Line *line = context;
    size_t used = strlen(line->text);
    snprintf(line->text + used, sizeof line->text - used, "[%c %s v%d n%d #%d %.*s]",
             "CDPX"[change->kind], change -> name, change -> version, change -> next_id,
             change -> id, change -> size, change -> data ? (const char *)change -> data : "");
    return MIDP_OK;
}

static Line description(const MidpPhone *phone, const char *name)
{
    Line line = {0};
    ASSERT_OK(midp_storage_describe(phone, name, describe_change, &line));
    return line;
}

static MidpStatus restore(void *phone, const MidpStoreChange *change)
{
    return midp_storage_restore(phone, change);
}

/* The phone that is kept in the rig follows this one, and is alike just before each change. */
static MidpStatus mirror(void *context, const MidpStoreChange *change)
{
    Rig *rig = context;
    Line copy = description(rig->kept, NULL);
    ASSERT_LINE(description(rig->phone, NULL), copy.text);
    return restore(rig->kept, change);
}

TEST(the_host_is_told_before_each_change_and_can_bring_the_stores_back)
{
    Rig *rig = rig_open((Scenario){0}), *copy = rig_open((Scenario){0});
    rig->kept = copy->phone;
    rig->phone->host.store_changed = mirror;
    MidpRecordStore *store = open_store(rig->phone, "s");
    ASSERT_OK(midp_record_store_close_record_store(open_store(rig->phone, "gone")));
    open_store(rig->phone, "empty");
    for (int i = 0; i < 3; i++)
        add_text(store, "old");
    ASSERT_OK(set_text(store, 1, "new"));
    ASSERT_OK(midp_record_store_delete_record(store, 3));
    ASSERT_OK(midp_record_store_delete_record_store(rig->phone, "gone"));

    const char *all = "[C empty v0 n1 #0 ][C s v5 n4 #0 ][P s v5 n4 #1 new][P s v5 n4 #2 old]";
    ASSERT_LINE(description(copy->phone, NULL), all);
    ASSERT_LINE(description(copy->phone, "empty"), "[C empty v0 n1 #0 ]");
    ASSERT_LINE(description(copy->phone, "gone"), "");
    ck_assert_str_eq(copy->trace.text, "");
    MidpPhone *third = rig_open((Scenario){0})->phone;
    ASSERT_OK(midp_storage_describe(rig->phone, NULL, restore, third));
    ASSERT_LINE(description(third, NULL), all);
}

static MidpStatus refuse(void *context, const MidpStoreChange *change)
{
    const Rig *rig = context;
    return midp_throw(rig->phone, MIDP_RECORD_STORE_FULL_EXCEPTION, "no room for %s", change->name);
}

TEST(a_change_that_the_host_refuses_leaves_everything_as_it_was)
{
    Fixture fixture = fixture_open("a");
    MidpRecordStore *store = fixture.store, *other;
    ASSERT_OK(midp_record_store_close_record_store(open_store(fixture.phone, "shut")));
    Line before = description(fixture.phone, NULL);
    int32_t room = value_of(midp_record_store_get_size_available, store);
    int64_t objects = midp_inspect_object_count(fixture.phone);
    fixture.phone->host.store_changed = refuse;
    ASSERT_THROWS(midp_record_store_add_record(store, NULL, 0, 0, 0, NULL), RECORD_STORE_FULL);
    ASSERT_THROWS(set_text(store, 1, "bb"), RECORD_STORE_FULL);
    ASSERT_THROWS(midp_record_store_delete_record(store, 1), RECORD_STORE_FULL);
    ASSERT_THROWS(midp_record_store_delete_record_store(fixture.phone, "shut"), RECORD_STORE_FULL);
    ASSERT_THROWS(midp_record_store_open_record_store(fixture.phone, "new", true, &other),
                  RECORD_STORE_FULL);
    ck_assert_str_eq(midp_status_message(fixture.phone), "no room for new");
    ASSERT_LINE(description(fixture.phone, NULL), before.text);
    ck_assert_int_eq(value_of(midp_record_store_get_size_available, store), room);
    ck_assert_int_eq(midp_inspect_object_count(fixture.phone), objects);
}

/* Each is offered to a store "store" that has record 2 alone, and whose next id is 3. */
static const struct {
    MidpStoreChange change;
    const char *fault;
} impossible[] = {
    {{MIDP_STORE_CREATE, "store", .next_id = 1}, "exists"},
    {{MIDP_STORE_CREATE, "new", .next_id = 0}, "below 1"},
    {{MIDP_STORE_CREATE, "123456789012345678901234567890123", .next_id = 1}, "too long"},
    {{MIDP_STORE_CREATE, NULL, .next_id = 1}, "missing"},
    {{MIDP_STORE_DELETE, "new", .next_id = 1}, "no such store"},
    {{MIDP_STORE_DELETE_RECORD, "store", .next_id = 3, .id = 1}, "no such record"},
    {{MIDP_STORE_DELETE_RECORD, "store", .next_id = 2, .id = 2}, "goes down"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 3}, "never given"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 0}, "never given"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 1}, "out of order"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 2, .size = -1}, "data"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 2, .size = 1}, "data"},
    {{MIDP_STORE_PUT_RECORD, "store", .next_id = 3, .id = 2, .size = INT32_MAX,
      .data = (const int8_t *)""},
     "no room"},
};

TEST_EACH(an_impossible_change_is_not_restored, impossible)
{
    Fixture fixture = fixture_open("ab");
    ASSERT_OK(midp_record_store_delete_record(fixture.store, 1));
    ASSERT_OK(midp_record_store_close_record_store(fixture.store));
    ASSERT_THROWS(midp_storage_restore(fixture.phone, &impossible[_i].change), RECORD_STORE);
    ASSERT_HAS(midp_status_message(fixture.phone), impossible[_i].fault);
    ASSERT_LINE(description(fixture.phone, NULL), "[C store v3 n3 #0 ][P store v3 n3 #2 b]");
}

TEST(the_version_wraps_and_the_ids_run_out)
{
    MidpPhone *phone = rig_open((Scenario){0})->phone;
    MidpStoreChange old = {MIDP_STORE_CREATE, "old", .version = INT32_MAX,
                           .next_id = INT32_MAX - 1};
    ASSERT_OK(midp_storage_restore(phone, &old));
    MidpRecordStore *store = open_store(phone, "old");
    ck_assert_int_eq(add_text(store, "last"), INT32_MAX - 1);
    ck_assert_int_eq(value_of(midp_record_store_get_version, store), INT32_MIN);
    ASSERT_THROWS(midp_record_store_add_record(store, NULL, 0, 0, 0, NULL), RECORD_STORE_FULL);
}
