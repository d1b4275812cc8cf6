/* Siemens' API: the parts of com.siemens.mp that games use. */
#include "vm/library/io/io.h"
#include "vm/library/midp/lcdui.h"

#include <midp/siemens.h>

#define GAME "com/siemens/mp/game/"

/* ---- Light and vibration ---- */

DOES(light_on, midp_light_set_light_on(call->phone))
DOES(light_off, midp_light_set_light_off(call->phone))

static const VmMember light_members[] = {
    VM_STATIC_METHOD("setLightOn", "()V", light_on),
    VM_STATIC_METHOD("setLightOff", "()V", light_off),
    VM_END,
};

DOES(start_vibrator, midp_vibrator_start_vibrator(call->phone))
DOES(stop_vibrator, midp_vibrator_stop_vibrator(call->phone))
DOES(trigger_vibrator, midp_vibrator_trigger_vibrator(call->phone, INT(0)))

static const VmMember vibrator_members[] = {
    VM_STATIC_METHOD("startVibrator", "()V", start_vibrator),
    VM_STATIC_METHOD("stopVibrator", "()V", stop_vibrator),
    VM_STATIC_METHOD("triggerVibrator", "(I)V", trigger_vibrator),
    VM_END,
};

/* ---- Melodies. A MelodyComposer only holds the Melody that its constructor made. ---- */

typedef struct {
    VmObject object;
    VmReference melody;
} Composer;

static MidpStatus compose(VmCall *call)
{
    MidpMelody *melody;
    MIDP_TRY(midp_melody_new(call->phone, ARRAY(0), INT(1), &melody));
    MIDP_TRY(vm_return_made(call, melody, GAME "Melody"));
    ((Composer *)call->self)->melody = vm_reference(call->thread, call->result.object);
    return MIDP_OK;
}

GETS_OBJECT(get_melody, vm_load(call->thread, ((Composer *)call->self)->melody))
DOES(play, midp_melody_play(SELF))
DOES(stop, midp_melody_stop(call->phone))

/* clang-format off */
#define TONE(name, octave, semitones) VM_INT("TONE_" #name #octave, 12 * (octave) + (semitones))
#define FROM_C_TO_A(octave) \
    TONE(C, octave, 0), TONE(CIS, octave, 1), TONE(D, octave, 2), TONE(DIS, octave, 3), \
    TONE(E, octave, 4), TONE(F, octave, 5), TONE(FIS, octave, 6), TONE(G, octave, 7), \
    TONE(GIS, octave, 8), TONE(A, octave, 9)
