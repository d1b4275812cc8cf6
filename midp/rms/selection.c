/* Which records an enumeration has, and in what order.
 *
 * The filter and the comparator are the game's code, and may do anything: fail, contradict
 * themselves, sleep, change or close the store, destroy the enumeration. So the work is done aside,
 * on retained records, and the enumeration changes only after the last callback. */
#include "base/array.h"
#include "base/integers.h"
#include "phone/state.h"
#include "rms/enumeration.h"

#include <stdlib.h>
#include <string.h>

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

/* The order of records that no comparator tells apart. Games take the first for their last save. */
static bool is_newest_first(const MidpObject *object)
{
    return object->phone->model->newest_record_first;
}

/* The records are in that order. A closed store has none. NULL if there is no memory. */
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
        size_t place = is_newest_first(&store->object) ? count - 1 - index : index;
        snapshot->records[place] = midp_retain(store->contents->records[index]);
    }
    return snapshot;
}

/* While it is busy the phone holds it, so that a garbage collector keeps its contexts. */
static void begin_job(MidpRecordEnumeration *enumeration)
{
    MidpStorage *storage = &enumeration->object.phone->storage;
    if (enumeration->jobs++ > 0)
        return;
    enumeration->next_busy = storage->busy;
    storage->busy = midp_retain(enumeration);
}

static void end_job(MidpRecordEnumeration *enumeration)
{
    if (--enumeration->jobs > 0)
        return;
    MidpRecordEnumeration **link = &enumeration->object.phone->storage.busy;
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

static MidpStatus passes(const MidpRecordEnumeration *enumeration, const MidpRecord *record,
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

/* The count, if it is absent. */
static size_t index_of(const int32_t *ids, size_t count, int32_t id)
{
    size_t index = 0;
    while (index < count && ids[index] != id)
        index++;
    return index;
}

/* Goes to the latest of the records already passed that is among the new ids too. */
static void carry_place_over(MidpRecordEnumeration *enumeration, const int32_t *ids, size_t count)
{
    MidpEnumerationPlace *place = &enumeration->place;
    for (size_t passed = place->before + place->is_on_record; passed > 0; passed--) {
        size_t index = index_of(ids, count, enumeration->ids[passed - 1]);
        if (index < count) {
            place->before = place->is_on_record ? index : index + 1;
            return;
        }
        place->is_on_record = false;
    }
    place->before = 0;
}

static MidpStatus select_from(MidpRecordEnumeration *enumeration, Snapshot *snapshot)
{
    const MidpStoreContents *contents = enumeration->store->contents;
    int32_t version = contents ? contents->version : 0;
    size_t count = 0;
    for (size_t index = 0; index < snapshot->count; index++) {
        bool matches;
        MIDP_TRY(passes(enumeration, snapshot->records[index], &matches));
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
    carry_place_over(enumeration, ids, count);
    free(enumeration->ids);
    enumeration->ids = ids;
    enumeration->object.extra_size = count * sizeof *ids;
    enumeration->count = enumeration->capacity = count;
    enumeration->version = version;
    return MIDP_OK;
}

MidpStatus midp_enumeration_select(MidpRecordEnumeration *enumeration)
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

MidpStatus midp_enumeration_catch_up(MidpRecordEnumeration *enumeration)
{
    const MidpStoreContents *contents = contents_of(enumeration);
    bool is_behind = contents && contents->version != enumeration->version;
    if (!is_behind || !enumeration->is_kept_updated || enumeration->jobs > 0)
        return MIDP_OK;
    return midp_enumeration_select(enumeration);
}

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

static void take_out(MidpRecordEnumeration *enumeration, size_t index)
{
    int32_t *ids = enumeration->ids;
    memmove(ids + index, ids + index + 1, (--enumeration->count - index) * sizeof *ids);
    if (index == enumeration->place.before)
        enumeration->place.is_on_record = false;
    else if (index < enumeration->place.before)
        enumeration->place.before--;
}

static MidpStatus put_in(MidpRecordEnumeration *enumeration, size_t index, int32_t id)
{
    int32_t *ids = midp_array_make_room(enumeration->ids, enumeration->count,
                                        &enumeration->capacity, sizeof *ids);
    if (!ids)
        return midp_fail_memory(enumeration->object.phone);
    enumeration->ids = ids;
    memmove(ids + index + 1, ids + index, (enumeration->count++ - index) * sizeof *ids);
    ids[index] = id;
    enumeration->object.extra_size = enumeration->count * sizeof *ids;
    if (index < enumeration->place.before + enumeration->place.is_on_record)
        enumeration->place.before++;
    return MIDP_OK;
}

/* Moves a record from the index `old`, which is the count if it had none, to where it now belongs.
 * The record is NULL if it has been deleted. */
static MidpStatus move(MidpRecordEnumeration *enumeration, const MidpRecord *record, size_t old,
                       int32_t version)
{
    bool matches = false;
    size_t index = 0;
    if (record)
        MIDP_TRY(passes(enumeration, record, &matches));
    if (matches)
        MIDP_TRY(find_index(enumeration, record, old, version, &index));
    if (!is_one_behind(enumeration, version))
        return MIDP_OK;

    bool was_listed = old < enumeration->count, stays = was_listed && matches && index == old;
    if (was_listed && !stays)
        take_out(enumeration, old);
    if (matches && !stays)
        MIDP_TRY(put_in(enumeration, index, record->id));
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
    MidpStatus status = move(enumeration, record, old, version);
    end_job(enumeration);
    midp_release(record);
    return status;
}
