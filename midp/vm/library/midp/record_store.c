/* javax.microedition.rms.RecordStore and RecordListener. */
#include "rms/record_store.h"
#include "vm/library/midp/records.h"
#include "vm/library/midp/strings.h"
#include "vm/machine/machine.h"

#include <midp/record_store.h>
#include <string.h>

#define STORE "L" RMS "RecordStore;"
#define FULL RMS "RecordStoreFullException"
#define NOT_FOUND RMS "RecordStoreNotFoundException"
#define EVENT "(" STORE "I)V"

/* ---- RecordListener ---- */

static MidpStatus call_listener(VmCall *call)
{
    MIDP_TRY(vm_peer_of(call->thread, OBJECT(0), RMS "RecordStore", &OBJECT(0)));
    return vm_call(call->thread, call->self, OBJECT(2), EVENT, call->arguments, NULL);
}

static MidpStatus tell(void *listener, const char *method, MidpRecordStore *store, int32_t id)
{
    VmCall call = {.self = listener,
                   .arguments = {{.object = store}, {.int32 = id}, {.object = (void *)method}}};
    return vm_enter(&call, call_listener);
}

static MidpStatus record_added(void *listener, MidpRecordStore *store, int32_t id)
{
    return tell(listener, "recordAdded", store, id);
}

static MidpStatus record_changed(void *listener, MidpRecordStore *store, int32_t id)
{
    return tell(listener, "recordChanged", store, id);
}

static MidpStatus record_deleted(void *listener, MidpRecordStore *store, int32_t id)
{
    return tell(listener, "recordDeleted", store, id);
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

MidpStatus vm_copy_record(VmThread *thread, const int8_t *data, int32_t length, void *result)
{
    VmObject *bytes = NULL;
    if (data) {
        MIDP_TRY(vm_new_array(thread, "[B", length, &bytes));
        memcpy(bytes + 1, data, (size_t)length);
    }
    return vm_give(thread, bytes, result);
}

static MidpStatus open_record_store(VmCall *call)
{
    MidpRecordStore *store;
    UTF8(name, 0);
    MIDP_TRY(midp_record_store_open_record_store(call->phone, name, INT(1), &store));
    MIDP_TRY(vm_return_lent(call, store, RMS "RecordStore"));
    VmLabelled *face = call->result.object;
    return store->opens == 1 ? vm_keep_string(call, &face->label, OBJECT(0), MIDP_OK) : MIDP_OK;
}

static MidpStatus list_record_stores(VmCall *call)
{
    const char *const *names;
    int32_t count;
    MIDP_TRY(midp_record_store_list_record_stores(call->phone, &names, &count));
    if (!names)
        return MIDP_OK;
    MIDP_TRY(vm_new_array(call->thread, "[" STRING, count, &call->result.object));
    VmReference *elements = vm_elements(call->result.object);
    for (int32_t index = 0; index < count; index++) {
        void *name;
        MIDP_TRY(vm_string_from_utf8(call->thread, names[index], &name));
        elements[index] = vm_reference(call->thread, name);
    }
    return MIDP_OK;
}

static MidpStatus get_record(VmCall *call)
{
    const int8_t *data;
    int32_t length;
    MIDP_TRY(midp_record_store_get_record(SELF, INT(0), &data, &length));
    return vm_copy_record(call->thread, data, length, &call->result.object);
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
                     .throws = FAILS " " FULL " " NOT_FOUND),
    VM_STATIC_METHOD("deleteRecordStore", "(" STRING ")V", delete_record_store,
                     .throws = FAILS " " NOT_FOUND),
    VM_STATIC_METHOD("listRecordStores", "()[" STRING, list_record_stores),
    VM_METHOD("closeRecordStore", "()V", close_record_store, .throws = NOT_OPEN " " FAILS),
    VM_METHOD("addRecord", "([BII)I", add_record, .throws = NOT_OPEN " " FAILS " " FULL),
    VM_METHOD("setRecord", "(I[BII)V", set_record, .throws = NO_RECORD " " FULL),
    VM_METHOD("deleteRecord", "(I)V", delete_record, .throws = NO_RECORD),
    VM_METHOD("getRecord", "(I)[B", get_record, .throws = NO_RECORD),
    VM_METHOD("getRecord", "(I[BI)I", get_record_into, .throws = NO_RECORD),
    VM_METHOD("getRecordSize", "(I)I", get_record_size, .throws = NO_RECORD),
    VM_METHOD("getName", "()" STRING, get_name, .throws = NOT_OPEN),
    VM_METHOD("getVersion", "()I", get_version, .throws = NOT_OPEN),
    VM_METHOD("getLastModified", "()J", get_last_modified, .throws = NOT_OPEN),
    VM_METHOD("getNumRecords", "()I", get_num_records, .throws = NOT_OPEN),
    VM_METHOD("getNextRecordID", "()I", get_next_record_id, .throws = NOT_OPEN " " FAILS),
    VM_METHOD("getSize", "()I", get_size, .throws = NOT_OPEN),
    VM_METHOD("getSizeAvailable", "()I", get_size_available, .throws = NOT_OPEN),
    VM_METHOD("enumerateRecords",
              "(L" RMS "RecordFilter;L" RMS "RecordComparator;Z)L" RMS "RecordEnumeration;",
              vm_enumerate_records, .throws = NOT_OPEN),
    VM_METHOD("addRecordListener", "(L" RMS "RecordListener;)V", add_listener),
    VM_METHOD("removeRecordListener", "(L" RMS "RecordListener;)V", remove_listener),
    VM_END,
};

const VmDeclaration vm_record_store_classes[] = {
    VM_CLASS(RMS "RecordStore", VM_OBJECT, .members = store_members, .size = sizeof(VmLabelled)),
    VM_INTERFACE_CLASS(RMS "RecordListener", VM_OBJECT, .members = listener_members),
    VM_END,
};
