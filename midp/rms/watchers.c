/* Those who hear of a store's changes: listeners, and enumerations that are kept updated. */
#include "base/array.h"
#include "base/failure.h"
#include "rms/enumeration.h"

#include <string.h>

/* Each change goes to all of them. */
enum { MAX_WATCHERS = 4096 };

static bool are_same(const MidpWatcher *a, const MidpWatcher *b)
{
    return a->enumeration == b->enumeration && a->context == b->context &&
           a->listener.record_added == b->listener.record_added &&
           a->listener.record_changed == b->listener.record_changed &&
           a->listener.record_deleted == b->listener.record_deleted;
}

/* The count, if it is absent. */
static size_t index_of(const MidpRecordStore *store, const MidpWatcher *watcher)
{
    size_t index = 0;
    while (index < store->watcher_count && !are_same(&store->watchers[index], watcher))
        index++;
    return index;
}

MidpStatus midp_watchers_add(MidpRecordStore *store, MidpWatcher watcher)
{
    if (!store->contents || index_of(store, &watcher) < store->watcher_count)
        return MIDP_OK;
    if (store->watcher_count == MAX_WATCHERS)
        return midp_fail(store->object.phone, MIDP_OUT_OF_MEMORY_ERROR,
                         "a store can have at most %d listeners and updated enumerations",
                         MAX_WATCHERS);
    MidpWatcher *watchers = midp_array_make_room(store->watchers, store->watcher_count,
                                                 &store->watcher_capacity, sizeof *watchers);
    if (!watchers)
        return midp_fail_memory(store->object.phone);
    store->watchers = watchers;
    watcher.number = ++store->watchers_added;
    midp_retain(watcher.enumeration);
    watchers[store->watcher_count++] = watcher;
    return MIDP_OK;
}

void midp_watchers_remove(MidpRecordStore *store, MidpWatcher watcher)
{
    size_t index = index_of(store, &watcher);
    if (index == store->watcher_count)
        return;
    memmove(store->watchers + index, store->watchers + index + 1,
            (--store->watcher_count - index) * sizeof watcher);
    midp_release(watcher.enumeration);
}

void midp_watchers_remove_all(MidpRecordStore *store)
{
    while (store->watcher_count > 0)
        midp_release(store->watchers[--store->watcher_count].enumeration);
}

MidpStatus midp_record_store_add_record_listener(MidpRecordStore *store,
                                                 const MidpRecordListener *listener, void *context)
{
    if (!listener)
        return MIDP_OK;
    return midp_watchers_add(store, (MidpWatcher){.listener = *listener, .context = context});
}

void midp_record_store_remove_record_listener(MidpRecordStore *store,
                                              const MidpRecordListener *listener, void *context)
{
    if (listener)
        midp_watchers_remove(store, (MidpWatcher){.listener = *listener, .context = context});
}

/* Steps to the next watcher, up to the one numbered `last`. It goes by number, since a callback may
 * have moved the array about. */
static bool step(const MidpRecordStore *store, MidpWatcher *watcher, uint64_t last)
{
    size_t low = 0, high = store->watcher_count;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (store->watchers[middle].number <= watcher->number)
            low = middle + 1;
        else
            high = middle;
    }
    if (low == store->watcher_count)
        return false;
    *watcher = store->watchers[low];
    return watcher->number <= last;
}

static MidpStatus tell(const MidpWatcher *watcher, MidpRecordStore *store, MidpRecordEvent event,
                       int32_t id)
{
    MidpStatus (*const callbacks[])(void *, MidpRecordStore *, int32_t) = {
        [MIDP_RECORD_ADDED] = watcher->listener.record_added,
        [MIDP_RECORD_CHANGED] = watcher->listener.record_changed,
        [MIDP_RECORD_DELETED] = watcher->listener.record_deleted,
    };
    return callbacks[event] ? callbacks[event](watcher->context, store, id) : MIDP_OK;
}

static MidpStatus tell_all(MidpRecordStore *store, MidpRecordEvent event, int32_t id)
{
    uint64_t last = store->watchers_added;
    int32_t version = store->contents->version;
    for (MidpWatcher watcher = {0}; step(store, &watcher, last);)
        if (watcher.enumeration)
            MIDP_TRY(midp_enumeration_follow(watcher.enumeration, event, id, version));
    for (MidpWatcher watcher = {0}; step(store, &watcher, last);)
        MIDP_TRY(tell(&watcher, store, event, id));
    return MIDP_OK;
}

MidpStatus midp_watchers_notify(MidpRecordStore *store, MidpRecordEvent event, int32_t id)
{
    MidpStatus status = tell_all(midp_retain(store), event, id);
    midp_release(store);
    return status;
}
