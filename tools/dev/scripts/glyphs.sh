#!/bin/sh
# usage: glyphs.sh NAME >midp/graphics/glyphs/NAME.inc
# Cuts the Latin and Cyrillic letters out of an X11 misc-fixed font, such as 6x10. For 12x24 the
# font is efont's b24. Needs Debian's xfonts-base, xfonts-efont-unicode and pcf2bdf. The build does
# not run this: the results are kept.
set -eu

font=$(mktemp)
trap 'rm -f "$font"' EXIT

if [ "$1" = 12x24 ]; then
    source=b24
    echo '/* From the font b24, (c) 2000-2004 /efont/ The Electronic Font Open Laboratory.'
    echo ' * Its licence is in tools/dev/package/copyright. Made by tools/dev/scripts/glyphs.sh.'
else
    source=$1
    echo "/* From the X11 misc-fixed font $1, extended to Unicode by Markus Kuhn and others."
    echo ' * "Public domain font. Share and enjoy." Made by tools/dev/scripts/glyphs.sh.'
fi
echo ' * A line is a character, then its rows from the top; bit 0 is the leftmost pixel. */'

gzip -dc "${FONT_FOLDER:-/usr/share/fonts/X11/misc}/$source.pcf.gz" >"$font"
pcf2bdf "$font" | awk '
function mirrored(hex,    digit, value, bit, result) {
    for (digit = 0; digit < length(hex); digit++) {
        value = index("0123456789ABCDEF", substr(hex, digit + 1, 1)) - 1
        for (bit = 0; bit < 4; bit++)
            if (int(value / 2 ^ (3 - bit)) % 2) result += 2 ^ (4 * digit + bit)
    }
    return result
}
# The fonts draw a full stop as a small cross, which a phone would not. This makes it a square.
function square_dots(code,    count, row, y) {
    count = split(rows[code], row, ",") - 1
    for (y = 2; y < count; y++)
        if (row[y - 1] > 0 && row[y] == 3.5 * row[y - 1] && row[y + 1] == row[y - 1]) {
            row[y] = 1.5 * row[y - 1]
            row[code == 46 || y > count / 2 ? y - 1 : y + 1] = row[y]
            row[code == 46 || y > count / 2 ? y + 1 : y - 1] = 0
        }
    rows[code] = ""
    for (y = 1; y <= count; y++) rows[code] = rows[code] sprintf(" %d,", row[y])
}
function emit(first, last,    code) {
    for (code = first; code <= last; code++)
        if (code in rows) printf "0x%04X,%s\n", code, rows[code]
        else if (code in plain) printf "0x%04X,%s\n", code, rows[plain[code]]
}
/^ENCODING/ { code = $2 }
/^ENDCHAR/ { reading = 0 }
reading { rows[code] = rows[code] sprintf(" %d,", mirrored(toupper($1))) }
/^BITMAP/ { reading = 1 }
END {
    # The smallest fonts have no room for a grave accent on these Cyrillic letters.
    plain[1024] = 1045; plain[1037] = 1048; plain[1104] = 1077; plain[1117] = 1080
    if (!(0 in rows)) # b24 has no box of its own
        for (y = 0; y < 24; y++)
            rows[0] = rows[0] (y < 5 || y > 21 ? " 0," : y == 5 || y == 21 ? " 2046," : " 1026,")
    square_dots(46); square_dots(58); square_dots(59)
    emit(0, 0)                                            # the box for all that is missing
    emit(32, 126); emit(160, 383)                         # Latin-1, Latin Extended-A
    emit(1024, 1119); emit(1168, 1169)                    # Cyrillic
    emit(8211, 8212); emit(8216, 8222); emit(8226, 8226)  # dashes, quotes, bullet
    emit(8230, 8230); emit(8364, 8364); emit(8470, 8470)  # ellipsis, euro, numero
    emit(8482, 8482); emit(8592, 8595)                    # trade mark, arrows
}'
