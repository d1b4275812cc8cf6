/* What could go wrong where pointers and sizes have 32 bits. The argument names one check. It uses
 * assert, because the Check library is installed for the machine's own pointers only. */
#undef NDEBUG

#include "base/base.h"
#include "vm/machine/machine.h"

#include <midp/midp.h>
#include <midp/phone.h>

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) ((int32_t)(sizeof(array) / sizeof((array)[0])))

static void must_succeed(MidpStatus status)
{
    assert(status == MIDP_OK);
}

static void check_boxes(MidpPhone *phone)
{
    static const int32_t edges[] = {INT32_MIN, INT32_MIN + 1, -1, 0, 1, 1 << 30, INT32_MAX};
    MidpHashtable *table;
    MidpVector *vector;
    must_succeed(midp_hashtable_new(phone, MIDP_STRING_KEYS, &table));
    must_succeed(midp_vector_new(phone, &vector));
    must_succeed(midp_vector_add_element(vector, NULL));
    for (int32_t index = 0; index < COUNT(edges); index++) {
        must_succeed(midp_vector_add_element(vector, midp_box(edges[index])));
        assert(midp_vector_index_of(vector, midp_box(edges[index])) == index + 1);
        must_succeed(midp_hashtable_put(table, "value", midp_box(edges[index])));
        assert(midp_unbox(midp_hashtable_get(table, "value")) == edges[index]);
    }
    for (int64_t value = INT32_MIN; value <= INT32_MAX; value += 4099)
        assert(midp_unbox(midp_box((int32_t)value)) == value);
}

/* The first key is the number that has the bits of NULL. */
static void check_keys(MidpPhone *phone)
{
    const int32_t keys[] = {midp_unbox(NULL), INT32_MIN, -1, 0, INT32_MAX};
    MidpHashtable *table;
    must_succeed(midp_hashtable_new(phone, MIDP_INTEGER_KEYS, &table));
    for (int32_t index = 0; index < COUNT(keys); index++)
        must_succeed(midp_hashtable_put(table, midp_box(keys[index]), &keys[index]));
    assert(midp_hashtable_size(table) == COUNT(keys));
    for (int32_t index = 0; index < COUNT(keys); index++) {
        const int32_t *value = midp_hashtable_remove(table, midp_box(keys[index]));
        assert(value == &keys[index]);
    }
}

/* At five bytes a unit, this length takes 2^32 + 5 bytes. A 64-bit machine may well have them. */
static void check_buffer(MidpPhone *phone)
{
    MidpStringBuffer *buffer;
    must_succeed(midp_string_buffer_new(phone, &buffer));
    if (sizeof(size_t) > 4)
        return;
    MidpStatus status = midp_string_buffer_set_length(buffer, 858993460);
    assert(status == MIDP_OUT_OF_MEMORY_ERROR);
}

/* Twice this many elements take SIZE_MAX + 17 bytes. */
static void check_array(MidpPhone *phone)
{
    (void)phone;
    size_t capacity = SIZE_MAX / 16 + 2;
    void *grown = midp_array_make_room(NULL, capacity, &capacity, 8);
    assert(!grown);
}

/* The elements of a long[] follow the object's header, and a class's longs lie in an arena. */
static void check_alignment(MidpPhone *phone)
{
    (void)phone;
    MidpArena arena = {.limit = 1 << 20};
    _Alignas(8) VmObject array = {.length = 0};
    uintptr_t allocated = (uintptr_t)midp_arena_allocate(&arena, 1, sizeof(int64_t));
    uintptr_t elements = (uintptr_t)vm_elements(&array);
    assert(allocated % 8 == 0);
    assert(elements % 8 == 0);
    midp_arena_free(&arena);
}

typedef struct {
    MidpPhone *phone;
    int32_t naps;
} Sleeper;

static MidpStatus sleep_and_count(void *context)
{
    Sleeper *sleeper = context;
    for (; sleeper->naps < 3; sleeper->naps++)
        MIDP_TRY(midp_thread_sleep(sleeper->phone, 100));
    return MIDP_OK;
}

/* On i686 a coroutine is a ucontext, which a 64-bit build may never use. */
static void check_threads(MidpPhone *phone)
{
    Sleeper sleeper = {phone, 0};
    MidpThread *thread;
    must_succeed(midp_thread_new(phone, sleep_and_count, &sleeper, &thread));
    must_succeed(midp_thread_start(thread));
    midp_phone_run(phone, (MidpRunLimits){.time = 1000, .frames = MIDP_NEVER});
    assert(sleeper.naps == 3);
}

int main(int argc, char **argv)
{
    static const struct {
        const char *name;
        void (*run)(MidpPhone *phone);
    } checks[] = {{"boxes", check_boxes},         {"keys", check_keys},
                  {"buffer", check_buffer},       {"array", check_array},
                  {"alignment", check_alignment}, {"threads", check_threads}};
    static const MidpMidletDescriptor midlet = {.name = "Probe"};
    for (int32_t index = 0; argc == 2 && index < COUNT(checks); index++) {
        if (strcmp(checks[index].name, argv[1]) == 0) {
            MidpPhone *phone;
            must_succeed(midp_phone_open(&(MidpPhoneSettings){.midlet = &midlet}, &phone));
            checks[index].run(phone);
            midp_phone_close(phone);
            return EXIT_SUCCESS;
        }
    }
    return EXIT_FAILURE;
}
