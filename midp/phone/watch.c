#include "phone/watch.h"
#include "base/base.h"

#include <inttypes.h>
#include <midp/watch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

MidpStatus midp_watches_set_up(MidpWatches *watches, const char *list)
{
    if (!list)
        return MIDP_OK;
    watches->text = strdup(list);
    watches->fields = calloc(strlen(list) + 1, sizeof *watches->fields);
    if (!watches->text || !watches->fields)
        return MIDP_OUT_OF_MEMORY_ERROR;
    for (char *name = watches->text, *comma; name; name = comma ? comma + 1 : NULL) {
        if ((comma = strchr(name, ',')))
            *comma = '\0';
        char *equals = strchr(name, '=');
        if (equals)
            *equals = '\0';
        watches->fields[watches->count++] =
            (MidpWatchedField){.name = name, .key = equals ? equals + 1 : name};
    }
    return MIDP_OK;
}

static void free_watch(MidpWatch *watch)
{
    free(watch->seen);
    free(watch->last);
}

void midp_watches_free(MidpWatches *watches)
{
    for (MidpWatchedField *field = watches->fields; watches->count > 0; field++, watches->count--) {
        for (size_t index = 0; index < field->count; index++)
            free_watch(&field->watches[index]);
        free(field->watches);
    }
    free(watches->fields);
    free(watches->text);
}

/* ---- Values ---- */

static int64_t value_at(MidpWatched watched, int32_t index)
{
    int64_t whole;
    switch (watched.type) {
    case 'J':
        memcpy(&whole, (const char *)watched.place + index * sizeof whole, sizeof whole);
        return whole;
    case 'I':
        return ((const int32_t *)watched.place)[index];
    case 'S':
        return ((const int16_t *)watched.place)[index];
    case 'C':
        return ((const uint16_t *)watched.place)[index];
    default:
        return ((const int8_t *)watched.place)[index];
    }
}

static MidpWatched current_target(const MidpWatch *watch)
{
    if (watch->has_ended)
        return (MidpWatched){watch->last, 'J', watch->last_count};
    return watch->follow ? watch->follow(watch->context, watch->watched) : watch->watched;
}

static int32_t count_of(MidpWatched watched)
{
    return !watched.place ? 0 : watched.length < 0 ? 1 : watched.length;
}

/* ---- Beginning and ending ---- */

void midp_watch_add(MidpWatchedField *field, MidpWatch watch)
{
    MidpWatch *watches =
        midp_array_make_room(field->watches, field->count, &field->capacity, sizeof watch);
    watch.number = ++field->made;
    if (!watches)
        return;
    field->watches = watches;
    watches[field->count++] = watch;
}

void midp_watch_end(MidpWatch *watch)
{
    if (watch->has_ended)
        return;
    MidpWatched watched = current_target(watch);
    watch->last = calloc((size_t)count_of(watched) + 1, sizeof *watch->last);
    watch->last_count = watched.place ? watched.length : 0;
    for (int32_t index = 0; watch->last && index < count_of(watched); index++)
        watch->last[index] = value_at(watched, index);
    watch->has_ended = true;
}

static void end_within(MidpWatchedField *field, const void *start, size_t size)
{
    for (size_t index = 0; index < field->count; index++)
        if ((uintptr_t)field->watches[index].watched.place - (uintptr_t)start < size)
            midp_watch_end(&field->watches[index]);
}

void midp_watch(MidpPhone *phone, const char *name, const void *place, char type, int32_t length)
{
    for (size_t index = 0; index < phone->watches->count; index++) {
        MidpWatchedField *field = &phone->watches->fields[index];
        if (strcmp(field->name, name) != 0)
            continue;
        if (field->made == 0)
            midp_trace_comment(phone, "watching", name);
        end_within(field, place, 1);
        midp_watch_add(field, (MidpWatch){.watched = {place, type, length}});
    }
}

void midp_unwatch(MidpPhone *phone, const void *object, size_t size)
{
    for (size_t index = 0; index < phone->watches->count; index++)
        end_within(&phone->watches->fields[index], object, size);
}

/* ---- Looking ---- */

static bool make_room_for_seen(MidpWatch *watch, int32_t count)
{
    if (count == 0 || count <= watch->seen_count)
        return true;
    int64_t *seen = realloc(watch->seen, (size_t)count * sizeof *seen);
    if (!seen)
        return false;
    memset(seen + watch->seen_count, 0, (size_t)(count - watch->seen_count) * sizeof *seen);
    watch->seen = seen;
    watch->seen_count = count;
    return true;
}

static void look_at(MidpPhone *phone, const MidpWatchedField *field, MidpWatch *watch)
{
    MidpWatched watched = current_target(watch);
    int32_t count = make_room_for_seen(watch, count_of(watched)) ? count_of(watched) : 0;
    for (int32_t index = 0; index < count; index++) {
        int64_t value = value_at(watched, index);
        char object[32] = "", element[16] = "";
        if (value == watch->seen[index])
            continue;
        watch->seen[index] = value;
        if (watch->number > 1)
            snprintf(object, sizeof object, "#%" PRId64, watch->number);
        if (watched.length >= 0)
            snprintf(element, sizeof element, "[%d]", index);
        MIDP_TRACE(phone, "watch %s%s%s %" PRId64, field->name, object, element, value);
    }
}

void midp_watches_look(MidpPhone *phone)
{
    for (size_t number = 0; number < phone->watches->count; number++) {
        MidpWatchedField *field = &phone->watches->fields[number];
        size_t kept = 0;
        for (size_t index = 0; index < field->count; index++) {
            look_at(phone, field, &field->watches[index]);
            if (field->watches[index].has_ended)
                free_watch(&field->watches[index]);
            else
                field->watches[kept++] = field->watches[index];
        }
        field->count = kept;
    }
}
