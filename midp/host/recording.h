/* How each kind of input is spelt in a key script. */
#ifndef MIDP_HOST_RECORDING_H
#define MIDP_HOST_RECORDING_H

#include <midp/phone.h>

/* NULL past the last kind. */
const char *midp_input_verb(MidpInputKind kind);

bool midp_input_has_key(MidpInputKind kind);
bool midp_input_has_code(MidpInputKind kind);
bool midp_input_has_point(MidpInputKind kind);

#endif
