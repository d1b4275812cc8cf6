/* javax.microedition.lcdui.Graphics, Image and Font. */
#include "phone/phone.h"
#include "vm/library/midp/lcdui.h"

#include <midp/image.h>
#include <stdio.h>
#include <string.h>

/* ---- Graphics ---- */

#define FOUR_INTS INT(0), INT(1), INT(2), INT(3)
#define SIX_INTS FOUR_INTS, INT(4), INT(5)

const char *vm_graphics_class_name(const MidpPhone *phone)
{
    bool is_nokia = phone->device.maker && strcmp(phone->device.maker, "Nokia") == 0;
    return is_nokia && phone->model->paints_with_direct_graphics ? NOKIA_GRAPHICS
                                                                 : LCDUI "Graphics";
}

DOES(translate, midp_graphics_translate(SELF, INT(0), INT(1)))
GETS(get_translate_x, midp_graphics_get_translate_x(SELF))
GETS(get_translate_y, midp_graphics_get_translate_y(SELF))
DOES(set_clip, midp_graphics_set_clip(SELF, FOUR_INTS))
DOES(clip_rect, midp_graphics_clip_rect(SELF, FOUR_INTS))
GETS(get_clip_x, midp_graphics_get_clip_x(SELF))
GETS(get_clip_y, midp_graphics_get_clip_y(SELF))
GETS(get_clip_width, midp_graphics_get_clip_width(SELF))
GETS(get_clip_height, midp_graphics_get_clip_height(SELF))
DOES(set_color, midp_graphics_set_color(SELF, INT(0)))
TRIES(set_color_rgb, midp_graphics_set_color_rgb(SELF, INT(0), INT(1), INT(2)))
TRIES(set_gray_scale, midp_graphics_set_gray_scale(SELF, INT(0)))
GETS(get_color, midp_graphics_get_color(SELF))
GETS(get_red_component, midp_graphics_get_red_component(SELF))
GETS(get_green_component, midp_graphics_get_green_component(SELF))
GETS(get_blue_component, midp_graphics_get_blue_component(SELF))
GETS(get_gray_scale, midp_graphics_get_gray_scale(SELF))
TRIES(set_stroke_style, midp_graphics_set_stroke_style(SELF, INT(0)))
GETS(get_stroke_style, midp_graphics_get_stroke_style(SELF))
DOES(set_font, midp_graphics_set_font(SELF, CORE(0)))
TRIES(get_font, vm_return_lent(call, midp_graphics_get_font(SELF), LCDUI "Font"))
DOES(draw_line, midp_graphics_draw_line(SELF, FOUR_INTS))
DOES(draw_rect, midp_graphics_draw_rect(SELF, FOUR_INTS))
DOES(fill_rect, midp_graphics_fill_rect(SELF, FOUR_INTS))
DOES(draw_round_rect, midp_graphics_draw_round_rect(SELF, SIX_INTS))
DOES(fill_round_rect, midp_graphics_fill_round_rect(SELF, SIX_INTS))
DOES(draw_arc, midp_graphics_draw_arc(SELF, SIX_INTS))
DOES(fill_arc, midp_graphics_fill_arc(SELF, SIX_INTS))
TRIES(draw_image, midp_graphics_draw_image(SELF, CORE(0), INT(1), INT(2), INT(3)))
TRIES(draw_char, midp_graphics_draw_char(SELF, (uint16_t)INT(0), INT(1), INT(2), INT(3)))
TRIES(draw_chars, midp_graphics_draw_chars(SELF, ARRAY(0), INT(1), INT(2), INT(3), INT(4), INT(5)))

static MidpStatus draw_string(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_argument(call, 0, &text));
    return midp_graphics_draw_text(SELF, text, INT(1), INT(2), INT(3));
}

static MidpStatus draw_substring(VmCall *call)
{
    MidpText text;
    MIDP_TRY(vm_text_argument(call, 0, &text));
    MIDP_TRY(vm_narrow_text(call, &text));
    return midp_graphics_draw_text(SELF, text, INT(3), INT(4), INT(5));
}

