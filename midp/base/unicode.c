#include "base/unicode.h"

#include <stddef.h>

/* ---- Case ---- */

/* Every `step`th unit from `first` to `last` is a capital, whose small letter lies `distance` on.
 */
typedef struct {
    uint16_t first, last, step;
    int16_t distance;
} Capitals;

static const Capitals capitals[] = {
    /* Latin-1 */
    {'A', 'Z', 1, 32},
    {0xC0, 0xD6, 1, 32},
    {0xD8, 0xDE, 1, 32},
    /* Latin Extended-A */
    {0x100, 0x12E, 2, 1},
    {0x132, 0x136, 2, 1},
    {0x139, 0x147, 2, 1},
    {0x14A, 0x176, 2, 1},
    {0x178, 0x178, 1, 0xFF - 0x178},
    {0x179, 0x17D, 2, 1},
    /* Greek */
    {0x386, 0x386, 1, 38},
    {0x388, 0x38A, 1, 37},
    {0x38C, 0x38C, 1, 64},
    {0x38E, 0x38F, 1, 63},
    {0x391, 0x3A1, 1, 32},
    {0x3A3, 0x3AB, 1, 32},
    /* Cyrillic */
    {0x400, 0x40F, 1, 80},
    {0x410, 0x42F, 1, 32},
    {0x460, 0x480, 2, 1},
    {0x48A, 0x4BE, 2, 1},
    {0x4C0, 0x4C0, 1, 15},
    {0x4C1, 0x4CD, 2, 1},
    {0x4D0, 0x4FE, 2, 1},
};

/* Small letters that no capital lowers to, each with its upper case. */
static const struct {
    uint16_t small, capital;
} unpaired_letters[] = {
    {0xB5, 0x39C}, {0xDF, 0xDF},   {0x131, 'I'},   {0x138, 0x138}, {0x149, 0x149},
    {0x17F, 'S'},  {0x390, 0x390}, {0x3B0, 0x3B0}, {0x3C2, 0x3A3},
};

enum {
    CAPITALS_COUNT = sizeof capitals / sizeof *capitals,
    UNPAIRED_COUNT = sizeof unpaired_letters / sizeof *unpaired_letters,
    DOTTED_CAPITAL_I = 0x130,
};

static bool has(const Capitals *range, int32_t unit)
{
    return unit >= range->first && unit <= range->last && (unit - range->first) % range->step == 0;
}

uint16_t midp_to_lower_case(uint16_t unit)
{
    for (size_t index = 0; index < CAPITALS_COUNT && capitals[index].first <= unit; index++)
        if (has(&capitals[index], unit))
            return (uint16_t)(unit + capitals[index].distance);
    return unit == DOTTED_CAPITAL_I ? 'i' : unit;
}

/* 0 unless the unit is a small letter. */
static uint16_t capital_of(uint16_t unit)
{
    if (unit < 'a')
        return 0;
    for (size_t index = 0; index < CAPITALS_COUNT; index++)
        if (has(&capitals[index], unit - capitals[index].distance))
            return (uint16_t)(unit - capitals[index].distance);
    for (size_t index = 0; index < UNPAIRED_COUNT; index++)
        if (unpaired_letters[index].small == unit)
            return unpaired_letters[index].capital;
    return 0;
}

uint16_t midp_to_upper_case(uint16_t unit)
{
    uint16_t capital = capital_of(unit);
    return capital ? capital : unit;
}

bool midp_is_lower_case(uint16_t unit)
{
    return capital_of(unit) != 0;
}

bool midp_is_upper_case(uint16_t unit)
{
    return midp_to_lower_case(unit) != unit;
}

/* ---- Combining marks ---- */

enum { TONE_COUNT = 6, CIRCUMFLEX = 0x302, BREVE = 0x306, HORN = 0x31B };

/* Each vowel with no tone, and then with each of `tones`. */
static const uint16_t vowels[][TONE_COUNT + 1] = {
    u"aàáãảạ", u"âầấẫẩậ", u"ăằắẵẳặ", u"eèéẽẻẹ", u"êềếễểệ", u"iìíĩỉị", u"oòóõỏọ", u"ôồốỗổộ",
    u"ơờớỡởợ", u"uùúũủụ", u"ưừứữửự", u"yỳýỹỷỵ", u"AÀÁÃẢẠ", u"ÂẦẤẪẨẬ", u"ĂẰẮẴẲẶ", u"EÈÉẼẺẸ",
    u"ÊỀẾỄỂỆ", u"IÌÍĨỈỊ", u"OÒÓÕỎỌ", u"ÔỒỐỖỔỘ", u"ƠỜỚỠỞỢ", u"UÙÚŨỦỤ", u"ƯỪỨỮỬỰ", u"YỲÝỸỶỴ",
};
static const uint16_t tones[TONE_COUNT] = {0, 0x300, 0x301, 0x303, 0x309, 0x323};

/* The marks that make another vowel, whose row lies `distance` on. */
static const struct {
    char small_letter;
    uint16_t mark, distance;
} vowel_marks[] = {{'a', CIRCUMFLEX, 1}, {'a', BREVE, 2}, {'e', CIRCUMFLEX, 1},
                   {'o', CIRCUMFLEX, 1}, {'o', HORN, 2},  {'u', HORN, 1}};

static uint16_t add_mark(size_t row, size_t tone, uint16_t mark)
{
    for (size_t index = 1; index < TONE_COUNT; index++)
        if (tone == 0 && tones[index] == mark)
            return vowels[row][index];
    for (size_t index = 0; index < sizeof vowel_marks / sizeof *vowel_marks; index++)
        if (vowel_marks[index].mark == mark &&
            vowel_marks[index].small_letter == midp_to_lower_case(vowels[row][0]))
            return vowels[row + vowel_marks[index].distance][tone];
    return 0;
}

uint16_t midp_compose(uint16_t letter, uint16_t mark)
{
    for (size_t row = 0; row < sizeof vowels / sizeof *vowels; row++)
        for (size_t tone = 0; tone < TONE_COUNT; tone++)
            if (vowels[row][tone] == letter)
                return add_mark(row, tone, mark);
    return 0;
}

/* ---- UTF-8 ---- */

int midp_utf8_continuations(uint8_t lead)
{
    if (lead >= 0xF8)
        return 0;
    return (lead >= 0xC0) + (lead >= 0xE0) + (lead >= 0xF0);
}

static int continuations_for(uint32_t character)
{
    return (character == 0 || character >= 0x80) + (character >= 0x800) +
           (character >= MIDP_FIRST_SUPPLEMENTARY);
}

bool midp_utf8_is_valid(uint32_t character, int continuations)
{
    return character <= MIDP_LAST_CHARACTER && continuations == continuations_for(character);
}

int midp_utf8_write(uint32_t character, uint8_t *bytes)
{
    int count = continuations_for(character);
    bytes[0] = (uint8_t)((count ? 0xFF80U >> count : 0) | character >> 6 * count);
    for (int index = 1; index <= count; index++)
        bytes[index] = (uint8_t)(0x80 | (character >> 6 * (count - index) & 0x3F));
    return count + 1;
}
