#!/usr/bin/env python3
"""usage: world_font.py midp/graphics/glyphs

Writes the world font: the .bin files that midp/graphics/world_font.c reads. docs/devices.md names
the sources, and docs/building.md the packages that this needs. The build does not run it: the
results are kept.
"""
import gzip
import struct
import subprocess
import sys
import tarfile
import tempfile
import unicodedata
import zlib
from pathlib import Path

# The advance, and the rows from the top. Bit 0 is the leftmost pixel.
Glyph = tuple[int, list[int]]
Font = dict[int, Glyph]

X11_FONTS = Path("/usr/share/fonts/X11/misc")
MISAKI = Path("/usr/share/fonts/truetype/misaki/misaki_gothic.ttf")

# ---- Reading fonts ----


def parse_bdf(bdf: bytes, ascent: int, height: int) -> Font:
    """Cuts each glyph to `height` rows, of which `ascent` are above the baseline."""
    font: Font = {}
    lines = iter(bdf.decode("latin-1").split("\n"))
    for line in lines:
        key, *values = line.split() or [""]
        if key == "ENCODING":
            code = int(values[0])
        elif key == "DWIDTH":
            advance = int(values[0])
        elif key == "BBX":
            _, row_count, left, bottom = map(int, values)
        elif key == "BITMAP":
            rows = [0] * height
            for y in range(ascent - bottom - row_count, ascent - bottom):
                digits = next(lines).strip() or "0"
                bits = int(f"{int(digits, 16):0{4 * len(digits)}b}"[::-1], 2)
                if 0 <= y < height:
                    rows[y] = (bits << max(left, 0)) & 0xFFFF
            font[code] = (advance, rows)
    return font


def read_x11(name: str, ascent: int, height: int) -> Font:
    with tempfile.NamedTemporaryFile() as pcf:
        Path(pcf.name).write_bytes(gzip.decompress((X11_FONTS / f"{name}.pcf.gz").read_bytes()))
        return parse_bdf(subprocess.check_output(["pcf2bdf", pcf.name]), ascent, height)


def read_outlines(data: bytes, size: int, ascent: int, height: int) -> Font:
    """For outlines that trace square pixels, so that the font's own size gives them back."""
    with tempfile.NamedTemporaryFile() as outlines:
        Path(outlines.name).write_bytes(data)
        # otf2bdf's exit status is not 0 even when it succeeds.
        command = ["otf2bdf", "-n", "-r", "72", "-p", str(size), outlines.name]
        font = parse_bdf(subprocess.run(command, stdout=subprocess.PIPE).stdout, ascent, height)
    return font or sys.exit("otf2bdf could not read a font")


def npm_file(package: str, path: str) -> bytes:
    with tempfile.TemporaryDirectory() as folder:
        subprocess.check_output(["npm", "pack", "--silent", package], cwd=folder)
        with tarfile.open(next(Path(folder).iterdir())) as archive:
            file = archive.extractfile(f"package/{path}")
            return file.read() if file else sys.exit(f"{package}: {path} is not a file")


def read_fusion(size: int, ascent: int) -> Font:
    name = f"fusion-pixel-{size}px-monospaced-sc"
    woff = npm_file(f"@fontsource/{name}@5.3.0", f"files/{name}-latin-400-normal.woff")
    return read_outlines(woff, size, ascent, size - 1)