static const VmMember graphics_members[] = {
    VM_INT("HCENTER", MIDP_GRAPHICS_HCENTER),
    VM_INT("VCENTER", MIDP_GRAPHICS_VCENTER),
    VM_INT("LEFT", MIDP_GRAPHICS_LEFT),
    VM_INT("RIGHT", MIDP_GRAPHICS_RIGHT),
    VM_INT("TOP", MIDP_GRAPHICS_TOP),
    VM_INT("BOTTOM", MIDP_GRAPHICS_BOTTOM),
    VM_INT("BASELINE", MIDP_GRAPHICS_BASELINE),
    VM_INT("SOLID", MIDP_GRAPHICS_SOLID),
    VM_INT("DOTTED", MIDP_GRAPHICS_DOTTED),
    VM_METHOD("translate", "(II)V", translate),
    VM_METHOD("getTranslateX", "()I", get_translate_x),
    VM_METHOD("getTranslateY", "()I", get_translate_y),
    VM_METHOD("setClip", "(IIII)V", set_clip),
    VM_METHOD("clipRect", "(IIII)V", clip_rect),
    VM_METHOD("getClipX", "()I", get_clip_x),
    VM_METHOD("getClipY", "()I", get_clip_y),
    VM_METHOD("getClipWidth", "()I", get_clip_width),
    VM_METHOD("getClipHeight", "()I", get_clip_height),
    VM_METHOD("setColor", "(I)V", set_color),
    VM_METHOD("setColor", "(III)V", set_color_rgb),
    VM_METHOD("setGrayScale", "(I)V", set_gray_scale),
    VM_METHOD("getColor", "()I", get_color),
    VM_METHOD("getRedComponent", "()I", get_red_component),
    VM_METHOD("getGreenComponent", "()I", get_green_component),
    VM_METHOD("getBlueComponent", "()I", get_blue_component),
    VM_METHOD("getGrayScale", "()I", get_gray_scale),
    VM_METHOD("setStrokeStyle", "(I)V", set_stroke_style),
    VM_METHOD("getStrokeStyle", "()I", get_stroke_style),
    VM_METHOD("setFont", "(" FONT ")V", set_font),
    VM_METHOD("getFont", "()" FONT, get_font),
    VM_METHOD("drawLine", "(IIII)V", draw_line),
    VM_METHOD("drawRect", "(IIII)V", draw_rect),
    VM_METHOD("fillRect", "(IIII)V", fill_rect),
    VM_METHOD("drawRoundRect", "(IIIIII)V", draw_round_rect),
    VM_METHOD("fillRoundRect", "(IIIIII)V", fill_round_rect),
    VM_METHOD("drawArc", "(IIIIII)V", draw_arc),
    VM_METHOD("fillArc", "(IIIIII)V", fill_arc),
    VM_METHOD("drawImage", "(" IMAGE "III)V", draw_image),
    VM_METHOD("drawChar", "(CIII)V", draw_char),
    VM_METHOD("drawChars", "([CIIIII)V", draw_chars),
    VM_METHOD("drawString", "(" STRING "III)V", draw_string),
    VM_METHOD("drawSubstring", "(" STRING "IIIII)V", draw_substring),
    VM_END,
};

/* ---- Image. Its pixels count towards the heap, as part of its peer. ---- */

static MidpStatus create_image(VmCall *call)
{
    Vm *vm = call->thread->vm;
    MidpImage *image;
    UTF8(name, 0);
    if (name && !midp_resource_resolve(vm->phone, NULL, name))
        snprintf(vm->missing_resource, sizeof vm->missing_resource, "%s", name);
    MIDP_TRY(vm_check_resource_named(call->thread, name));
    MIDP_TRY(midp_image_create_image(call->phone, name, &image));
    return vm_return_made(call, image, LCDUI "Image");
}

MAKES(create_from_bytes, MidpImage *, LCDUI "Image",
      midp_image_create_image_from_bytes(call->phone, ARRAY(0), INT(1), INT(2), &made))
