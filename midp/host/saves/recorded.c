#include "host/saves/recorded.h"

#include "base/array.h"
#include "host/quoted.h"
#include "host/values.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const char hexadecimal[] = "0123456789abcdef";

/* Takes over `owned`, which is NULL if there was no memory for it. */
static bool append(MidpRecordedSaves *saves, MidpRecordedChange recorded)
{
    MidpRecordedChange *changes =
        midp_array_make_room(saves->changes, saves->count, &saves->capacity, sizeof *changes);
    if (changes)
        saves->changes = changes;
    if (!changes || !recorded.owned) {
        free(recorded.owned);
        return false;
    }
    changes[saves->count++] = recorded;
    saves->are_included = true;
    return true;
}

static MidpStatus copy_change(void *context, const MidpStoreChange *change)
{
    MidpRecordedSaves *saves = context;
    MidpRecordedChange copy = {.change = *change};
    if (change->kind == MIDP_STORE_CREATE) {
        copy.change.name = copy.owned = strdup(change->name);
    } else {
        copy.change.name = saves->changes[saves->count - 1].change.name;
        copy.change.data = copy.owned = malloc((size_t)change->size + 1);
        if (copy.owned && change->size > 0)
            memcpy(copy.owned, change->data, (size_t)change->size);
    }
    return append(saves, copy) ? MIDP_OK : MIDP_OUT_OF_MEMORY_ERROR;
}

bool midp_recorded_copy(MidpRecordedSaves *saves, const MidpPhone *phone)
{
    return midp_storage_describe(phone, NULL, copy_change, saves) == MIDP_OK;
}

bool midp_recorded_add_refusal(MidpRecordedSaves *saves, MidpRefusal refusal)
{
    MidpRefusal *refusals = midp_array_make_room(saves->refusals, saves->refusal_count,
                                                 &saves->refusal_capacity, sizeof refusal);
    if (!refusals)
        return false;
    saves->refusals = refusals;
    refusals[saves->refusal_count++] = refusal;
    return true;
}

static int compare_refusals(const void *one, const void *other)
{
    int64_t a = ((const MidpRefusal *)one)->number, b = ((const MidpRefusal *)other)->number;
    return (a > b) - (a < b);
}

MidpStatus midp_recorded_outcome(const MidpRecordedSaves *saves, int64_t number)
{
    if (saves->refusal_count == 0)
        return MIDP_OK;
    const MidpRefusal *refusal = bsearch(&(MidpRefusal){.number = number}, saves->refusals,
                                         saves->refusal_count, sizeof *refusal, compare_refusals);
    return refusal ? refusal->status : MIDP_OK;
}

/* ---- Reading ---- */

static bool add(MidpRecordedSaves *saves, const MidpLines *lines, MidpStoreChange change,
                void *owned)
{
    return append(saves, (MidpRecordedChange){change, owned, lines->number}) ||
           midp_lines_fail(lines, "out of memory");
}

bool midp_recorded_read_store(MidpRecordedSaves *saves, const MidpLines *lines, char **words)
{
    const char *fault = midp_quoted_read(words[0]);
    if (fault)
        return midp_lines_fail(lines, "the store's name: %s", fault);
    int64_t version, next_id, date;
    if (!midp_value_number(words[1], INT32_MIN, INT32_MAX, &version) ||
        !midp_value_number(words[2], 1, INT32_MAX, &next_id) ||
        !midp_value_number(words[3], INT64_MIN, INT64_MAX, &date))
        return midp_lines_fail(lines, "'store' needs a name, a version, the next id and a date");
    char *name = strdup(words[0]);
    MidpStoreChange change = {.kind = MIDP_STORE_CREATE,
                              .name = name,
                              .version = (int32_t)version,
                              .next_id = (int32_t)next_id,
                              .last_modified = date};
    return add(saves, lines, change, name);
}

static int value_of_digit(char digit)
{
    return digit <= '9' ? digit - '0' : tolower(digit) - 'a' + 10;
}