def read_misaki() -> Font:
    """At twice its size, because at its own otf2bdf takes embedded bitmaps and misplaces them."""
    return {code: (advance // 2, transpose(transpose(rows[::2], 16)[::2], 7))
            for code, (advance, rows) in read_outlines(MISAKI.read_bytes(), 16, 12, 14).items()}


# ---- Shrinking, for the characters that a size lacks ----


def count_bits(bits: int) -> int:
    return bin(bits).count("1")


def merging_cost(lines: list[int], index: int) -> int:
    """Closing a gap, or losing a dot, is far worse than joining two lines that differ."""
    above, first, second, below = ([0] + lines + [0])[index:index + 4]
    closed = (above & ~first & second) | (first & ~second & below)
    return 4 * count_bits(closed) + count_bits(first ^ second)


def merge_lines(lines: list[int], count: int) -> list[int]:
    """Merges neighbours until `count` lines are left, and spreads the merges out."""
    lines, weights = list(lines), [1] * len(lines)
    while len(lines) > count:
        index = min(range(len(lines) - 1),
                    key=lambda i: merging_cost(lines, i) + 4 * (weights[i] + weights[i + 1]))
        lines[index:index + 2] = [lines[index] | lines[index + 1]]
        weights[index:index + 2] = [weights[index] + weights[index + 1]]
    return lines


def transpose(lines: list[int], count: int) -> list[int]:
    return [sum((line >> x & 1) << y for y, line in enumerate(lines)) for x in range(count)]


def shrink(glyph: Glyph, advance: int, height: int) -> Glyph:
    """The last column is left empty, as the gap."""
    rows = merge_lines(glyph[1], height)
    columns = transpose(rows, max(glyph[0] - 1, max(rows).bit_length()))
    return advance, transpose(merge_lines(columns, advance - 1), height)


# ---- Full-width characters ----

HANGUL = range(0xAC00, 0xD7A4)


def characters_of(encoding: str) -> set[int]:
    return {code for code in range(0x10000) if chr(code).encode(encoding, "ignore")}


def full_width_characters() -> set[int]:
    """What the era's East Asian encodings have, and the symbols that games draw."""
    codes = set(HANGUL).union(*map(characters_of, ["gb2312", "big5", "cp932", "euc_kr"]))
    codes |= {code for code in characters_of("gbk") if code < 0x3400 or code >= 0xFE30}
    for first, last in [(0x2190, 0x21FF), (0x2580, 0x266F), (0x2701, 0x27BE), (0x2B05, 0x2B07),
                        (0x2B50, 0x2B50), (0x3000, 0x30FF), (0xFF01, 0xFF9F), (0xFFE0, 0xFFEE)]:
        codes |= set(range(first, last + 1))
    codes = {code for code in codes if code >= 0x2100} | {0x2015, 0x2016, 0x2025, 0x203B}
    return {code for code in codes if unicodedata.category(chr(code)) not in ("Cn", "Co", "Mn")}


def fill_in(native: Font, larger: Font, size: int) -> Font:
    """The characters of `larger`, from the native font where it has them. `size` has the gap."""
    font = {}
    for code, glyph in larger.items():
        own = native.get(code)
        if own and own[0] > 0 and (any(own[1]) or not any(glyph[1])):
            font[code] = (own[0], [row & (1 << own[0]) - 1 for row in own[1]])
        else:
            is_half_width = 0xFF61 <= code <= 0xFF9F
            font[code] = shrink(glyph, size // 2 if is_half_width else size, size - 1)
    return font


def full_width_fonts() -> dict[int, Font]:
    unifont = read_x11("unifont", 14, 16)
    galmuri = parse_bdf(npm_file("galmuri@2.40.3", "dist/GalmuriMono7.bdf"), 7, 7)
    smallest = read_misaki()
    smallest.update({code: galmuri[code] for code in [*range(0x3131, 0x3164), *HANGUL]})

    fonts = {16: {code: unifont[code] for code in full_width_characters()}}
    fonts[11] = fill_in(read_fusion(12, 9), fonts[16], 12)
    # Unifont's stars, suits and shapes are half-width, and would be tiny beside its other glyphs.
    for code, (advance, rows) in fonts[11].items():
        if fonts[16][code][0] < advance and not 0x2500 <= code < 0x25A0:
            fonts[16][code] = (16, [0, 0] + [row << 2 for row in rows] + [0, 0, 0])
    fonts[9] = fill_in(read_fusion(10, 8), fonts[11], 10)
    fonts[7] = fill_in(smallest, fonts[9], 8)
    return fonts


# ---- Vietnamese, which the smaller fonts lack ----

GRAVE, ACUTE, CIRCUMFLEX, TILDE, BREVE, HOOK, HORN, DOT = \
    list("\u0300\u0301\u0302\u0303\u0306\u0309\u031B\u0323")

# A pair stands side by side where there is no room to stack it.
ACCENTS = {
    GRAVE: ".#... ..#..", ACUTE: "...#. ..#..", HOOK: ".##.. ..#..", TILDE: ".#.#. #.#..",
    CIRCUMFLEX: "..#.. .#.#.", BREVE: ".#.#. ..#..",
    CIRCUMFLEX + GRAVE: "#..#. .##.#", CIRCUMFLEX + ACUTE: ".#..# #.##.",
    CIRCUMFLEX + HOOK: ".#.## #.#.#", CIRCUMFLEX + TILDE: ".#### #.#..",
    BREVE + GRAVE: "#.#.# .#.#.", BREVE + ACUTE: "#.#.# .#.##",
    BREVE + HOOK: "#.### .#..#", BREVE + TILDE: "##### .##..",
}


def accent_rows(marks: str, room: int) -> list[int]:
    if len(marks) == 2 and room >= 4:
        return accent_rows(marks[1], 2) + accent_rows(marks[0], 2)
    pictures = ACCENTS[marks].split() if marks else []
    return [int(row[::-1].replace(".", "0").replace("#", "1"), 2) for row in pictures]


def add_horn(rows: list[int], top: int, advance: int) -> None:
    right = min(max(rows[top:top + 2]).bit_length(), advance - 1)
    rows[top] |= 3 << right - 1
    rows[max(top - 1, 0)] |= 1 << right


def compose(font: Font, code: int, ascent: int) -> Glyph:
    letter, *marks = list(unicodedata.normalize("NFD", chr(code)))
    above = "".join(mark for mark in marks if mark not in (HORN, DOT))
    advance, rows = font[ord("ı" if letter == "i" and above else letter)]
    top = next(y for y, row in enumerate(rows) if row)
    if above and top < 2:
        rows, top = [0, 0] + merge_lines(rows[top:ascent], ascent - 2) + rows[ascent:], 2
    rows, accent = list(rows), accent_rows(above, top)
    start = max(top - len(accent) - 1, 0)
    rows[start:start + len(accent)] = [row << (advance > 6) for row in accent]
    if HORN in marks:
        add_horn(rows, top, advance)
    if DOT in marks:
        # Beside the tail of a y, and otherwise under the middle.
        rows[-1] |= 1 << (advance - 1 if rows[-1] else (advance - 1) // 2)
    return advance, rows


VIETNAMESE = [0x1A0, 0x1A1, 0x1AF, 0x1B0, *range(0x1EA0, 0x1EFA)]

# ---- The rest of each Latin font ----

# The name of the file, the X11 font, and its ascent and height.
LATIN_FONTS = [("5x7", "5x7", 6, 7), ("6x9", "6x9", 7, 9), ("6x10", "6x10", 8, 10),
               ("6x12", "6x12", 10, 12), ("6x13", "6x13", 11, 13), ("7x14", "7x14", 12, 14),
               ("9x15", "9x15", 12, 15), ("9x18", "9x18", 14, 18), ("10x20", "10x20", 16, 20),
               ("12x24", "b24", 22, 24)]

# Latin, modifiers, combining marks, Greek and Cyrillic; punctuation; currencies.
NARROW_CHARACTERS = [*range(0x180, 0x220), 0x259, *range(0x2B9, 0x2DE), *range(0x300, 0x330),
                     *range(0x374, 0x3CF), *range(0x460, 0x4FA), *range(0x1E80, 0x1E86),
                     *range(0x2010, 0x2028), *range(0x2030, 0x2045), *range(0x2070, 0x208F),
                     *range(0x20A0, 0x20B0)]


def borrow(glyph: Glyph, own_ascent: int, advance: int, ascent: int, height: int) -> Glyph:
    """Fits another font's glyph into this font's cell, on the same baseline."""
    above = merge_lines([0] * (ascent - own_ascent) + glyph[1][:own_ascent], ascent)
    below = merge_lines(glyph[1][own_ascent:] + [0] * (height - ascent), height - ascent)
    return shrink((glyph[0], above + below), advance, height)


def narrow_font(source: str, ascent: int, height: int, fullest: Font) -> Font:
    font = read_x11(source, ascent, height)
    advance = font[ord("M")][0]
    chosen = {code: font.get(code) or compose(font, code, ascent) for code in VIETNAMESE}
    for code in set(NARROW_CHARACTERS) - set(chosen):
        if code in font and font[code][0] == advance:
            chosen[code] = font[code]
        elif code in fullest:
            chosen[code] = borrow(fullest[code], 11, advance, ascent, height)
    return chosen


# ---- Writing ----


def compress_page(font: Font, page: int, height: int) -> bytes:
    glyphs = [font.get(code, (0, [0] * height)) for code in range(page * 256, page * 256 + 256)]
    words = [word for advance, rows in glyphs for word in [advance, *rows]]
    return zlib.compress(struct.pack(f"<{len(words)}H", *words), 9) if any(words) else b""


def write(path: Path, font: Font, height: int) -> None:
    pages = [compress_page(font, page, height) for page in range(256)]
    offsets = [257 * 4 + sum(map(len, pages[:page])) for page in range(257)]
    path.write_bytes(struct.pack("<257I", *offsets) + b"".join(pages))


def main(folder: Path) -> None:
    fullest = read_x11("6x13", 11, 13)
    for name, source, ascent, height in LATIN_FONTS:
        write(folder / f"{name}.bin", narrow_font(source, ascent, height, fullest), height)
    for height, font in full_width_fonts().items():
        write(folder / f"cjk{height}.bin", font, height)


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
