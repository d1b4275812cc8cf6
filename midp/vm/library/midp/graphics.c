/* javax.microedition.lcdui.Graphics. */
#include "vm/library/midp/graphics.h"

#include "graphics/graphics.h"
#include "phone/state.h"

#include <string.h>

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
GETS_LENT(get_font, "Font", midp_graphics_get_font(SELF))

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
    MIDP_TRY(vm_substring_argument(call, &text));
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

const VmDeclaration vm_graphics_classes[] = {
    VM_CLASS(LCDUI "Graphics", VM_OBJECT, .members = graphics_members, .size = sizeof(VmPeer)),
    VM_END,
};
