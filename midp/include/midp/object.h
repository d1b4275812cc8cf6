/* How long objects live.
 *
 * Java games drop objects and forget them, and a C game may too: closing the phone frees them
 * all. A game that makes objects without end releases each one when it is done with it.
 *
 * A `_new` or `_create_` function, and midp_image_get_graphics, give you one reference. So do
 * midp_calendar_get_instance, and the functions that return a stream or an enumeration. Any other
 * getter lends its result. Strings are not objects: never release one (see string.h). The phone
 * holds its own reference to whatever it still needs, so it is safe to release a Canvas that is
 * shown, a running Thread, or an object inside its own callback. Fonts, the Display and the MIDlet
 * last as long as the phone and are not counted. */
#ifndef MIDP_OBJECT_H
#define MIDP_OBJECT_H

#include <midp/types.h>

MIDP_BEGIN_DECLARATIONS

/* Takes one more reference, and returns the object. Both functions ignore NULL. */
void *midp_retain(void *object);

/* Gives up one reference. The object is freed with the last one. */
void midp_release(void *object);

MIDP_END_DECLARATIONS

#endif
