/* javax.microedition.rms.RecordEnumeration, RecordFilter and RecordComparator. */
#include "vm/library/midp/records.h"

#include <midp/record_store.h>

#define ENUMERATOR RMS "RecordEnumerator"
#define MATCHES "matches", "([B)Z"
#define COMPARE "compare", "([B[B)I"

/* ---- RecordFilter and RecordComparator. Each record is a pointer, and then a length. ---- */

static MidpStatus call_filter(VmCall *call)
{
    VmValue candidate;
    MIDP_TRY(vm_copy_record(call->thread, OBJECT(0), INT(1), &candidate.object));
    return vm_call(call->thread, call->self, MATCHES, &candidate, &call->result);
}

static MidpStatus call_comparator(VmCall *call)
{
    VmValue records[2];
    MIDP_TRY(vm_copy_record(call->thread, OBJECT(0), INT(1), &records[0].object));
    MIDP_TRY(vm_copy_record(call->thread, OBJECT(2), INT(3), &records[1].object));
    return vm_call(call->thread, call->self, COMPARE, records, &call->result);
}

static MidpStatus matches(void *filter, const int8_t *candidate, int32_t length, bool *answer)
{
    VmCall call = {.self = filter, .arguments = {{.object = (void *)candidate}, {.int32 = length}}};
    MIDP_TRY(vm_enter(&call, call_filter));
    *answer = call.result.int32;
    return MIDP_OK;
}

static MidpStatus compare(void *comparator, const int8_t *first, int32_t first_length,
                          const int8_t *second, int32_t second_length, int32_t *order)
{
    VmCall call = {.self = comparator,
                   .arguments = {{.object = (void *)first},
                                 {.int32 = first_length},
                                 {.object = (void *)second},
                                 {.int32 = second_length}}};
    MIDP_TRY(vm_enter(&call, call_comparator));
    *order = call.result.int32;
    return MIDP_OK;
}

static const VmMember filter_members[] = {VM_ABSTRACT_METHOD(MATCHES, NULL), VM_END};

static const VmMember comparator_members[] = {
    VM_INT("PRECEDES", MIDP_RECORD_COMPARATOR_PRECEDES),
    VM_INT("EQUIVALENT", MIDP_RECORD_COMPARATOR_EQUIVALENT),
    VM_INT("FOLLOWS", MIDP_RECORD_COMPARATOR_FOLLOWS),
    VM_ABSTRACT_METHOD(COMPARE, NULL),
    VM_END,
};

/* ---- RecordEnumeration ---- */

MidpStatus vm_enumerate_records(VmCall *call)
{
    MidpRecordEnumeration *enumeration;
    MIDP_TRY(midp_record_store_enumerate_records(SELF, OBJECT(0) ? matches : NULL, OBJECT(0),
                                                 OBJECT(1) ? compare : NULL, OBJECT(1), INT(2),
                                                 &enumeration));
    return vm_return_made(call, enumeration, ENUMERATOR);
}

static MidpStatus read_record(VmCall *call, MidpStatus (*step)(MidpRecordEnumeration *,
                                                               const int8_t **, int32_t *))
{
    const int8_t *data;
    int32_t length;
    MIDP_TRY(step(SELF, &data, &length));
    return vm_copy_record(call->thread, data, length, &call->result.object);
}

TRIES(num_records, midp_record_enumeration_num_records(SELF, RESULT))
ASKS(has_next_element, midp_record_enumeration_has_next_element(SELF, &answer))
ASKS(has_previous_element, midp_record_enumeration_has_previous_element(SELF, &answer))
TRIES(next_record_id, midp_record_enumeration_next_record_id(SELF, RESULT))
TRIES(previous_record_id, midp_record_enumeration_previous_record_id(SELF, RESULT))
TRIES(next_record, read_record(call, midp_record_enumeration_next_record))
TRIES(previous_record, read_record(call, midp_record_enumeration_previous_record))
TRIES(reset, midp_record_enumeration_reset(SELF))
TRIES(rebuild, midp_record_enumeration_rebuild(SELF))
TRIES(keep_updated, midp_record_enumeration_keep_updated(SELF, INT(0)))
ASKS(is_kept_updated, midp_record_enumeration_is_kept_updated(SELF, &answer))
TRIES(destroy, midp_record_enumeration_destroy(SELF))

/* clang-format off */
#define ENUMERATION_METHODS(METHOD)                                                                \
    METHOD("numRecords", "()I", num_records, .throws = NULL),                                      \
    METHOD("hasNextElement", "()Z", has_next_element, .throws = NULL),                             \
    METHOD("hasPreviousElement", "()Z", has_previous_element, .throws = NULL),                     \
    METHOD("nextRecordId", "()I", next_record_id, .throws = INVALID_ID),                           \
    METHOD("previousRecordId", "()I", previous_record_id, .throws = INVALID_ID),                   \
    METHOD("nextRecord", "()[B", next_record, .throws = NO_RECORD),                                \
    METHOD("previousRecord", "()[B", previous_record, .throws = NO_RECORD),                        \
    METHOD("reset", "()V", reset, .throws = NULL),                                                 \
    METHOD("rebuild", "()V", rebuild, .throws = NULL),                                             \
    METHOD("keepUpdated", "(Z)V", keep_updated, .throws = NULL),                                   \
    METHOD("isKeptUpdated", "()Z", is_kept_updated, .throws = NULL),                               \
    METHOD("destroy", "()V", destroy, .throws = NULL)
/* clang-format on */
#define ABSTRACT(name, descriptor, native, throws)                                                 \
    VM_ABSTRACT_METHOD(name, descriptor, NULL, throws)

static const VmMember enumeration_members[] = {ENUMERATION_METHODS(ABSTRACT), VM_END};
static const VmMember enumerator_members[] = {ENUMERATION_METHODS(VM_METHOD), VM_END};

const VmDeclaration vm_record_enumeration_classes[] = {
    VM_INTERFACE_CLASS(RMS "RecordFilter", VM_OBJECT, .members = filter_members),
    VM_INTERFACE_CLASS(RMS "RecordComparator", VM_OBJECT, .members = comparator_members),
    VM_INTERFACE_CLASS(RMS "RecordEnumeration", VM_OBJECT, .members = enumeration_members),
    VM_HIDDEN_CLASS(ENUMERATOR, VM_OBJECT, VM_IMPLEMENTS(RMS "RecordEnumeration"),
                    .members = enumerator_members, .size = sizeof(VmPeer)),
    VM_END,
};
