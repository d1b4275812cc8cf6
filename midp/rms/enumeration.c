/* RecordEnumeration: a list of ids, and a position in it.
 *
 * One that is kept updated takes in each change as it is made. If it misses one, because a callback
 * failed or was still running, its version falls behind, and it catches up at its next use. */
#include "rms/rms.h"

#include "base/base.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    size_t before;     /* how many records come before it */
    bool is_on_record; /* or else between two, as the one last given has been taken out */
    bool has_moved;    /* since the reset; until then `previous` gives the last record */
    bool ran_off[2];   /* going back, and going forward */
} Position;

struct MidpRecordEnumeration {
    MidpObject object;
    MidpRecordStore *store; /* retained; NULL once it is destroyed */
    MidpRecordFilter filter;
    MidpRecordComparator comparator;
    void *filter_context, *comparator_context;
    bool is_kept_updated;

    int32_t *ids;
    size_t count, capacity;
    int32_t version; /* of the store that `ids` reflects */
    Position position;

    int32_t jobs; /* calls in progress that run the filter or the comparator */
    MidpRecordEnumeration *next_busy;
};

/* ---- Selecting: which records it has, and in what order ----
 *
 * The filter and the comparator are the game's code, and may do anything: fail, contradict
 * themselves, sleep, change or close the store, destroy the enumeration. So the work is done on a
 * snapshot of retained records, and the enumeration changes only after the last callback. */

/* The store's records at one moment. It is an object so that closing the phone frees it, even in
 * the middle of a callback. */
typedef struct {
    MidpObject object;
    size_t count;
    MidpRecord **records; /* each retained */
    MidpRecord **chosen, **scratch;
} Snapshot;

static void visit_snapshot(const void *object, const MidpVisitor *visitor)
{
    const Snapshot *snapshot = object;
    for (size_t index = 0; index < snapshot->count; index++)
        midp_visit_object(visitor, snapshot->records[index]);
}

static void free_snapshot(void *object)
{
    Snapshot *snapshot = object;
    free(snapshot->records);
}

static const MidpClass snapshot_class = {
    .size = sizeof(Snapshot), .visit = visit_snapshot, .free = free_snapshot};

/* The order of records that no comparator tells apart. Games depend on it: some read the first
 * record as their latest save. */
static bool is_newest_first(const MidpObject *object)
{
    return object->phone->model->newest_record_first;
}

/* The records are in the order that is_newest_first gives. A closed store has none. NULL if there
 * is no memory. */
static Snapshot *take_snapshot(const MidpRecordStore *store)
{
    size_t count = store->contents ? store->contents->count : 0;
    Snapshot *snapshot = midp_object_new(store->object.phone, &snapshot_class);
    if (!snapshot || !(snapshot->records = calloc(3 * count + 1, sizeof(void *)))) {
        midp_release(snapshot);
        return NULL;
    }
    snapshot->count = count;
    snapshot->chosen = snapshot->records + count;
    snapshot->scratch = snapshot->chosen + count;
    for (size_t index = 0; index < count; index++) {
        size_t position = is_newest_first(&store->object) ? count - 1 - index : index;
        snapshot->records[position] = midp_retain(store->contents->records[index]);
    }
    return snapshot;
}

/* The phone holds an enumeration during its callbacks, so that a garbage collector keeps their
 * contexts. */
static void begin_job(MidpRecordEnumeration *enumeration)
{
    MidpStorage *storage = enumeration->object.phone->storage;
    if (enumeration->jobs++ > 0)
        return;
    enumeration->next_busy = storage->busy;
    storage->busy = midp_retain(enumeration);
}

static void end_job(MidpRecordEnumeration *enumeration)
{
    if (--enumeration->jobs > 0)
        return;
    MidpRecordEnumeration **link = &enumeration->object.phone->storage->busy;
    while (*link != enumeration)
        link = &(*link)->next_busy;
    *link = enumeration->next_busy;
    midp_release(enumeration);
}

void midp_enumerations_visit_busy(MidpRecordEnumeration *first, const MidpVisitor *visitor)
{
    for (MidpRecordEnumeration *busy = first; busy; busy = busy->next_busy)
        midp_visit_object(visitor, busy);
}

static MidpStatus run_filter(const MidpRecordEnumeration *enumeration, const MidpRecord *record,
                             bool *matches)
{
    *matches = !enumeration->filter;
    if (!enumeration->filter)
        return MIDP_OK;
    return enumeration->filter(enumeration->filter_context, record->data, record->size, matches);
}

