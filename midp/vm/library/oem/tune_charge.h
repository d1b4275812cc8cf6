/* A short sound file can unfold into many notes or samples, which count towards the heap's limit.
 */
#ifndef MIDP_VM_LIBRARY_OEM_TUNE_CHARGE_H
#define MIDP_VM_LIBRARY_OEM_TUNE_CHARGE_H

#include "vm/library/midp/binding.h"

/* For the tune that the call's own object has just read. OutOfMemoryError. */
MidpStatus vm_charge_for_tune(const VmCall *call);

#endif
