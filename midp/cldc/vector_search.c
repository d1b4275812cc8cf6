/* Going through a Vector: searching it, and its Enumeration. */
#include "base/failure.h"
#include "cldc/vector.h"

void midp_vector_set_equals(MidpVector *vector, MidpEquals equals)
{
    vector->equals = equals;
}

static int32_t search(const MidpVector *vector, const void *element, int32_t start, int32_t step)
{
    for (int32_t index = start; 0 <= index && index < vector->size; index += step)
        if (midp_elements_equal(vector->equals, element, vector->elements[index]))
            return index;
    return -1;
}

int32_t midp_vector_index_of(const MidpVector *vector, const void *element)
{
    return search(vector, element, 0, 1);
}

int32_t midp_vector_last_index_of(const MidpVector *vector, const void *element)
{
    return search(vector, element, vector->size - 1, -1);
}

int32_t midp_vector_index_of_from(MidpVector *vector, const void *element, int32_t start)
{
    if (start < 0)
        midp_sticky_fail(&vector->error, MIDP_ARRAY_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         MIDP_OUTSIDE_VECTOR_MESSAGE, start);
    return search(vector, element, start, 1);
}

int32_t midp_vector_last_index_of_from(MidpVector *vector, const void *element, int32_t start)
{
    if (start >= vector->size)
        midp_sticky_fail(&vector->error, MIDP_INDEX_OUT_OF_BOUNDS_EXCEPTION,
                         MIDP_PAST_VECTOR_MESSAGE, start);
    return search(vector, element, start, -1);
}

bool midp_vector_contains(const MidpVector *vector, const void *element)
{
    return midp_vector_index_of(vector, element) >= 0;
}

bool midp_vector_remove_element(MidpVector *vector, const void *element)
{
    int32_t index = midp_vector_index_of(vector, element);
    return index >= 0 && midp_vector_remove_element_at(vector, index) == MIDP_OK;
}

/* ---- Enumerating ---- */

typedef struct {
    MidpEnumeration enumeration;
    MidpVector *vector;
    int32_t index;
} Enumerator;

static void visit_enumerator(const void *object, const MidpVisitor *visitor)
{
    midp_visit_object(visitor, ((const Enumerator *)object)->vector);
}

static const MidpClass enumerator_class = {.size = sizeof(Enumerator), .visit = visit_enumerator};

static bool has_more(MidpEnumeration *enumeration)
{
    const Enumerator *self = (Enumerator *)enumeration;
    return self->index < self->vector->size;
}

static void *next(MidpEnumeration *enumeration)
{
    Enumerator *self = (Enumerator *)enumeration;
    return self->vector->elements[self->index++];
}

MidpStatus midp_vector_elements(MidpVector *vector, MidpEnumeration **elements)
{
    Enumerator *made = midp_object_new(vector->object.phone, &enumerator_class);
    if (!made)
        return midp_fail_memory(vector->object.phone);
    made->enumeration.has_more = has_more;
    made->enumeration.next = next;
    made->vector = midp_retain(vector);
    *elements = &made->enumeration;
    return MIDP_OK;
}
