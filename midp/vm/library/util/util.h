/* What the classes of java.util share, and what DateField needs of them. */
#ifndef MIDP_VM_LIBRARY_UTIL_UTIL_H
#define MIDP_VM_LIBRARY_UTIL_UTIL_H

#include "vm/library/binding.h"

/* ---- collection.c ---- */

#define VM_ENUMERATION "java/util/Enumeration"
#define VM_ENUMERATION_TYPE "L" VM_ENUMERATION ";"
#define VM_OBJECT_ARRAY "[" VM_OBJECT_TYPE

/* Calls object.equals(other). A game's override may change the collection being searched. */
MidpStatus vm_equals(VmThread *thread, void *object, void *other, bool *are_equal);

/* Throws IllegalArgumentException for a negative capacity. */
MidpStatus vm_check_capacity(VmCall *call, int32_t capacity);

MidpStatus vm_throw_no_element(VmThread *thread);

/* The toString() of a Vector, "[a, b]", and of a Hashtable, "{a=1, b=2}". */
MidpStatus vm_vector_to_string(VmCall *call);
MidpStatus vm_hashtable_to_string(VmCall *call);

/* ---- calendar.c ---- */

#define VM_DATE_TYPE "Ljava/util/Date;"
#define VM_TIME_ZONE_TYPE "Ljava/util/TimeZone;"

/* `time` is in milliseconds since 1970. */
MidpStatus vm_new_date(VmThread *thread, int64_t time, void *result);

/* Calls the Date's getTime(), which a game may override. NullPointerException for null. */
MidpStatus vm_date_time(VmThread *thread, void *date, int64_t *time);

/* In milliseconds, from getRawOffset(). Null stands for the default zone, which is GMT. */
MidpStatus vm_time_zone_raw_offset(VmThread *thread, void *zone, int32_t *offset);

#endif
