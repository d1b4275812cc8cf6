/* RecordEnumeration: walking through the ids that selection.c has chosen. */
#include "rms/enumeration.h"

#include "base/failure.h"

#include <stdlib.h>

typedef enum { BACK, FORWARD } Direction;

static void visit_enumeration(const void *object, const MidpVisitor *visitor)
{
    const MidpRecordEnumeration *enumeration = object;
    midp_visit_object(visitor, enumeration->store);
    midp_visit_context(visitor, enumeration->filter ? enumeration->filter_context : NULL);
    midp_visit_context(visitor, enumeration->comparator ? enumeration->comparator_context : NULL);
}

static void free_enumeration(void *object)
{
    MidpRecordEnumeration *enumeration = object;
    free(enumeration->ids);
}

static const MidpClass enumeration_class = {
    .size = sizeof(MidpRecordEnumeration), .visit = visit_enumeration, .free = free_enumeration};

static MidpStatus check_alive(const MidpRecordEnumeration *enumeration)
{
    if (enumeration->store)
        return MIDP_OK;
    midp_fail(enumeration->object.phone, MIDP_ILLEGAL_STATE_EXCEPTION,
              "the enumeration has been destroyed");
    return MIDP_ILLEGAL_STATE_EXCEPTION;
}

/* Does a job that calls back, and fails if a callback destroyed the enumeration or gave up the last
 * reference to it. So if this succeeds, the enumeration is still fit for use. */
static MidpStatus survive(MidpRecordEnumeration *enumeration,
                          MidpStatus (*job)(MidpRecordEnumeration *))
{
    MIDP_TRY(check_alive(enumeration));
    MidpStatus status = job(midp_retain(enumeration));
    if (enumeration->store && enumeration->object.references == 1)
        midp_record_enumeration_destroy(enumeration);
    if (status == MIDP_OK)
        status = check_alive(enumeration);
    midp_release(enumeration);
    return status;
}

static MidpStatus make_ready(MidpRecordEnumeration *enumeration)
{
    return survive(enumeration, midp_enumeration_catch_up);
}

static MidpStatus set_kept_updated(MidpRecordEnumeration *enumeration, bool keep_updated)
{
    MidpWatcher watcher = {.enumeration = enumeration};
    if (keep_updated)
        MIDP_TRY(midp_watchers_add(enumeration->store, watcher));
    enumeration->is_kept_updated = keep_updated;
    if (!keep_updated)
        midp_watchers_remove(enumeration->store, watcher);
    return MIDP_OK;
}

MidpStatus midp_record_store_enumerate_records(MidpRecordStore *store, MidpRecordFilter filter,
                                               void *filter_context,
                                               MidpRecordComparator comparator,
                                               void *comparator_context, bool keep_updated,
                                               MidpRecordEnumeration **enumeration)
{
    MIDP_TRY(midp_record_store_check_open(store));
    MidpRecordEnumeration *made = midp_object_new(store->object.phone, &enumeration_class);
    if (!made)
        return midp_fail_memory(store->object.phone);
    made->store = midp_retain(store);
    made->filter = filter;
    made->filter_context = filter_context;
    made->comparator = comparator;
    made->comparator_context = comparator_context;
    MIDP_TRY(midp_object_check(made, midp_enumeration_select(made)));
    MIDP_TRY(midp_object_check(made, set_kept_updated(made, keep_updated)));
    *enumeration = made;
    return MIDP_OK;
}

MidpStatus midp_record_enumeration_num_records(MidpRecordEnumeration *enumeration, int32_t *count)
{
    MIDP_TRY(make_ready(enumeration));
    *count = (int32_t)enumeration->count;
    return MIDP_OK;
}

/* The index of the record that lies that way, or the count if none does. */
static size_t neighbour(const MidpRecordEnumeration *enumeration, Direction direction)
{
    const MidpEnumerationPlace *place = &enumeration->place;
    if (place->ran_off[direction])
        return enumeration->count;
    if (direction == FORWARD)
        return place->before + place->is_on_record;
    size_t before = place->has_moved ? place->before : enumeration->count;
    return before > 0 ? before - 1 : enumeration->count;
}

