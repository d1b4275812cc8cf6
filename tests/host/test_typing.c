/* The `type` line of key scripts. */
#include "host/midlets.h"
#include "host/script/script.h"

static MidpScript read_script(void)
{
    MidpScript script;
    ck_assert(midp_script_read("test", "k.keys", &script));
    return script;
}

static const struct {
    const char *line;
    size_t count;
    uint16_t units[6];
} typings[] = {
    {"7 type \"\"", 0, {0}},
    {"7 TYPE \"a #b\"# \"c\"", 4, {'a', ' ', '#', 'b'}},
    {"7 type \"\\\"\\\\\\n\\b\\\\\" # one \" more", 5, {'"', '\\', '\n', '\b', '\\'}},
    {"7 type \"Я\xC2\xA0\xF0\x9F\x98\x80\"", 4, {0x42F, 0xA0, 0xD83D, 0xDE00}},
    {"7 type \"\\u0000\\uD83D\\ude001\\ud800\"", 5, {0, 0xD83D, 0xDE00, '1', 0xD800}},
};

TEST_EACH(typed_text_is_one_input_for_each_unit, typings)
{
    enter_scratch_folder();
    write_text("k.keys", typings[_i].line);
    MidpScript script = read_script();
    ck_assert_uint_eq(script.count, typings[_i].count);
    for (size_t index = 0; index < script.count; index++) {
        ck_assert_int_eq(script.inputs[index].kind, MIDP_INPUT_TEXT);
        ck_assert_int_eq(script.inputs[index].time, 7);
        ck_assert_uint_eq(script.inputs[index].character, typings[_i].units[index]);
    }
    midp_script_free(&script);
}

TEST(every_unit_survives_a_recording)
{
    enter_scratch_folder();
    FILE *file = fopen("k.keys", "w");
    ck_assert_ptr_nonnull(file);
    for (int unit = 0; unit <= UINT16_MAX; unit++)
        midp_script_write_input(file,
                                &(MidpInput){.kind = MIDP_INPUT_TEXT, .character = (uint16_t)unit});
    fclose(file);
    MidpScript script = read_script();
    size_t same = 0;
    while (same < script.count && script.inputs[same].character == same)
        same++;
    ck_assert_uint_eq(same, UINT16_MAX + 1);
    midp_script_free(&script);
}
