#include "cldc/string_pool.h"

#include "base/base.h"

#include <midp/string.h>

#include <stdlib.h>

typedef struct {
    int64_t references;
    char string[];
} Entry;

struct MidpStringPool {
    MidpObject object;
    MidpTable entries; /* by their strings */
};

static void free_pool(void *object)
{
    MidpStringPool *pool = object;
    size_t position = 0;
    for (const char *string; midp_table_next(&pool->entries, &position, &string);)
        free((char *)string - offsetof(Entry, string));
    midp_table_free(&pool->entries);
}

static const MidpClass pool_class = {.size = sizeof(MidpStringPool), .free = free_pool};

static const char *keep(MidpPhone *phone, MidpText text)
{
    if (!phone->strings)
        phone->strings = midp_object_new(phone, &pool_class);
    Entry *made = phone->strings ? calloc(1, sizeof *made + midp_text_size(text)) : NULL;
    if (!made)
        return NULL;
    midp_text_write(text, made->string);
    Entry *entry = midp_table_get(&phone->strings->entries, made->string);
    if (!entry && midp_table_put(&phone->strings->entries, NULL, made->string, made))
        entry = made;
    else
        free(made);
    if (!entry)
        return NULL;
    entry->references++;
    return entry->string;
}

MidpStatus midp_string_keep(MidpPhone *phone, MidpText text, const char **string)
{
    const char *kept = keep(phone, text);
    if (!kept)
        return midp_fail_memory(phone);
    *string = kept;
    return MIDP_OK;
}

const char *midp_string_kept(MidpPhone *phone, MidpText text)
{
    const char *kept = keep(phone, text);
    return kept ? kept : midp_string_lost(phone);
}

const char *midp_string_lost(MidpPhone *phone)
{
    midp_report_uncaught(phone, midp_fail_memory(phone), "a string operation");
    return "";
}

size_t midp_string_pool_count(const MidpPhone *phone)
{
    return phone->strings ? phone->strings->entries.count : 0;
}

void midp_string_release(MidpPhone *phone, const char *string)
{
    MidpStringPool *pool = phone->strings;
    Entry *entry = string && pool ? midp_table_get(&pool->entries, string) : NULL;
    if (!entry || entry->string != string || --entry->references > 0)
        return;
    midp_table_remove(&pool->entries, string);
    free(entry);
}
