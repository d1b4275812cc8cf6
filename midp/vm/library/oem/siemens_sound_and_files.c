/* com.siemens.mp.game.Sound and com.siemens.mp.io.File. */
#include "vm/library/io/io.h"
#include "vm/library/oem/conversions.h"

#include <midp/siemens.h>

TRIES(play_tone, midp_siemens_sound_play_tone(call->phone, INT(0), INT(1)))

static const VmMember sound_members[] = {
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_STATIC_METHOD("playTone", "(II)V", play_tone),
    VM_END,
};

static MidpStatus with_two_strings(VmCall *call, MidpStatus (*function)(MidpPhone *, const char *,
                                                                        const char *, int32_t *))
{
    UTF8(first, 0);
    UTF8(second, 1);
    return function(call->phone, first, second, RESULT);
}

static MidpStatus is_directory(VmCall *call)
{
    bool answer;
    UTF8(name, 0);
    MIDP_TRY(midp_siemens_file_is_directory(call->phone, name, &answer));
    call->result.int32 = answer;
    return MIDP_OK;
}

static MidpStatus list(VmCall *call)
{
    MidpSiemensFileList files;
    UTF8(name, 0);
    MIDP_TRY(midp_siemens_file_list(call->phone, name, &files));
    return vm_return_strings(call, files.names, files.count);
}

TRIES_TEXT(check_name, 0, midp_siemens_file_check_file_name(call->phone, text, RESULT))
TRIES_TEXT(exists, 0, midp_siemens_file_exists(call->phone, text, RESULT))
TRIES_TEXT(delete_file, 0, midp_siemens_file_delete(call->phone, text, RESULT))
TRIES(copy, with_two_strings(call, midp_siemens_file_copy))
TRIES(rename_file, with_two_strings(call, midp_siemens_file_rename))
TRIES(debug_write, with_two_strings(call, midp_siemens_file_debug_write))
GETS(space_available, midp_siemens_file_space_available(call->phone))
TRIES_TEXT(open_file, 0, midp_siemens_file_open(call->phone, text, RESULT))
GETS(close_file, midp_siemens_file_close(call->phone, INT(0)))
GETS(length, midp_siemens_file_length(call->phone, INT(0)))
GETS(seek, midp_siemens_file_seek(call->phone, INT(0), INT(1)))
TRIES(read_file, midp_siemens_file_read(call->phone, INT(0), ARRAY(1), INT(2), INT(3), RESULT))
TRIES(write_file, midp_siemens_file_write(call->phone, INT(0), ARRAY(1), INT(2), INT(3), RESULT))
TRIES(truncate_file, midp_siemens_file_truncate(call->phone, INT(0), INT(1)))

#define STATIC_IO_METHOD(...) VM_STATIC_METHOD(__VA_ARGS__, .throws = VM_IO_EXCEPTION)

static const VmMember file_members[] = {
    VM_INT("INSIDE_STORAGE_PATH", MIDP_SIEMENS_FILE_INSIDE_STORAGE_PATH),
    VM_INT("OUTSIDE_STORAGE_PATH", MIDP_SIEMENS_FILE_OUTSIDE_STORAGE_PATH),
    VM_TEXT("STORAGE_DRIVE", MIDP_SIEMENS_FILE_STORAGE_DRIVE),
    VM_STATIC_METHOD("checkFileName", "(" STRING ")I", check_name),
    VM_STATIC_METHOD("exists", "(" STRING ")I", exists),
    VM_STATIC_METHOD("debugWrite", "(" STRING STRING ")I", debug_write),
    STATIC_IO_METHOD("delete", "(" STRING ")I", delete_file),
    STATIC_IO_METHOD("copy", "(" STRING STRING ")I", copy),
    STATIC_IO_METHOD("rename", "(" STRING STRING ")I", rename_file),
    STATIC_IO_METHOD("spaceAvailable", "()I", space_available),
    STATIC_IO_METHOD("isDirectory", "(" STRING ")Z", is_directory),
    STATIC_IO_METHOD("list", "(" STRING ")[" STRING, list),
    STATIC_IO_METHOD("truncate", "(II)V", truncate_file),
    VM_CONSTRUCTOR("()V", vm_do_nothing),
    VM_IO_METHOD("open", "(" STRING ")I", open_file),
    VM_IO_METHOD("close", "(I)I", close_file),
    VM_IO_METHOD("length", "(I)I", length),
    VM_IO_METHOD("seek", "(II)I", seek),
    VM_IO_METHOD("read", "(I[BII)I", read_file),
    VM_IO_METHOD("write", "(I[BII)I", write_file),
    VM_END,
};

const VmDeclaration vm_siemens_sound_and_file_classes[] = {
    VM_CLASS("com/siemens/mp/game/Sound", VM_OBJECT, .members = sound_members),
    VM_CLASS("com/siemens/mp/io/File", VM_OBJECT, .members = file_members),
    VM_END,
};