static MidpStatus can_step(MidpRecordEnumeration *enumeration, Direction direction, bool *can)
{
    MIDP_TRY(make_ready(enumeration));
    *can = neighbour(enumeration, direction) < enumeration->count;
    return MIDP_OK;
}

static MidpStatus step(MidpRecordEnumeration *enumeration, Direction direction, int32_t *id)
{
    MIDP_TRY(make_ready(enumeration));
    MidpEnumerationPlace *place = &enumeration->place;
    size_t index = neighbour(enumeration, direction);
    if (index == enumeration->count) {
        place->ran_off[direction] = true;
        return midp_fail(enumeration->object.phone, MIDP_INVALID_RECORD_ID_EXCEPTION,
                         "the enumeration has no %s record",
                         direction == BACK ? "previous" : "next");
    }
    place->before = index;
    place->is_on_record = place->has_moved = true;
    *id = enumeration->ids[index];
    return MIDP_OK;
}

static MidpStatus step_and_read(MidpRecordEnumeration *enumeration, Direction direction,
                                const int8_t **data, int32_t *length)
{
    MIDP_TRY(check_alive(enumeration));
    MIDP_TRY(midp_record_store_check_open(enumeration->store));
    int32_t id = 0;
    MIDP_TRY(step(enumeration, direction, &id));
    return midp_record_store_get_record(enumeration->store, id, data, length);
}

MidpStatus midp_record_enumeration_has_next_element(MidpRecordEnumeration *enumeration, bool *has)
{
    return can_step(enumeration, FORWARD, has);
}

MidpStatus midp_record_enumeration_has_previous_element(MidpRecordEnumeration *enumeration,
                                                        bool *has)
{
    return can_step(enumeration, BACK, has);
}

MidpStatus midp_record_enumeration_next_record_id(MidpRecordEnumeration *enumeration, int32_t *id)
{
    return step(enumeration, FORWARD, id);
}

MidpStatus midp_record_enumeration_previous_record_id(MidpRecordEnumeration *enumeration,
                                                      int32_t *id)
{
    return step(enumeration, BACK, id);
}

MidpStatus midp_record_enumeration_next_record(MidpRecordEnumeration *enumeration,
                                               const int8_t **data, int32_t *length)
{
    return step_and_read(enumeration, FORWARD, data, length);
}

MidpStatus midp_record_enumeration_previous_record(MidpRecordEnumeration *enumeration,
                                                   const int8_t **data, int32_t *length)
{
    return step_and_read(enumeration, BACK, data, length);
}

MidpStatus midp_record_enumeration_reset(MidpRecordEnumeration *enumeration)
{
    MIDP_TRY(check_alive(enumeration));
    enumeration->place = (MidpEnumerationPlace){0};
    return MIDP_OK;
}

MidpStatus midp_record_enumeration_rebuild(MidpRecordEnumeration *enumeration)
{
    MIDP_TRY(survive(enumeration, midp_enumeration_select));
    return midp_record_enumeration_reset(enumeration);
}

MidpStatus midp_record_enumeration_keep_updated(MidpRecordEnumeration *enumeration,
                                                bool keep_updated)
{
    MIDP_TRY(check_alive(enumeration));
    MIDP_TRY(set_kept_updated(enumeration, keep_updated));
    return keep_updated ? make_ready(enumeration) : MIDP_OK;
}

MidpStatus midp_record_enumeration_is_kept_updated(MidpRecordEnumeration *enumeration, bool *kept)
{
    MIDP_TRY(check_alive(enumeration));
    *kept = enumeration->is_kept_updated;
    return MIDP_OK;
}

MidpStatus midp_record_enumeration_destroy(MidpRecordEnumeration *enumeration)
{
    MIDP_TRY(check_alive(enumeration));
    MidpRecordStore *store = enumeration->store;
    enumeration->store = NULL;
    enumeration->filter = NULL;
    enumeration->comparator = NULL;
    free(enumeration->ids);
    enumeration->ids = NULL;
    enumeration->count = enumeration->capacity = 0;
    midp_watchers_remove(store, (MidpWatcher){.enumeration = enumeration});
    midp_release(store);
    return MIDP_OK;
}