#define OCTAVE(octave) FROM_C_TO_A(octave), TONE(AIS, octave, 10), TONE(H, octave, 11)
#define LENGTH(part, halvings) \
    VM_INT("TONELENGTH_1_" #part, halvings), \
    VM_INT("TONELENGTH_DOTTED_1_" #part, MIDP_MELODY_COMPOSER_TONELENGTH_DOTTED_1_1 + (halvings))
/* clang-format on */

static const VmMember composer_members[] = {
    OCTAVE(0),
    OCTAVE(1),
    OCTAVE(2),
    OCTAVE(3),
    FROM_C_TO_A(4),
    VM_INT("TONE_PAUSE", MIDP_MELODY_COMPOSER_TONE_PAUSE),
    VM_INT("TONE_STOP", MIDP_MELODY_COMPOSER_TONE_STOP),
    LENGTH(1, 0),
    LENGTH(2, 1),
    LENGTH(4, 2),
    LENGTH(8, 3),
    LENGTH(16, 4),
    LENGTH(32, 5),
    LENGTH(64, 6),
    VM_HIDDEN_REFERENCE(Composer, melody),
    VM_CONSTRUCTOR("([II)V", compose),
    VM_METHOD("getMelody", "()L" GAME "Melody;", get_melody),
    VM_END,
};

static const VmMember melody_members[] = {
    VM_METHOD("play", "()V", play),
    VM_STATIC_METHOD("stop", "()V", stop),
    VM_END,
};

/* ---- Images ---- */

MAKES(from_bitmap, MidpImage *, LCDUI "Image",
      midp_siemens_image_create_image_from_bitmap(call->phone, ARRAY(0), INT(1), INT(2), &made))
MAKES(from_transparent_bitmap, MidpImage *, LCDUI "Image",
      midp_siemens_image_create_transparent_image_from_bitmap(call->phone, ARRAY(0), INT(1), INT(2),
                                                              &made))
TRIES(mirror_horizontally, midp_siemens_image_mirror_image_horizontally(call->phone, CORE(0)))
TRIES(mirror_vertically, midp_siemens_image_mirror_image_vertically(call->phone, CORE(0)))

static const VmMember image_members[] = {
    VM_STATIC_METHOD("createImageFromBitmap", "([BII)" IMAGE, from_bitmap),
    VM_STATIC_METHOD("createTransparentImageFromBitmap", "([BII)" IMAGE, from_transparent_bitmap),
    VM_STATIC_METHOD("mirrorImageHorizontally", "(" IMAGE ")V", mirror_horizontally),
    VM_STATIC_METHOD("mirrorImageVertically", "(" IMAGE ")V", mirror_vertically),
    VM_END,
};

CONSTRUCTS(construct_extended, MidpExtendedImage *,
           midp_extended_image_new(call->phone, CORE(0), &made))
TRIES(get_image, vm_return_lent(call, midp_extended_image_get_image(SELF), LCDUI "Image"))
DOES(blit_to_screen, midp_extended_image_blit_to_screen(SELF, INT(0), INT(1)))

static const VmMember extended_members[] = {
    VM_CONSTRUCTOR("(" IMAGE ")V", construct_extended),
    VM_METHOD("getImage", "()" IMAGE, get_image),
    VM_METHOD("blitToScreen", "(II)V", blit_to_screen),
    VM_END,
};

/* ---- Tiles ---- */

DOES(set_visible, midp_graphic_object_set_visible(SELF, INT(0)))
GETS(get_visible, midp_graphic_object_get_visible(SELF))

static const VmMember object_members[] = {
    VM_METHOD("setVisible", "(Z)V", set_visible),
    VM_METHOD("getVisible", "()Z", get_visible),
    VM_END,
};

CONSTRUCTS(construct_background, MidpTiledBackground *,
           midp_tiled_background_new(call->phone, CORE(0), CORE(1), ARRAY(2), INT(3), INT(4),
                                     &made))
DOES(set_position, midp_tiled_background_set_position_in_map(SELF, INT(0), INT(1)))

static const VmMember background_members[] = {
    VM_CONSTRUCTOR("(" IMAGE IMAGE "[BII)V", construct_background),
    VM_METHOD("setPositionInMap", "(II)V", set_position),
    VM_END,
};

CONSTRUCTS(construct_manager, MidpGraphicObjectManager *,
           midp_graphic_object_manager_new(call->phone, &made))
TRIES(add_object, midp_graphic_object_manager_add_object(SELF, CORE(0)))
TRIES(paint, midp_graphic_object_manager_paint(SELF, CORE(0), INT(1), INT(2)))
TRIES(paint_extended, midp_graphic_object_manager_paint_extended(SELF, CORE(0), INT(1), INT(2)))

static const VmMember manager_members[] = {
    VM_CONSTRUCTOR("()V", construct_manager),
    VM_METHOD("addObject", "(L" GAME "GraphicObject;)V", add_object),
    VM_METHOD("paint", "(" IMAGE "II)V", paint),
    VM_METHOD("paint", "(L" GAME "ExtendedImage;II)V", paint_extended),
    VM_END,
};

const VmDeclaration vm_siemens_classes[] = {
    VM_CLASS(GAME "Light", VM_OBJECT, .members = light_members),
    VM_CLASS(GAME "Vibrator", VM_OBJECT, .members = vibrator_members),
    VM_CLASS(GAME "MelodyComposer", VM_OBJECT, .members = composer_members,
             .size = sizeof(Composer)),
    VM_CLASS(GAME "Melody", VM_OBJECT, .members = melody_members, .size = sizeof(VmPeer)),
    VM_CLASS("com/siemens/mp/ui/Image", VM_OBJECT, .members = image_members),
    VM_CLASS(GAME "ExtendedImage", VM_OBJECT, .members = extended_members, .size = sizeof(VmPeer)),
    VM_CLASS(GAME "GraphicObject", VM_OBJECT, .members = object_members, .size = sizeof(VmPeer)),
    VM_CLASS(GAME "TiledBackground", GAME "GraphicObject", .members = background_members),
    VM_CLASS(GAME "GraphicObjectManager", VM_OBJECT, .members = manager_members,
             .size = sizeof(VmPeer)),
    VM_END,
};

/* ---- Sound and File, which timing model 1 lacks ---- */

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
