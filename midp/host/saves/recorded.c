#include "host/saves/recorded.h"

#include "base/base.h"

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
    saves->are_included = true;
    return midp_storage_describe(phone, NULL, copy_change, saves) == MIDP_OK;
}

bool midp_recorded_duplicate(MidpRecordedSaves *copy, const MidpRecordedSaves *saves)
{
    *copy = (MidpRecordedSaves){.suite = saves->suite, .are_included = saves->are_included};
    bool good = true;
    for (size_t index = 0; good && index < saves->count; index++)
        good = copy_change(copy, &saves->changes[index].change) == MIDP_OK;
    for (size_t index = 0; good && index < saves->refusal_count; index++)
        good = midp_recorded_add_refusal(copy, saves->refusals[index]);
    return good;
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

static bool read_store(MidpRecordedSaves *saves, const MidpLines *lines)
{
    char *const *words = lines->words + 1;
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

static bool read_record(MidpRecordedSaves *saves, const MidpLines *lines)
{
    char *const *words = lines->words + 1;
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

static bool read_refusal(MidpRecordedSaves *saves, const MidpLines *lines)
{
    char *const *words = lines->words + 1;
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

bool midp_recorded_read_version(const MidpLines *lines, int32_t known, int32_t *version)
{
    int64_t number;
    if (!midp_value_number(lines->words[1], 1, known, &number))
        return midp_lines_fail(lines, "unknown %s '%.40s'; this version of midp goes up to %d",
                               lines->words[0], lines->words[1], known);
    *version = (int32_t)number;
    return true;
}

static bool read_format(MidpRecordedSaves *saves, const MidpLines *lines)
{
    (void)saves;
    int32_t format;
    return midp_recorded_read_version(lines, MIDP_SCRIPT_FORMAT, &format);
}

static bool read_suite(MidpRecordedSaves *saves, const MidpLines *lines)
{
    snprintf(saves->suite.text, sizeof saves->suite.text, "%s", lines->words[1]);
    return lines->words[1][0] || midp_lines_fail(lines, "'suite' needs a name");
}

static bool read_included(MidpRecordedSaves *saves, const MidpLines *lines)
{
    saves->are_included = true;
    return midp_lines_word_is(lines, 1, "included") ||
           midp_lines_fail(lines, "write 'saves included'");
}

typedef struct {
    const char *first_word;
    bool (*read)(MidpRecordedSaves *saves, const MidpLines *lines);
    int most_words;
} LineKind;

static const LineKind *kind_of_line(const MidpLines *lines)
{
    static const LineKind kinds[] = {{"record", read_record, 3},  {"store", read_store, 5},
                                     {"format", read_format, 2},  {"suite", read_suite, 2},
                                     {"saves", read_included, 2}, {"refused", read_refusal, 3}};
    for (size_t index = 0; index < sizeof kinds / sizeof kinds[0]; index++)
        if (midp_lines_word_is(lines, 0, kinds[index].first_word))
            return &kinds[index];
    return NULL;
}

bool midp_recorded_has_line(const MidpLines *lines)
{
    return kind_of_line(lines) != NULL;
}

bool midp_recorded_read_line(MidpRecordedSaves *saves, const MidpLines *lines)
{
    const LineKind *kind = kind_of_line(lines);
    if (!kind)
        return midp_lines_fail(lines, "'%.40s' has no place among record stores", lines->words[0]);
    return kind->read(saves, lines) && midp_lines_ends_after(lines, kind->most_words);
}

bool midp_recorded_read(MidpRecordedSaves *saves, const MidpMessenger *messenger, const char *path)
{
    MidpLines lines;
    *saves = (MidpRecordedSaves){0};
    if (!midp_lines_open_telling(&lines, messenger, path, MIDP_SCRIPT_MAX_BYTES))
        return false;
    bool good = true;
    while (good && midp_lines_next_words(&lines))
        good = midp_recorded_read_line(saves, &lines);
    midp_lines_close(&lines);
    return good;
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
    if (saves->are_included)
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
