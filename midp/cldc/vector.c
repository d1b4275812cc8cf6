#include "cldc/vector.h"

#include "base/failure.h"

#include <stdlib.h>
#include <string.h>

static void free_vector(void *object)
{
    free((void *)((MidpVector *)object)->elements);
}

static const MidpClass vector_class = {.size = sizeof(MidpVector), .free = free_vector};

static MidpStatus check_index(const MidpVector *vector, int32_t index, int64_t limit)
{
    if (0 <= index && index < limit)
        return MIDP_OK;
    return midp_throw(vector->object.phone, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                      MIDP_OUTSIDE_VECTOR_MESSAGE, index);
}

static void move_elements(void *to, const void *from, int32_t count)
{
    if (count > 0)
        memmove(to, from, (size_t)count * sizeof(void *));
}

/* ---- Size ---- */

static MidpStatus set_capacity(MidpVector *vector, int64_t capacity)
{
    void **elements =
        capacity < INT32_MAX ? (void **)calloc((size_t)capacity + 1, sizeof *elements) : NULL;
    if (!elements)
        return midp_fail_memory(vector->object.phone);
    move_elements((void *)elements, (void *)vector->elements, vector->size);
    free_vector(vector);
    vector->elements = elements;
    vector->capacity = (int32_t)capacity;
    return MIDP_OK;
}

MidpStatus midp_vector_new_with_increment(MidpPhone *phone, int32_t capacity, int32_t increment,
                                          MidpVector **vector)
{
    MIDP_TRY(midp_check_capacity(phone, capacity));
    MidpVector *made = midp_object_new(phone, &vector_class);
    if (!made)
        return midp_fail_memory(phone);
    made->increment = increment;
    MIDP_TRY(midp_object_check(made, set_capacity(made, capacity)));
    *vector = made;
    return MIDP_OK;
}

MidpStatus midp_vector_new_with_capacity(MidpPhone *phone, int32_t capacity, MidpVector **vector)
{
    return midp_vector_new_with_increment(phone, capacity, 0, vector);
}

MidpStatus midp_vector_new(MidpPhone *phone, MidpVector **vector)
{
    return midp_vector_new_with_capacity(phone, MIDP_VECTOR_DEFAULT_CAPACITY, vector);
}

int32_t midp_vector_size(const MidpVector *vector)
{
    return vector->size;
}

bool midp_vector_is_empty(const MidpVector *vector)
{
    return vector->size == 0;
}

int32_t midp_vector_capacity(const MidpVector *vector)
{
    return vector->capacity;
}

MidpStatus midp_vector_ensure_capacity(MidpVector *vector, int32_t capacity)
{
    if (capacity <= vector->capacity)
        return MIDP_OK;
    return set_capacity(vector,
                        midp_vector_grown_capacity(vector->capacity, vector->increment, capacity));
}

MidpStatus midp_vector_trim_to_size(MidpVector *vector)
{
    return set_capacity(vector, vector->size);
}

MidpStatus midp_vector_set_size(MidpVector *vector, int32_t size)
{
    MIDP_TRY(check_index(vector, size, INT64_MAX));
    MIDP_TRY(midp_vector_ensure_capacity(vector, size));
    for (int32_t index = vector->size; index < size; index++)
        vector->elements[index] = NULL;
    vector->size = size;
    return MIDP_OK;
}

/* ---- Reading ---- */

void *midp_vector_element_at(MidpVector *vector, int32_t index)
{
    if (0 <= index && index < vector->size)
        return vector->elements[index];
    midp_sticky_fail(&vector->error, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                     MIDP_OUTSIDE_VECTOR_MESSAGE, index);
    return NULL;
}

static void *end_element(MidpVector *vector, int32_t index)
{
    if (vector->size == 0)
        midp_sticky_fail(&vector->error, MIDP_NO_SUCH_ELEMENT_EXCEPTION, MIDP_NO_ELEMENT_MESSAGE);
    return midp_vector_element_at(vector, index);
}

void *midp_vector_first_element(MidpVector *vector)
{
    return end_element(vector, 0);
}

void *midp_vector_last_element(MidpVector *vector)
{
    return end_element(vector, vector->size - 1);
}

MidpStatus midp_vector_catch(MidpVector *vector)
{
    return midp_sticky_catch(&vector->error, vector->object.phone);
}

MidpStatus midp_vector_copy_into(const MidpVector *vector, void *array, int32_t length)
{
    if (!array && (length != 0 || vector->size > 0))
        return midp_throw_null(vector->object.phone);
    MIDP_TRY(check_index(vector, vector->size, (int64_t)length + 1));
    move_elements(array, (void *)vector->elements, vector->size);
    return MIDP_OK;
}

/* ---- Changing ---- */

MidpStatus midp_vector_set_element_at(MidpVector *vector, const void *element, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size));
    vector->elements[index] = (void *)element;
    return MIDP_OK;
}

MidpStatus midp_vector_insert_element_at(MidpVector *vector, const void *element, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size + 1));
    MIDP_TRY(midp_vector_ensure_capacity(vector, vector->size + 1));
    void **place = &vector->elements[index];
    move_elements((void *)(place + 1), (void *)place, vector->size++ - index);
    *place = (void *)element;
    return MIDP_OK;
}

MidpStatus midp_vector_add_element(MidpVector *vector, const void *element)
{
    return midp_vector_insert_element_at(vector, element, vector->size);
}

MidpStatus midp_vector_remove_element_at(MidpVector *vector, int32_t index)
{
    MIDP_TRY(check_index(vector, index, vector->size));
    void **place = &vector->elements[index];
    move_elements((void *)place, (void *)(place + 1), --vector->size - index);
    return MIDP_OK;
}

void midp_vector_remove_all_elements(MidpVector *vector)
{
    vector->size = 0;
}
