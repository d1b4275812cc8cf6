#include "base/identity.h"

#include "cldc/collections.h"
#include "phone/state.h"

#include <midp/hashtable.h>

static int32_t hash_address(const void *pointer)
{
    return (int32_t)((uintptr_t)pointer & INT32_MAX);
}

MidpStatus midp_identity_hash(MidpPhone *phone, const void *pointer, int32_t *hash)
{
    MidpIdentities *identities = &phone->identities;
    if (!identities->codes)
        MIDP_TRY(midp_hashtable_new_with_methods(phone, hash_address, NULL, 0, &identities->codes));
    const void *known = midp_hashtable_get(identities->codes, pointer);
    *hash = known ? midp_unbox(known) : midp_next_identity_hash(&identities->given);
    identities->is_changing = true;
    MidpStatus status =
        known ? MIDP_OK : midp_hashtable_put(identities->codes, pointer, midp_box(*hash));
    identities->is_changing = false;
    return status;
}

void midp_identity_forget(MidpPhone *phone, const void *pointer)
{
    MidpIdentities *identities = &phone->identities;
    if (!identities->codes || identities->is_changing)
        return;
    identities->is_changing = true;
    midp_hashtable_remove(identities->codes, pointer);
    identities->is_changing = false;
}
