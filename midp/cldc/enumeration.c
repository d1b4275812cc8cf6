#include "cldc/enumeration.h"

#include "base/text.h"
#include "base/units.h"
#include "cldc/collections.h"

bool midp_enumeration_has_more_elements(MidpEnumeration *enumeration)
{
    return enumeration->has_more(enumeration);
}

void *midp_enumeration_next_element(MidpEnumeration *enumeration)
{
    return enumeration->has_more(enumeration) ? enumeration->next(enumeration) : NULL;
}

/* By units, since UTF-8 and modified UTF-8 spell some characters differently. */
bool midp_equal_strings(const void *first, const void *second)
{
    return midp_units_equal(midp_text_from_string(first), midp_text_from_string(second));
}

bool midp_elements_equal(MidpEquals equals, const void *first, const void *second)
{
    return equals && first && second ? equals(first, second) : first == second;
}

MidpStatus midp_check_capacity(MidpPhone *phone, int32_t capacity)
{
    if (capacity >= 0)
        return MIDP_OK;
    return midp_throw(phone, MIDP_ILLEGAL_ARGUMENT_EXCEPTION, MIDP_BAD_CAPACITY_MESSAGE, capacity);
}
