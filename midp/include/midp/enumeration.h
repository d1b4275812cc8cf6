/* java.util.Enumeration, of a Vector or a Hashtable.
 *
 *     MidpEnumeration *names;
 *     MIDP_TRY(midp_hashtable_keys(scores, &names));
 *     while (midp_enumeration_has_more_elements(names))
 *         show(midp_enumeration_next_element(names));
 *     midp_release(names);
 *
 * The collection may change meanwhile, with the same effect as in Java. */
#ifndef MIDP_ENUMERATION_H
#define MIDP_ENUMERATION_H

#include <midp/memory.h>

MIDP_BEGIN_DECLARATIONS

/* A class's own equals() and hashCode(). They get no NULL, and must not change the collection. */
typedef bool (*MidpEquals)(const void *first, const void *second);
typedef int32_t (*MidpHashCode)(const void *object);

/* String.equals, as a MidpEquals. */
bool midp_equal_strings(const void *first, const void *second);

bool midp_enumeration_has_more_elements(MidpEnumeration *enumeration);
/* NULL after the last, where Java throws NoSuchElementException. */
void *midp_enumeration_next_element(MidpEnumeration *enumeration);

MIDP_END_DECLARATIONS

#endif
