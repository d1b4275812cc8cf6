/* A Vector as a Stack. */
#include "cldc/vector.h"

MidpStatus midp_stack_new(MidpPhone *phone, MidpVector **stack)
{
    return midp_vector_new(phone, stack);
}

bool midp_stack_empty(const MidpVector *stack)
{
    return midp_vector_is_empty(stack);
}

MidpStatus midp_stack_push(MidpVector *stack, const void *element)
{
    return midp_vector_add_element(stack, element);
}

void *midp_stack_peek(MidpVector *stack)
{
    if (stack->size > 0)
        return stack->elements[stack->size - 1];
    midp_sticky_fail(&stack->error, MIDP_EMPTY_STACK_EXCEPTION, MIDP_EMPTY_STACK_MESSAGE);
    return NULL;
}

void *midp_stack_pop(MidpVector *stack)
{
    void *top = midp_stack_peek(stack);
    if (stack->size > 0)
        stack->size--;
    return top;
}

int32_t midp_stack_search(const MidpVector *stack, const void *element)
{
    int32_t index = midp_vector_last_index_of(stack, element);
    return index < 0 ? -1 : stack->size - index;
}
