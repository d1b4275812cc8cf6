/* Where the lines of the phone's own screens break, in scripts without spaces. */
#include "screens/user.h"

#include "screens/screens.h"

/* The text in lines as wide as that many full-width characters, with a bar after each. */
static void wrap(int32_t model, const char *string, int32_t columns, char *lines)
{
    MidpPhone *phone = rig_open((Scenario){.timing_model = model})->phone;
    const MidpFont *font = midp_font_get_default_font(phone);
    int32_t room = columns * midp_font_char_width(font, u'国');
    for (MidpText text = midp_text_from_string(string); text.length > 0;) {
        midp_text_write(midp_wrap_line(font, &text, room, true), lines);
        lines += strlen(lines);
        *lines++ = '|';
    }
    *lines = '\0';
}

static const struct {
    const char *text, *lines;
} cases[] = {
    {"一二三四五六七八九", "一二三四|五六七八|九|"},
    {"1 二三四五六", "1 二三四|五六|"},
    {"一二三四。五", "一二三|四。五|"},
    {"一二三「四」", "一二三|「四」|"},
    {"あいうきゃく", "あいう|きゃく|"},
    {"一二三Game四", "一二三|Game四|"},
    {"게임 시작하기", "게임 |시작하기|"},
    {"。。。。。", "。。。。|。|"},
};

TEST_EACH(chinese_and_japanese_break_between_characters, cases)
{
    char lines[128];
    wrap(0, cases[_i].text, 4, lines);
    ck_assert_str_eq(lines, cases[_i].lines);
}

TEST(model_1_breaks_at_spaces_first)
{
    char lines[128];
    wrap(1, "1 二三四五六", 4, lines);
    ck_assert_str_eq(lines, "1 |二三四五|六|");
}

TEST_EACH(a_form_shows_chinese_and_composes_vietnamese, test_devices)
{
    Rig *rig = open_rig(test_devices[_i]);
    MidpStringItem *item;
    ASSERT_OK(midp_string_item_new(rig->phone, NULL, "开始游戏 Vie\u0323\u0302t", &item));
    show_item(rig, item);
    ASSERT_SEES(rig, "开始游戏");
    ASSERT_HIDDEN(rig, "退出游戏");
    ASSERT_SEES(rig, "Việt");
}

/* The screens of this phone have lines of 7 pixels, which a Chinese character fills. */
TEST(lines_of_chinese_do_not_touch)
{
    Rig *rig = open_rig("nokia-3410");
    MidpStringItem *item;
    ASSERT_OK(midp_string_item_new(rig->phone, NULL, "开始\n退出", &item));
    show_item(rig, item);
    ck_assert_int_eq(look_for(rig, "退出").y - look_for(rig, "开始").y, 8);
}
