/* Character's methods for C. tests/java/same/Characters.java holds their tables to the host's. */
#include "support/rig.h"

static const struct {
    uint16_t character, lower, upper;
    int32_t hexadecimal;
} characters[] = {
    {'7', '7', '7', 7},  {'b', 'b', 'B', 11},    {'F', 'f', 'F', 15},
    {'g', 'g', 'G', -1}, {0xC9, 0xE9, 0xC9, -1}, {0xD7, 0xD7, 0xD7, -1},
};

TEST_EACH(a_character_is_classed_and_converted, characters)
{
    uint16_t character = characters[_i].character;
    ck_assert_int_eq(midp_character_to_lower_case(character), characters[_i].lower);
    ck_assert_int_eq(midp_character_to_upper_case(character), characters[_i].upper);
    ck_assert(midp_character_is_lower_case(character) == (character != characters[_i].upper));
    ck_assert(midp_character_is_upper_case(character) == (character != characters[_i].lower));
    ck_assert(midp_character_is_digit(character) == (character == '7'));
    ck_assert_int_eq(midp_character_digit(character, 16), characters[_i].hexadecimal);
}

TEST(a_character_becomes_a_string_in_utf8)
{
    Rig *rig = rig_open((Scenario){0});
    ck_assert_str_eq(midp_string_value_of_char(rig->phone, 0xE9), "\xC3\xA9");
    ck_assert_str_eq(midp_string_value_of_char(rig->phone, 0), "\xC0\x80");
}