MAKES(create_from_image, MidpImage *, LCDUI "Image",
      midp_image_create_image_from_image(call->phone, CORE(0), &made))
MAKES(create_with_size, MidpImage *, LCDUI "Image",
      midp_image_create_image_with_size(call->phone, INT(0), INT(1), &made))
MAKES(get_graphics, MidpGraphics *, vm_graphics_class_name(call->phone),
      midp_image_get_graphics(SELF, &made))
GETS(get_width, midp_image_get_width(SELF))
GETS(get_height, midp_image_get_height(SELF))
GETS(is_mutable, midp_image_is_mutable(SELF))

static const VmMember image_members[] = {
    VM_STATIC_METHOD("createImage", "(" STRING ")" IMAGE, create_image, .throws = VM_IO_EXCEPTION),
    VM_STATIC_METHOD("createImage", "([BII)" IMAGE, create_from_bytes),
    VM_STATIC_METHOD("createImage", "(" IMAGE ")" IMAGE, create_from_image),
    VM_STATIC_METHOD("createImage", "(II)" IMAGE, create_with_size),
    VM_METHOD("getGraphics", "()" GRAPHICS, get_graphics),
    VM_METHOD("getWidth", "()I", get_width),
    VM_METHOD("getHeight", "()I", get_height),
    VM_METHOD("isMutable", "()Z", is_mutable),
    VM_END,
};

/* ---- Font ---- */

static MidpStatus find_font(VmCall *call)
{
    const MidpFont *font;
    MIDP_TRY(midp_font_get_font(call->phone, INT(0), INT(1), INT(2), &font));
    return vm_return_lent(call, font, LCDUI "Font");
}

TRIES(get_default_font, vm_return_lent(call, midp_font_get_default_font(call->phone), LCDUI "Font"))
GETS(get_face, midp_font_get_face(SELF))
GETS(get_style, midp_font_get_style(SELF))
GETS(get_size, midp_font_get_size(SELF))
GETS(is_plain, midp_font_is_plain(SELF))
GETS(is_bold, midp_font_is_bold(SELF))
GETS(is_italic, midp_font_is_italic(SELF))
GETS(is_underlined, midp_font_is_underlined(SELF))
GETS(get_font_height, midp_font_get_height(SELF))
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
    MIDP_TRY(vm_text_argument(call, 0, &text));
    MIDP_TRY(vm_narrow_text(call, &text));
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
    VM_STATIC_METHOD("getFont", "(III)" FONT, find_font),
    VM_STATIC_METHOD("getDefaultFont", "()" FONT, get_default_font),
    VM_METHOD("getFace", "()I", get_face),
    VM_METHOD("getStyle", "()I", get_style),
    VM_METHOD("getSize", "()I", get_size),
    VM_METHOD("isPlain", "()Z", is_plain),
    VM_METHOD("isBold", "()Z", is_bold),
    VM_METHOD("isItalic", "()Z", is_italic),
    VM_METHOD("isUnderlined", "()Z", is_underlined),
    VM_METHOD("getHeight", "()I", get_font_height),
    VM_METHOD("getBaselinePosition", "()I", get_baseline_position),
    VM_METHOD("charWidth", "(C)I", char_width),
    VM_METHOD("charsWidth", "([CII)I", chars_width),
    VM_METHOD("stringWidth", "(" STRING ")I", string_width),
    VM_METHOD("substringWidth", "(" STRING "II)I", substring_width),
    VM_END,
};

const VmDeclaration vm_graphics_classes[] = {
    VM_CLASS(LCDUI "Graphics", VM_OBJECT, .members = graphics_members, .size = sizeof(VmPeer)),
    VM_CLASS(LCDUI "Image", VM_OBJECT, .members = image_members, .size = sizeof(VmPeer)),
    VM_FINAL_CLASS(LCDUI "Font", VM_OBJECT, .members = font_members, .size = sizeof(VmPeer)),
    VM_END,
};
