/* java.util.Vector and Stack, which are one type here: a list of pointers.
 *
 *     Shot *shot;
 *     MIDP_TRY(MIDP_NEW(phone, &shot));
 *     MIDP_TRY(midp_vector_add_element(shots, shot));
 *
 *     for (int32_t i = 0; i < midp_vector_size(shots); i++)
 *         move(midp_vector_element_at(shots, i));
 *
 * An element is any pointer: a struct, a string, an Image, a number from midp_box, or NULL. The
 * Vector never copies, retains or frees it, so it must last while it is there. What MIDP_NEW makes
 * does (memory.h).
 *
 * A function that gives an element returns it directly. Where Java throws, it returns NULL, and the
 * Vector keeps the first such exception for midp_vector_catch. A bad index is an
 * ArrayIndexOutOfBoundsException, except in midp_vector_last_index_of_from. */
#ifndef MIDP_VECTOR_H
#define MIDP_VECTOR_H

#include <midp/enumeration.h>

MIDP_BEGIN_DECLARATIONS

MidpStatus midp_vector_new(MidpPhone *phone, MidpVector **vector);
/* IllegalArgumentException if the capacity is negative. */
MidpStatus midp_vector_new_with_capacity(MidpPhone *phone, int32_t capacity, MidpVector **vector);
MidpStatus midp_vector_new_with_increment(MidpPhone *phone, int32_t capacity, int32_t increment,
                                          MidpVector **vector);

/* ---- Size ---- */

int32_t midp_vector_size(const MidpVector *vector);
bool midp_vector_is_empty(const MidpVector *vector);
/* New places hold NULL. */
MidpStatus midp_vector_set_size(MidpVector *vector, int32_t size);

int32_t midp_vector_capacity(const MidpVector *vector);
MidpStatus midp_vector_ensure_capacity(MidpVector *vector, int32_t capacity);
MidpStatus midp_vector_trim_to_size(MidpVector *vector);

/* ---- Reading ---- */

void *midp_vector_element_at(MidpVector *vector, int32_t index);
/* NoSuchElementException if it is empty. */
void *midp_vector_first_element(MidpVector *vector);
void *midp_vector_last_element(MidpVector *vector);

/* Returns the exception that it has kept, or MIDP_OK, and forgets it. */
MidpStatus midp_vector_catch(MidpVector *vector);

/* `array` is an array of `length` pointers of any type. */
MidpStatus midp_vector_copy_into(const MidpVector *vector, void *array, int32_t length);
MidpStatus midp_vector_elements(MidpVector *vector, MidpEnumeration **elements);

/* ---- Changing ---- */

MidpStatus midp_vector_add_element(MidpVector *vector, const void *element);
MidpStatus midp_vector_insert_element_at(MidpVector *vector, const void *element, int32_t index);
MidpStatus midp_vector_set_element_at(MidpVector *vector, const void *element, int32_t index);
MidpStatus midp_vector_remove_element_at(MidpVector *vector, int32_t index);
/* Removes the first that is equal, and returns whether there was one. */
bool midp_vector_remove_element(MidpVector *vector, const void *element);
void midp_vector_remove_all_elements(MidpVector *vector);

/* ---- Searching ---- */

/* Pointers are compared until this is called. For strings, give it midp_equal_strings. */
void midp_vector_set_equals(MidpVector *vector, MidpEquals equals);

bool midp_vector_contains(const MidpVector *vector, const void *element);
/* -1 if there is none. A start that Java refuses gives -1 too, and the exception is kept. */
int32_t midp_vector_index_of(const MidpVector *vector, const void *element);
int32_t midp_vector_index_of_from(MidpVector *vector, const void *element, int32_t start);
int32_t midp_vector_last_index_of(const MidpVector *vector, const void *element);
/* As in CLDC, a start past the last element is a plain IndexOutOfBoundsException. */
int32_t midp_vector_last_index_of_from(MidpVector *vector, const void *element, int32_t start);

/* ---- Stack: the top is the last element ---- */

MidpStatus midp_stack_new(MidpPhone *phone, MidpVector **stack);
bool midp_stack_empty(const MidpVector *stack);
MidpStatus midp_stack_push(MidpVector *stack, const void *element);
/* EmptyStackException. */
void *midp_stack_peek(MidpVector *stack);
void *midp_stack_pop(MidpVector *stack);
/* 1 for the top, 2 for the one below, and -1 if there is none. */
int32_t midp_stack_search(const MidpVector *stack, const void *element);

MIDP_END_DECLARATIONS

#endif