bool midp_recorded_read_record(MidpRecordedSaves *saves, const MidpLines *lines, char **words)
{
    const char *digits = words[1];
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    int64_t id;
    if (saves->count == 0)
        return midp_lines_fail(lines, "a 'record' must come after its 'store'");
    if (!midp_value_number(words[0], 1, INT32_MAX, &id) || digits[length] || length % 2 != 0)
        return midp_lines_fail(lines, "'record' needs an id, then two hexadecimal digits a byte");

    uint8_t *data = malloc(length / 2 + 1);
    for (size_t at = 0; data && at < length; at += 2)
        data[at / 2] = (uint8_t)(16 * value_of_digit(digits[at]) + value_of_digit(digits[at + 1]));
    MidpStoreChange change = saves->changes[saves->count - 1].change;
    change.kind = MIDP_STORE_PUT_RECORD;
    change.id = (int32_t)id;
    change.size = (int32_t)(length / 2);
    change.data = (const int8_t *)data;
    return add(saves, lines, change, data);
}

bool midp_recorded_read_refusal(MidpRecordedSaves *saves, const MidpLines *lines, char **words)
{
    bool is_full = strcasecmp(words[1], "full") == 0;
    MidpRefusal refusal = {0, is_full ? MIDP_RECORD_STORE_FULL_EXCEPTION
                                      : MIDP_RECORD_STORE_EXCEPTION};
    size_t count = saves->refusal_count;
    int64_t last = count > 0 ? saves->refusals[count - 1].number : 0;
    if (!midp_value_number(words[0], last + 1, MIDP_MAX_TIME, &refusal.number) ||
        (words[1][0] && !is_full))
        return midp_lines_fail(
            lines, "'refused' needs the number of a change after %" PRId64 ", and may add 'full'",
            last);
    return midp_recorded_add_refusal(saves, refusal) || midp_lines_fail(lines, "out of memory");
}

void midp_recorded_free(MidpRecordedSaves *saves)
{
    for (size_t index = 0; index < saves->count; index++)
        free(saves->changes[index].owned);
    free(saves->changes);
    free(saves->refusals);
    *saves = (MidpRecordedSaves){0};
}

bool midp_recorded_restore(const MidpRecordedSaves *saves, MidpPhone *phone,
                           const MidpMessenger *messenger, const char *path)
{
    for (size_t index = 0; index < saves->count; index++) {
        const MidpRecordedChange *recorded = &saves->changes[index];
        MidpLines place = {.messenger = *messenger, .path = path, .number = recorded->line};
        if (midp_storage_restore(phone, &recorded->change) != MIDP_OK)
            return midp_lines_fail(&place, "a phone cannot hold this: %s",
                                   midp_status_message(phone));
    }
    return true;
}

/* ---- Writing ---- */

static void write_line(FILE *file, const MidpStoreChange *change)
{
    if (change->kind == MIDP_STORE_CREATE) {
        fputs("store ", file);
        midp_quoted_write(file, midp_text_from_string(change->name));
        fprintf(file, " %d %d %" PRId64 "\n", change->version, change->next_id,
                change->last_modified);
        return;
    }
    fprintf(file, "record %d%s", change->id, change->size > 0 ? " " : "");
    for (int32_t index = 0; index < change->size; index++) {
        fputc(hexadecimal[(uint8_t)change->data[index] >> 4], file);
        fputc(hexadecimal[(uint8_t)change->data[index] & 15], file);
    }
    fputc('\n', file);
}

void midp_recorded_write(FILE *file, const MidpRecordedSaves *saves)
{
    fputs("saves included\n", file);
    for (size_t index = 0; index < saves->count; index++)
        write_line(file, &saves->changes[index].change);
    for (size_t index = 0; index < saves->refusal_count; index++)
        midp_recorded_write_refusal(file, saves->refusals[index]);
}

void midp_recorded_write_refusal(FILE *file, MidpRefusal refusal)
{
    fprintf(file, "refused %" PRId64 "%s\n", refusal.number,
            refusal.status == MIDP_RECORD_STORE_FULL_EXCEPTION ? " full" : "");
}