/* Records that are equivalent go by age, which their ids tell. */
static MidpStatus in_order(const MidpRecordEnumeration *enumeration, const MidpRecord *first,
                           const MidpRecord *second, bool *ordered)
{
    int32_t order = MIDP_RECORD_COMPARATOR_EQUIVALENT;
    if (enumeration->comparator)
        MIDP_TRY(enumeration->comparator(enumeration->comparator_context, first->data, first->size,
                                         second->data, second->size, &order));
    bool is_newer = first->id > second->id;
    *ordered = order != 0 ? order < 0 : is_newer == is_newest_first(&enumeration->object);
    return MIDP_OK;
}

/* A merge sort: no answer of the comparator can make it lose a record or leave the array. */
static MidpStatus sort(const MidpRecordEnumeration *enumeration, MidpRecord **records, size_t count,
                       MidpRecord **scratch)
{
    if (count < 2)
        return MIDP_OK;
    size_t half = count / 2;
    MIDP_TRY(sort(enumeration, records, half, scratch));
    MIDP_TRY(sort(enumeration, records + half, count - half, scratch));
    memcpy(scratch, records, half * sizeof(void *));
    for (size_t left = 0, right = half, merged = 0; left < half; merged++) {
        bool left_first = true;
        if (right < count)
            MIDP_TRY(in_order(enumeration, scratch[left], records[right], &left_first));
        records[merged] = left_first ? scratch[left++] : records[right++];
    }
    return MIDP_OK;
}

/* Returns `count` if the id is absent. */
static size_t index_of(const int32_t *ids, size_t count, int32_t id)
{
    size_t index = 0;
    while (index < count && ids[index] != id)
        index++;
    return index;
}

/* Moves to the latest of the records already passed that is among the new ids too. */
static void keep_position(MidpRecordEnumeration *enumeration, const int32_t *ids, size_t count)
{
    Position *position = &enumeration->position;
    for (size_t passed = position->before + position->is_on_record; passed > 0; passed--) {
        size_t index = index_of(ids, count, enumeration->ids[passed - 1]);
        if (index < count) {
            position->before = position->is_on_record ? index : index + 1;
            return;
        }
        position->is_on_record = false;
    }
    position->before = 0;
}

static MidpStatus select_from(MidpRecordEnumeration *enumeration, Snapshot *snapshot)
{
    const MidpStoreContents *contents = enumeration->store->contents;
    int32_t version = contents ? contents->version : 0;
    size_t count = 0;
    for (size_t index = 0; index < snapshot->count; index++) {
        bool matches;
        MIDP_TRY(run_filter(enumeration, snapshot->records[index], &matches));
        if (matches)
            snapshot->chosen[count++] = snapshot->records[index];
    }
    if (enumeration->comparator)
        MIDP_TRY(sort(enumeration, snapshot->chosen, count, snapshot->scratch));
    if (!enumeration->store)
        return MIDP_OK;

    int32_t *ids = calloc(count + 1, sizeof *ids);
    if (!ids)
        return midp_fail_memory(enumeration->object.phone);
    for (size_t index = 0; index < count; index++)
        ids[index] = snapshot->chosen[index]->id;
    keep_position(enumeration, ids, count);
    free(enumeration->ids);
    enumeration->ids = ids;
    enumeration->object.extra_size = count * sizeof *ids;
    enumeration->count = enumeration->capacity = count;
    enumeration->version = version;
    return MIDP_OK;
}

/* Filters and sorts the whole store, and keeps the position as nearly as it can. */
static MidpStatus select_records(MidpRecordEnumeration *enumeration)
{
    Snapshot *snapshot = take_snapshot(enumeration->store);
    if (!snapshot)
        return midp_fail_memory(enumeration->object.phone);
    begin_job(enumeration);
    MidpStatus status = select_from(enumeration, snapshot);
    end_job(enumeration);
    midp_release(snapshot);
    return status;
}

static const MidpStoreContents *contents_of(const MidpRecordEnumeration *enumeration)
{
    return enumeration->store ? enumeration->store->contents : NULL;
}

/* Selects again if the enumeration is kept updated and has fallen behind. */
static MidpStatus catch_up(MidpRecordEnumeration *enumeration)
{
    const MidpStoreContents *contents = contents_of(enumeration);
    bool is_behind = contents && contents->version != enumeration->version;
    if (!is_behind || !enumeration->is_kept_updated || enumeration->jobs > 0)
        return MIDP_OK;
    return select_records(enumeration);
}

/* ---- Following one change ---- */

/* Whether the store has this version, and the enumeration the one before. If so, each of its ids
 * names a record, but for one that has just been deleted. */
static bool is_one_behind(const MidpRecordEnumeration *enumeration, int32_t version)
{
    const MidpStoreContents *contents = contents_of(enumeration);
    return contents && contents->version == version &&
           midp_int_add(enumeration->version, 1) == version;
}

