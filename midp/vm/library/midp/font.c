/* javax.microedition.lcdui.Font. */
#include "graphics/font.h"
#include "vm/library/midp/binding.h"

static MidpStatus get_font(VmCall *call)
{
    const MidpFont *font;
    MIDP_TRY(midp_font_get_font(call->phone, INT(0), INT(1), INT(2), &font));
    return vm_return_lent(call, font, LCDUI "Font");
}

GETS_LENT(get_default_font, "Font", midp_font_get_default_font(call->phone))
GETS(get_face, midp_font_get_face(SELF))
GETS(get_style, midp_font_get_style(SELF))
GETS(get_size, midp_font_get_size(SELF))
GETS(is_plain, midp_font_is_plain(SELF))
GETS(is_bold, midp_font_is_bold(SELF))
GETS(is_italic, midp_font_is_italic(SELF))
GETS(is_underlined, midp_font_is_underlined(SELF))
GETS(get_height, midp_font_get_height(SELF))
GETS(get_baseline_position, midp_font_get_baseline_position(SELF))
GETS(char_width, midp_font_char_width(SELF, (uint16_t)INT(0)))
TRIES(chars_width, midp_font_chars_width(SELF, ARRAY(0), INT(1), INT(2), RESULT))

static MidpStatus string_width(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_argument(call, 0, &text));
    call->result.int32 = midp_font_text_width(SELF, text);
    return MIDP_OK;
}

static MidpStatus substring_width(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_substring_argument(call, &text));
    call->result.int32 = midp_font_text_width(SELF, text);
    return MIDP_OK;
}

static const VmMember font_members[] = {
    VM_INT("FACE_SYSTEM", MIDP_FONT_FACE_SYSTEM),
    VM_INT("FACE_MONOSPACE", MIDP_FONT_FACE_MONOSPACE),
    VM_INT("FACE_PROPORTIONAL", MIDP_FONT_FACE_PROPORTIONAL),
    VM_INT("STYLE_PLAIN", MIDP_FONT_STYLE_PLAIN),
    VM_INT("STYLE_BOLD", MIDP_FONT_STYLE_BOLD),
    VM_INT("STYLE_ITALIC", MIDP_FONT_STYLE_ITALIC),
    VM_INT("STYLE_UNDERLINED", MIDP_FONT_STYLE_UNDERLINED),
    VM_INT("SIZE_SMALL", MIDP_FONT_SIZE_SMALL),
    VM_INT("SIZE_MEDIUM", MIDP_FONT_SIZE_MEDIUM),
    VM_INT("SIZE_LARGE", MIDP_FONT_SIZE_LARGE),
    VM_STATIC_METHOD("getFont", "(III)" FONT, get_font),
    VM_STATIC_METHOD("getDefaultFont", "()" FONT, get_default_font),
    VM_METHOD("getFace", "()I", get_face),
    VM_METHOD("getStyle", "()I", get_style),
    VM_METHOD("getSize", "()I", get_size),
    VM_METHOD("isPlain", "()Z", is_plain),
    VM_METHOD("isBold", "()Z", is_bold),
    VM_METHOD("isItalic", "()Z", is_italic),
    VM_METHOD("isUnderlined", "()Z", is_underlined),
    VM_METHOD("getHeight", "()I", get_height),
    VM_METHOD("getBaselinePosition", "()I", get_baseline_position),
    VM_METHOD("charWidth", "(C)I", char_width),
    VM_METHOD("charsWidth", "([CII)I", chars_width),
    VM_METHOD("stringWidth", "(" STRING ")I", string_width),
    VM_METHOD("substringWidth", "(" STRING "II)I", substring_width),
    VM_END,
};

const VmDeclaration vm_font_classes[] = {
    VM_FINAL_CLASS(LCDUI "Font", VM_OBJECT, .members = font_members, .size = sizeof(VmPeer)),
    VM_END,
};
