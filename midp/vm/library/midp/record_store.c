/* javax.microedition.rms: RecordStore, with its enumerations, filters and listeners. */
#include "rms/rms.h"
#include "vm/library/midp/lcdui.h"
#include "vm/machine/machine.h"

#include <midp/record_store.h>
#include <string.h>

#define RMS "javax/microedition/rms/"
#define STORE "L" RMS "RecordStore;"
#define EVENT "(" STORE "I)V"
#define ENUMERATOR RMS "RecordEnumerator"
#define MATCHES "matches", "([B)Z"
#define COMPARE "compare", "([B[B)I"

/* The checked exceptions, to be joined into a `throws`. */
#define STORE_EXCEPTION RMS "RecordStoreException"
#define NOT_OPEN RMS "RecordStoreNotOpenException"
#define INVALID_ID RMS "InvalidRecordIDException"
#define NO_RECORD NOT_OPEN " " INVALID_ID " " STORE_EXCEPTION
#define FULL RMS "RecordStoreFullException"
#define NOT_FOUND RMS "RecordStoreNotFoundException"

/* A byte[] of the bytes that the core lends, or null for NULL. No Java runs meanwhile, so they
 * cannot change. */
static MidpStatus copy_record(VmThread *thread, const int8_t *data, int32_t length, void *result)
{
    VmObject *bytes = NULL;
    if (data) {
        MIDP_TRY(vm_new_array(thread, "[B", length, &bytes));
        memcpy(vm_elements(bytes), data, (size_t)length);
    }
    return vm_give(thread, bytes, result);
}

/* ---- RecordFilter and RecordComparator. A record is passed as a pointer and a length. ---- */

static MidpStatus call_filter(VmCall *call)
{
    VmValue candidate;
    MIDP_TRY(copy_record(call->thread, OBJECT(0), INT(1), &candidate.object));
    return vm_call(call->thread, call->self, MATCHES, &candidate, &call->result);
}

static MidpStatus call_comparator(VmCall *call)
{
    VmValue records[2];
    MIDP_TRY(copy_record(call->thread, OBJECT(0), INT(1), &records[0].object));
    MIDP_TRY(copy_record(call->thread, OBJECT(2), INT(3), &records[1].object));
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

MAKES(enumerate_records, MidpRecordEnumeration *, ENUMERATOR,
      midp_record_store_enumerate_records(SELF, OBJECT(0) ? matches : NULL, OBJECT(0),
                                          OBJECT(1) ? compare : NULL, OBJECT(1), INT(2), &made))

static MidpStatus read_record(VmCall *call, MidpStatus (*step)(MidpRecordEnumeration *,
                                                               const int8_t **, int32_t *))
{
    const int8_t *data;
    int32_t length;
    MIDP_TRY(step(SELF, &data, &length));
    return copy_record(call->thread, data, length, &call->result.object);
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
#define ENUMERATION_METHODS(METHOD) \
    METHOD("numRecords", "()I", num_records, NULL), \
    METHOD("hasNextElement", "()Z", has_next_element, NULL), \
    METHOD("hasPreviousElement", "()Z", has_previous_element, NULL), \
    METHOD("nextRecordId", "()I", next_record_id, INVALID_ID), \
    METHOD("previousRecordId", "()I", previous_record_id, INVALID_ID), \
    METHOD("nextRecord", "()[B", next_record, NO_RECORD), \
    METHOD("previousRecord", "()[B", previous_record, NO_RECORD), \
    METHOD("reset", "()V", reset, NULL), \
    METHOD("rebuild", "()V", rebuild, NULL), \
    METHOD("keepUpdated", "(Z)V", keep_updated, NULL), \
    METHOD("isKeptUpdated", "()Z", is_kept_updated, NULL), \
    METHOD("destroy", "()V", destroy, NULL)
/* clang-format on */

static const VmMember enumeration_members[] = {ENUMERATION_METHODS(VM_DECLARED), VM_END};
static const VmMember enumerator_members[] = {ENUMERATION_METHODS(VM_DEFINED), VM_END};

/* ---- RecordListener ---- */

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), RMS "RecordStore", &OBJECT(0)));
    return vm_call(call->thread, call->self, OBJECT(2), EVENT, call->arguments, NULL);
}