/* A binary search among the ids other than the record's own, which is at `old`. It gives up if a
 * callback disturbs the store. */
static MidpStatus find_index(MidpRecordEnumeration *enumeration, const MidpRecord *record,
                             size_t old, int32_t version, size_t *index)
{
    size_t low = 0, high = enumeration->count - (old < enumeration->count);
    while (low < high && is_one_behind(enumeration, version)) {
        size_t middle = (low + high) / 2;
        int32_t id = enumeration->ids[middle + (middle >= old)];
        MidpRecord *other = midp_retain(midp_storage_find_record(contents_of(enumeration), id));
        bool goes_later = false;
        MidpStatus status = in_order(enumeration, other, record, &goes_later);
        midp_release(other);
        MIDP_TRY(status);
        if (goes_later)
            low = middle + 1;
        else
            high = middle;
    }
    *index = low;
    return MIDP_OK;
}

static void remove_id(MidpRecordEnumeration *enumeration, size_t index)
{
    int32_t *ids = enumeration->ids;
    memmove(ids + index, ids + index + 1, (--enumeration->count - index) * sizeof *ids);
    if (index == enumeration->position.before)
        enumeration->position.is_on_record = false;
    else if (index < enumeration->position.before)
        enumeration->position.before--;
}

static MidpStatus insert_id(MidpRecordEnumeration *enumeration, size_t index, int32_t id)
{
    int32_t *ids = midp_array_make_room(enumeration->ids, enumeration->count,
                                        &enumeration->capacity, sizeof *ids);
    if (!ids)
        return midp_fail_memory(enumeration->object.phone);
    enumeration->ids = ids;
    memmove(ids + index + 1, ids + index, (enumeration->count++ - index) * sizeof *ids);
    ids[index] = id;
    enumeration->object.extra_size = enumeration->count * sizeof *ids;
    if (index < enumeration->position.before + enumeration->position.is_on_record)
        enumeration->position.before++;
    return MIDP_OK;
}

/* Moves a record from the index `old`, which is the count if it had none, to where it now belongs.
 * The record is NULL if it has been deleted. */
static MidpStatus move_record(MidpRecordEnumeration *enumeration, const MidpRecord *record,
                              size_t old, int32_t version)
{
    bool matches = false;
    size_t index = 0;
    if (record)
        MIDP_TRY(run_filter(enumeration, record, &matches));
    if (matches)
        MIDP_TRY(find_index(enumeration, record, old, version, &index));
    if (!is_one_behind(enumeration, version))
        return MIDP_OK;

    bool was_listed = old < enumeration->count, stays = was_listed && matches && index == old;
    if (was_listed && !stays)
        remove_id(enumeration, old);
    if (matches && !stays)
        MIDP_TRY(insert_id(enumeration, index, record->id));
    enumeration->version = version;
    return MIDP_OK;
}

MidpStatus midp_enumeration_follow(MidpRecordEnumeration *enumeration, MidpRecordEvent event,
                                   int32_t id, int32_t version)
{
    if (enumeration->jobs > 0 || !is_one_behind(enumeration, version))
        return MIDP_OK;
    size_t count = enumeration->count;
    size_t old = event == MIDP_RECORD_ADDED ? count : index_of(enumeration->ids, count, id);
    MidpRecord *record = midp_retain(midp_storage_find_record(contents_of(enumeration), id));
    begin_job(enumeration);
    MidpStatus status = move_record(enumeration, record, old, version);
    end_job(enumeration);
    midp_release(record);
    return status;
}

/* ---- The public calls ---- */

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
static MidpStatus run_job(MidpRecordEnumeration *enumeration,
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
    return run_job(enumeration, catch_up);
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
    MIDP_TRY(midp_object_check(made, select_records(made)));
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
    const Position *position = &enumeration->position;
    if (position->ran_off[direction])
        return enumeration->count;
    if (direction == FORWARD)
        return position->before + position->is_on_record;
    size_t before = position->has_moved ? position->before : enumeration->count;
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
    Position *position = &enumeration->position;
    size_t index = neighbour(enumeration, direction);
    if (index == enumeration->count) {
        position->ran_off[direction] = true;
        return midp_fail(enumeration->object.phone, MIDP_INVALID_RECORD_ID_EXCEPTION,
                         "the enumeration has no %s record",
                         direction == BACK ? "previous" : "next");
    }
    position->before = index;
    position->is_on_record = position->has_moved = true;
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
    enumeration->position = (Position){0};
    return MIDP_OK;
}

MidpStatus midp_record_enumeration_rebuild(MidpRecordEnumeration *enumeration)
{
    MIDP_TRY(run_job(enumeration, select_records));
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
