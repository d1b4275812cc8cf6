/* translated.txt: the record of what `midp translate` wrote, by which it knows an edited file. */
#include "command.h"

#include "host/util/lines.h"

#include <inttypes.h>
#include <string.h>
#define XXH_STATIC_LINKING_ONLY /* for a state on the stack */
#include <xxhash.h>

#define FORMAT_WORD "midp-translated"
enum { FORMAT = 1, SIZE_LIMIT = 32 << 20 };

Hash hash_of_text(const char *text, size_t size)
{
    XXH64_state_t state;
    XXH64_reset(&state, 0);
    for (size_t start = 0; start < size;) {
        const char *carriage_return = memchr(text + start, '\r', size - start);
        size_t end = carriage_return ? (size_t)(carriage_return - text) : size;
        XXH64_update(&state, text + start, end - start);
        start = end + 1;
    }
    Hash hash;
    snprintf(hash.text, sizeof hash.text, "%016" PRIx64, (uint64_t)XXH64_digest(&state));
    return hash;
}

static const char *keep(Record *record, const char *text)
{
    return text ? midp_arena_copy(record->arena, text, strlen(text)) : NULL;
}

void record_add(Record *record, Entry entry)
{
    Entry *copy = midp_arena_allocate(record->arena, 1, sizeof *copy);
    entry.name = keep(record, entry.name);
    entry.class_key = keep(record, entry.class_key);
    entry.text = entry.text ? midp_arena_copy(record->arena, entry.text, entry.size) : NULL;
    entry.next = NULL;
    if (record->arena->is_exhausted)
        return;
    *copy = entry;
    *(record->last ? &record->last->next : &record->first) = copy;
    record->last = copy;
}

void print_record(FILE *file, void *context)
{
    const Record *record = context;
    fprintf(file, FORMAT_WORD " %d\n", FORMAT);
    fputs("# What `midp translate` wrote. It replaces only files that still have these hashes.\n",
          file);
    for (const Entry *entry = record->first; entry; entry = entry->next)
        fprintf(file, "%s %s%s%s\n", entry->hash.text, entry->name, entry->class_key ? " " : "",
                entry->class_key ? entry->class_key : "");
}

/* ---- Reading ---- */

static bool fail_as_damaged(const MidpLines *lines)
{
    return midp_lines_fail(lines, "this is not what " TRANSLATE " wrote. Restore the file; or "
                                  "delete it, and all C that differs will count as edited");
}

static bool read_format(const MidpLines *lines, const char *word, const char *number)
{
    int64_t format;
    if (strcmp(word, FORMAT_WORD) != 0 || !midp_value_number(number, 1, INT32_MAX, &format))
        return fail_as_damaged(lines);
    return format <= FORMAT ||
           midp_lines_fail(lines, "format %d needs a later version of midp", (int)format);
}

static bool has_only(const char *text, const char *characters)
{
    return !text[strspn(text, characters)];
}

/* A listed file may be removed, so its name must not lead out of the folder. */
static bool read_line(Record *record, const MidpLines *lines, char *line, bool *has_begun)
{
    char *rest, *hash = strtok_r(line, " \t", &rest);
    if (!hash || hash[0] == '#')
        return true;
    Entry entry = {.name = strtok_r(NULL, " \t", &rest)};
    if (!entry.name)
        return fail_as_damaged(lines);
    if (!*has_begun)
        return *has_begun = read_format(lines, hash, entry.name);
    entry.class_key = strtok_r(NULL, " \t", &rest);
    if (strlen(hash) != sizeof entry.hash.text - 1 || !has_only(hash, "0123456789abcdef") ||
        !has_only(entry.name, NAME_CHARACTERS ".") || !strchr(entry.name + 1, '.') ||
        entry.name[0] == '.' || strtok_r(NULL, " \t", &rest))
        return fail_as_damaged(lines);
    memcpy(entry.hash.text, hash, sizeof entry.hash.text);
    record_add(record, entry);
    return true;
}

bool record_read(Record *record, const char *path)
{
    MidpLines lines;
    if (!midp_lines_open(&lines, TRANSLATE, path, SIZE_LIMIT))
        return false;
    bool is_good = true, has_begun = false;
    for (char *line; is_good && (line = midp_lines_next(&lines));)
        is_good = read_line(record, &lines, line, &has_begun);
    midp_lines_close(&lines);
    return is_good;
}