static MidpStatus notify_listener(void *listener, const char *method, MidpRecordStore *store,
                                  int32_t id)
{
    VmCall call = {.self = listener,
                   .arguments = {{.object = store}, {.int32 = id}, {.object = (void *)method}}};
    return vm_enter(&call, call_listener);
}

static MidpStatus record_added(void *listener, MidpRecordStore *store, int32_t id)
{
    return notify_listener(listener, "recordAdded", store, id);
}

static MidpStatus record_changed(void *listener, MidpRecordStore *store, int32_t id)
{
    return notify_listener(listener, "recordChanged", store, id);
}

static MidpStatus record_deleted(void *listener, MidpRecordStore *store, int32_t id)
{
    return notify_listener(listener, "recordDeleted", store, id);
}

static const MidpRecordListener *callbacks_for(const void *listener)
{
    static const MidpRecordListener callbacks = {record_added, record_changed, record_deleted};
    return listener ? &callbacks : NULL;
}

static const VmMember listener_members[] = {
    VM_ABSTRACT_METHOD("recordAdded", EVENT, NULL),
    VM_ABSTRACT_METHOD("recordChanged", EVENT, NULL),
    VM_ABSTRACT_METHOD("recordDeleted", EVENT, NULL),
    VM_END,
};

/* ---- RecordStore ---- */

static MidpStatus open_record_store(VmCall *call)
{
    MidpRecordStore *store;
    UTF8(name, 0);
    MIDP_TRY(midp_record_store_open_record_store(call->phone, name, INT(1), &store));
    MIDP_TRY(vm_return_lent(call, store, RMS "RecordStore"));
    VmLabelled *peer = call->result.object;
    return store->opens == 1 ? vm_keep_string(call, &peer->label, OBJECT(0), MIDP_OK) : MIDP_OK;
}

static MidpStatus list_record_stores(VmCall *call)
{
    const char *const *names;
    int32_t count;
    MIDP_TRY(midp_record_store_list_record_stores(call->phone, &names, &count));
    return names ? vm_return_strings(call, names, count) : MIDP_OK;
}

static MidpStatus get_record(VmCall *call)
{
    const int8_t *data;
    int32_t length;
    MIDP_TRY(midp_record_store_get_record(SELF, INT(0), &data, &length));
    return copy_record(call->thread, data, length, &call->result.object);
}

static MidpStatus get_name(VmCall *call)
{
    const char *name;
    MIDP_TRY(midp_record_store_get_name(SELF, &name));
    return vm_return_kept_string(call, vm_load(call->thread, LABELLED->label), name);
}

/* Each enumeration that is kept updated grows with the store, which counts towards the heap. */
static MidpStatus add_record(VmCall *call)
{
    const MidpRecordStore *store = SELF;
    MIDP_TRY(vm_charge(call->thread, store->watcher_count * sizeof(int32_t)));
    return midp_record_store_add_record(SELF, ARRAY(0), INT(1), INT(2), RESULT);
}

TRIES_TEXT(delete_record_store, 0, midp_record_store_delete_record_store(call->phone, text))
TRIES(close_record_store, midp_record_store_close_record_store(SELF))
TRIES(set_record, midp_record_store_set_record(SELF, INT(0), ARRAY(1), INT(2), INT(3)))
TRIES(delete_record, midp_record_store_delete_record(SELF, INT(0)))
TRIES(get_record_into, midp_record_store_get_record_into(SELF, INT(0), ARRAY(1), INT(2), RESULT))
TRIES(get_record_size, midp_record_store_get_record_size(SELF, INT(0), RESULT))
TRIES(get_version, midp_record_store_get_version(SELF, RESULT))
TRIES(get_last_modified, midp_record_store_get_last_modified(SELF, &call->result.int64))
TRIES(get_num_records, midp_record_store_get_num_records(SELF, RESULT))
TRIES(get_next_record_id, midp_record_store_get_next_record_id(SELF, RESULT))
TRIES(get_size, midp_record_store_get_size(SELF, RESULT))
TRIES(get_size_available, midp_record_store_get_size_available(SELF, RESULT))
TRIES(add_listener,
      midp_record_store_add_record_listener(SELF, callbacks_for(OBJECT(0)), OBJECT(0)))
