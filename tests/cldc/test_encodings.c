/* Encodings through the C API. tests/java/same/CodePages.java compares them with Java's. */
#include "support/rig.h"

#include <locale.h>

static MidpPhone *open_phone(int32_t model)
{
    return rig_open((Scenario){.timing_model = model})->phone;
}

static MidpStatus decode(MidpPhone *phone, const char *bytes, const char *name, const char **text)
{
    int32_t length = (int32_t)strlen(bytes);
    return midp_string_new_from_encoded(phone, (const int8_t *)bytes, length, 0, length, name,
                                        text);
}

static void assert_encodes(MidpPhone *phone, const char *text, const char *name, const char *bytes)
{
    char written[32] = "";
    int32_t count;
    ASSERT_OK(midp_string_get_bytes_encoded(phone, text, name, (int8_t *)written,
                                            sizeof written - 1, &count));
    ck_assert_str_eq(written, bytes);
}

static const struct {
    const char *name, *bytes, *text;
} samples[] = {
    {"GB2312", "\xC9\xBD!", "山!"},
    {"EUC_CN", "\xC9\xBD", "山"},
    {"gbk", "\xE9\x5F", "開"},
    {"GB18030", "\x95\x32\x82\x36", "𠀀"},
    {"Big5", "\xA4\x73", "山"},
    {"Shift_JIS", "\x82\xA0\\~\xB1\x95\\", "あ\\~ｱ表"},
    {"MS932", "\x87\x40", "①"},
    {"EUC-JP", "\xA4\xA2\x8E\xB1", "あｱ"},
    {"KS_C_5601-1987", "\xB0\xA1", "가"},
    {"ISO8859_7", "\xE1", "α"},
    {"windows-1258", "\xEA\xEC", "ê\u0301"},
    {"KOI8_R", "\xF6", "Ж"},
    {"UnicodeLittle", "\xFF\xFE\x16\x04", "Ж"},
};

TEST_EACH(text_goes_both_ways, samples)
{
    MidpPhone *phone = open_phone(0);
    const char *text;
    ASSERT_OK(decode(phone, samples[_i].bytes, samples[_i].name, &text));
    ck_assert_str_eq(text, samples[_i].text);
    assert_encodes(phone, text, samples[_i].name, samples[_i].bytes);
}

TEST_EACH(model_1_refuses_them, samples)
{
    MidpPhone *phone = open_phone(1);
    const char *text;
    ASSERT_THROWS(decode(phone, "", samples[_i].name, &text), UNSUPPORTED_ENCODING);
    ck_assert_str_eq(midp_status_message(phone), samples[_i].name);
}

TEST(model_1_keeps_its_own_names_and_gains_no_alias)
{
    MidpPhone *phone = open_phone(1);
    const char *text;
    ASSERT_OK(decode(phone, "\xC6\x98\x88", "Cp1251", &text));
    ck_assert_str_eq(text, "Ж\uFFFD€");
    assert_encodes(phone, "€Ж\uFFFD", "windows-1252", "\x80??");
    ASSERT_THROWS(decode(phone, "", "win1251", &text), UNSUPPORTED_ENCODING);
    ASSERT_THROWS(decode(phone, "", "UnicodeBig", &text), UNSUPPORTED_ENCODING);
}

static const char *const not_names[] = {"", "-", "GBK//TRANSLIT", "gbk cp936", "gb", "WCHAR_T"};

TEST_EACH(only_listed_names_reach_iconv, not_names)
{
    const char *text;
    ASSERT_THROWS(decode(open_phone(0), "", not_names[_i], &text), UNSUPPORTED_ENCODING);
}

static const char *const locales[] = {"C", "C.UTF-8"};

TEST_EACH(what_an_encoding_lacks_is_a_question_mark_in_any_locale, locales)
{
    setlocale(LC_ALL, locales[_i]);
    assert_encodes(open_phone(0), "é“😀山", "KOI8-R", "????");
    assert_encodes(open_phone(0), "ế", "windows-1258", "?");
    setlocale(LC_ALL, "C");
}