DOES(remove_listener,
     midp_record_store_remove_record_listener(SELF, callbacks_for(OBJECT(0)), OBJECT(0)))

static const VmMember store_members[] = {
    LABELLED_MEMBERS,
    VM_STATIC_METHOD("openRecordStore", "(" STRING "Z)" STORE, open_record_store,
                     .throws = STORE_EXCEPTION " " FULL " " NOT_FOUND),
    VM_STATIC_METHOD("deleteRecordStore", "(" STRING ")V", delete_record_store,
                     .throws = STORE_EXCEPTION " " NOT_FOUND),
    VM_STATIC_METHOD("listRecordStores", "()[" STRING, list_record_stores),
    VM_METHOD("closeRecordStore", "()V", close_record_store,
              .throws = NOT_OPEN " " STORE_EXCEPTION),
    VM_METHOD("addRecord", "([BII)I", add_record, .throws = NOT_OPEN " " STORE_EXCEPTION " " FULL),
    VM_METHOD("setRecord", "(I[BII)V", set_record, .throws = NO_RECORD " " FULL),
    VM_METHOD("deleteRecord", "(I)V", delete_record, .throws = NO_RECORD),
    VM_METHOD("getRecord", "(I)[B", get_record, .throws = NO_RECORD),
    VM_METHOD("getRecord", "(I[BI)I", get_record_into, .throws = NO_RECORD),
    VM_METHOD("getRecordSize", "(I)I", get_record_size, .throws = NO_RECORD),
    VM_METHOD("getName", "()" STRING, get_name, .throws = NOT_OPEN),
    VM_METHOD("getVersion", "()I", get_version, .throws = NOT_OPEN),
    VM_METHOD("getLastModified", "()J", get_last_modified, .throws = NOT_OPEN),
    VM_METHOD("getNumRecords", "()I", get_num_records, .throws = NOT_OPEN),
    VM_METHOD("getNextRecordID", "()I", get_next_record_id, .throws = NOT_OPEN " " STORE_EXCEPTION),
    VM_METHOD("getSize", "()I", get_size, .throws = NOT_OPEN),
    VM_METHOD("getSizeAvailable", "()I", get_size_available, .throws = NOT_OPEN),
    VM_METHOD("enumerateRecords",
              "(L" RMS "RecordFilter;L" RMS "RecordComparator;Z)L" RMS "RecordEnumeration;",
              enumerate_records, .throws = NOT_OPEN),
    VM_METHOD("addRecordListener", "(L" RMS "RecordListener;)V", add_listener),
    VM_METHOD("removeRecordListener", "(L" RMS "RecordListener;)V", remove_listener),
    VM_END,
};

const VmDeclaration vm_record_store_classes[] = {
    VM_CLASS(RMS "RecordStore", VM_OBJECT, .members = store_members, .size = sizeof(VmLabelled)),
    VM_INTERFACE_CLASS(RMS "RecordListener", VM_OBJECT, .members = listener_members),
    VM_INTERFACE_CLASS(RMS "RecordFilter", VM_OBJECT, .members = filter_members),
    VM_INTERFACE_CLASS(RMS "RecordComparator", VM_OBJECT, .members = comparator_members),
    VM_INTERFACE_CLASS(RMS "RecordEnumeration", VM_OBJECT, .members = enumeration_members),
    VM_HIDDEN_CLASS(ENUMERATOR, VM_OBJECT, VM_IMPLEMENTS(RMS "RecordEnumeration"),
                    .members = enumerator_members, .size = sizeof(VmPeer)),
    VM_END,
};
