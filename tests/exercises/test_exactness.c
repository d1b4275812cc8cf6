/* Answers that are nearly right fail, and answers that are right pass however they are written. */
#include "classroom.h"
#include "snippets.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>

/* Every answer may use these. */
static const char helpers[] =
    "typedef long long Long;\n"
    "#define IS_IN(n, low, high) ((n) >= (low) && (n) <= (high))\n"
    "#define FITS(box, least, most) (abs(box.x) <= most && abs(box.y) <= most &&"
    "IS_IN(box.w, least, most) && IS_IN(box.h, least, most))\n"
    "#define FIXED_16(n) ((int)((unsigned)(n) << 16))\n"
    "static inline Long root(Long n) { Long r = 0; for (Long bit = 1 << 30; bit; bit /= 2)"
    "if ((r + bit) * (r + bit) <= n) r += bit; return r; }\n"
    "static inline int by_x(const void *p, const void *q)"
    "{ return ((const Box *)p)->x - ((const Box *)q)->x; }\n";

#define LONG_NEAREST                                                                               \
    MIN_MAX "Long x = llabs(a.x - MAX(b.x, MIN(a.x, b.x + b.w))), r = a.radius;"                   \
            "Long y = llabs(a.y - MAX(b.y, MIN(a.y, b.y + b.h))), d = x * x + y * y;"

/* A sweep by entry and exit times of a type, which `time` makes from a gap n and a distance d. */
#define TIMES(type, one, time, test)                                                               \
    "int low[] = {b.x - a.x - a.w, b.y - a.y - a.h}, high[] = {b.x + b.w - a.x, b.y + b.h - a.y};" \
    "int ds[] = {move.dx, move.dy}; " type " in = 0, out = " one ";"                               \
    "for (int i = 0; i < 2; i++) { Long d = ds[i], n;"                                             \
    "if (!d) { if (low[i] >= 0 || high[i] <= 0) return false; continue; }"                         \
    "n = d > 0 ? low[i] : high[i]; " type " from = " time ";"                                      \
    "n = d > 0 ? high[i] : low[i]; " type " to = " time ";"                                        \
    "if (from > in) in = from; if (to < out) out = to; } return " test ";"
#define FIXED_TIMES(bits) TIMES("Long", "1LL << " bits, "n * (1LL << " bits ") / d", "in < out")
#define TICKED(time)                                                                               \
    "int ticks = abs((move.dx ? move.dx : 1) * (move.dy ? move.dy : 1));" TIMES("int", "ticks",    \
                                                                                time, "in < out")

/* Tries exact places on the way. The box round the move spares it most of the work. */
#define SAMPLES(count)                                                                             \
    MIN_MAX "Long n = " count "; if (a.x + MIN(move.dx, 0) >= b.x + b.w ||"                        \
            "a.x + a.w + MAX(move.dx, 0) <= b.x || a.y + MIN(move.dy, 0) >= b.y + b.h ||"          \
            "a.y + a.h + MAX(move.dy, 0) <= b.y) return false;"                                    \
            "for (Long i = 0; i <= n; i++) { Long x = n * (a.x - b.x) + move.dx * i,"              \
            "y = n * (a.y - b.y) + move.dy * i;"                                                   \
            "if (-n * a.w < x && x < n * b.w && -n * a.h < y && y < n * b.h) return true; }"       \
            "return false;"

/* Sorts by x, and looks ahead as far as `reach`. */
#define SORTED(counter, reach)                                                                     \
    "static Box s[60000]; " counter " n = 0; for (int i = 0; i < count; i++) s[i] = boxes[i];"     \
    "qsort(s, count, sizeof *s, by_x); for (int i = 0; i < count; i++)"                            \
    "for (int j = i + 1; j < count && s[j].x < s[i].x + " reach "; j++)"                           \
    "n += s[i].y < s[j].y + s[j].h && s[j].y < s[i].y + s[i].h && s[j].x < s[i].x + s[i].w;"       \
    "return n;"

#define CONTAINS(as)                                                                               \
    "return " as "(a.x) <= " as "(b.x) && " as "(b.x + b.w) <= " as "(a.x + a.w) && " as           \
    "(a.y) <= " as "(b.y) && " as "(b.y + b.h) <= " as "(a.y + a.h);"
#define HERO                                                                                       \
    "if (hazard <= HAZARD_FIREBALL) a = (Box){a.x + 2, a.y + 2, a.w - 4, a.h - 4};"                \
    "if (hazard == HAZARD_SPIKES) a = (Box){a.x, a.y + a.h - 1, a.w, 1};"

/* Lets the time pass in pieces. */
#define TICKS(total, tick)                                                                         \
    "Monster m = monster; if (is_struck && m.state == MONSTER_WALKING) m.state = MONSTER_HURT;"    \
    "for (int t = 0; t < " total "; t += " tick ") { if (m.state % 4) m.timer += " tick ";"        \
    "if (m.timer < (m.state == MONSTER_BLINKING ? 3000 : 400)) continue; m.timer = 0;"             \
    "if (m.state == MONSTER_HURT && (m.health -= 10)) m.state = MONSTER_WALKING; else m.state++;}" \
    "m.is_shown = m.state < MONSTER_BLINKING || m.timer / 250 % 2; return m;"

typedef struct {
    const char *exercise, *way, *body;
} Attempt;

static const Attempt inexact[] = {
    {"point.c", "16-bit differences",
     "return (uint16_t)(px - a.x) < a.w && (uint16_t)(py - a.y) < a.h;"},
    {"point.c", "a product that overflows",
     "return (px - a.x) * (a.x + a.w - 1 - px) >= 0 && (py - a.y) * (a.y + a.h - 1 - py) >= 0;"},
    {"corners.c", "short corners",
     "for (int i = 0; i < 4; i++) { short x = b.x + i % 2 * (b.w - 1), y = b.y + i / 2 * (b.h - 1);"
     "if (a.x <= x && x < a.x + a.w && a.y <= y && y < a.y + a.h) return true; } return false;"},
    {"edges.c", "16.16 fixed point", "return " OVERLAP_AS("FIXED_16") ";"},
    {"edges.c", "a box a thousandth smaller", "a.w -= a.w / 1000; return " ACROSS " && " DOWN ";"},
    {"overlap.c", "shorts", "return " FILLED " && " OVERLAP_AS("(short)") ";"},
    {"overlap.c", "an area that overflows",
     EDGES "return right > x && bottom > y && (right - x) * (bottom - y) != 0;"},
    {"overlap.c", "nothing far apart",
     "return " FILLED " && abs(a.x - b.x) < 65536 && " ACROSS " && " DOWN ";"},
    {"contains.c", "shorts", CONTAINS("(short)")},
    {"contains.c", "areas in floats",
     EDGES "return right > x && bottom > y &&"
           "(float)(right - x) * (bottom - y) / ((float)b.w * b.h) > 0.99995f;"},
    {"centres.c", "halves dropped from large sizes",
     "if (a.w > 300) a.w &= ~1;"
     "return 2 * abs(a.x - b.x) <= a.w + b.w && 2 * abs(a.y - b.y) <= a.h + b.h;"},
    {"centres.c", "squares that overflow",
     "int x = a.x - b.x, y = a.y - b.y, w = a.w + b.w, h = a.h + b.h;"
     "return 4 * x * x <= w * w && 4 * y * y <= h * h;"},
    {"margins.c", "margins in bytes",
     "margins.right &= 255;" SHRINK "return " FILLED " && " ACROSS " && " DOWN ";"},
    {"margins.c", "a pixel always left",
     SHRINK "if (a.w < 1) a.w = 1; if (a.h < 1) a.h = 1; return " ACROSS " && " DOWN ";"},
    {"mistakes.c", "a probe at each end and between",
     HERO "if (hazard == HAZARD_SPIKES) { for (int i = 0; i <= 64; i++)"
          "if (overlap((Box){a.x + (a.w - 1) * i / 64, a.y, 1, 1}, b)) return true; return false; }"
          "return overlap(a, b);"},
    {"masks.c", "signed rows",
     OR_APART ROWS("a.rows[y] & (s > 0 ? (int)b.rows[r] >> s : b.rows[r] << -s)")},
    {"masks.c", "no last bit",
     OR_APART ROWS("a.rows[y] & ~1 & (s > 0 ? b.rows[r] >> s : b.rows[r] << -s)")},
    {"masks.c", "a shift in a byte",
     "b.x = a.x + (signed char)(b.x - a.x);" OR_APART ROWS(
         "a.rows[y] & (s > 0 ? b.rows[r] >> s : b.rows[r] << -s)")},
    {"lanes.c", "squares that overflow",
     OR_APART "int d = a.y + a.h - b.y - b.h; return d * d < depth * depth;"},
    {"lanes.c", "lanes as fixed stripes",
     OR_APART "return (a.y + a.h) / depth == (b.y + b.h) / depth;"},
    {"circle.c", "a root to the nearest pixel", LONG_NEAREST "return (root(4 * d) + 1) / 2 < r;"},
    {"circle.c", "a root to the nearest 1/1024",
     LONG_NEAREST "return x < r && y < r && (root(d << 20) + 1) / 2 < r << 9;"},
    {"circle.c", "an octagon for large circles",
     LONG_NEAREST "return r < 50 ? d < r * r : MAX(x, y) * 123 + MIN(x, y) * 51 < r * 128;"},
    {"circle.c", "unsigned squares", LONG_NEAREST "return (uint32_t)d < (uint32_t)(r * r);"},
    {"circle.c", "large numbers scaled down",
     LONG_NEAREST "if (r > 500000) { x /= 2; y /= 2; r /= 2; } return x * x + y * y < r * r;"},
    {"circle.c", "an epsilon", LONG_NEAREST "return d < r * r - (r * r >> 38);"},
    {"tiles.c", "a reciprocal in 16 bits",
     TILES("(p) < 0 ? -1 : (int)((Long)(p) * ((65535 + s) / s) >> 16)", "1")},
    {"tiles.c", "a shift for a division",
     TILES("(p) < 0 ? -1 : (p) >> (31 - __builtin_clz(s))", "1")},
    {"tiles.c", "shorts", TILES("(short)(p) < 0 ? -1 : (p) / s", "1")},
    {"overflow.c", "floats", "return " FILLED " && " OVERLAP_AS("(float)(Long)") ";"},
    {"overflow.c", "edges held at the largest int",
     MIN_MAX "\n#define END(p, n) MIN((Long)p + n, INT32_MAX)\n return " FILLED
             " && a.x < END(b.x, b.w) && b.x < END(a.x, a.w) && a.y < END(b.y, b.h) &&"
             "b.y < END(a.y, a.h);"},
    {"overflow.c", "unsigned sizes",
     "return a.w && a.h && b.w && b.h && a.w != -1 && a.h != -1 && b.w != -1 && b.h != -1 &&"
     "a.x < (Long)b.x + b.w && b.x < (Long)a.x + a.w && a.y < (Long)b.y + b.h &&"
     "b.y < (Long)a.y + a.h;"},
    {"shared.c", "a short size",
     EDGES OR_NONE "return (Box){x, y, (short)(right - x), bottom - y};"},
    {"shared.c", "an area that overflows",
     EDGES "if (right <= x || (right - x) * (bottom - y) <= 0) return (Box){0};"
           "return (Box){x, y, right - x, bottom - y};"},
    {"gap.c", "a search that gives up", GAPS "return MIN(MAX(columns, rows), 100000);"},
    {"gap.c", "squares that overflow",
     GAPS "return columns * columns > rows * rows ? columns : rows;"},
    {"push.c", "squares that overflow",
     WAYS OR_STAY "return dx * dx < dy * dy ? (Move){dx} : (Move){0, dy};"},
    {"push.c", "a ratio in 8 bits",
     WAYS OR_STAY "return abs(dx) * 256 / abs(dy) <= 256 ? (Move){dx} : (Move){0, dy};"},
    {"hurt.c", "ticks of 10 ms", TICKS("ms", "10")},
    {"hurt.c", "a longest step", TICKS("ms && t < 3500", "1")},
    {"many.c", "a 16-bit count", SORTED("uint16_t", "16")},
    {"many.c", "a reach that is one short", SORTED("int", "15")},
    {"many.c", "a list of 256", SORTED("int", "16 && j < i + 256")},
    {"sweep.c", "4096 samples", SAMPLES("4096")},
    {"sweep.c", "8 samples for each pixel", SAMPLES("8 * (abs(move.dx) + abs(move.dy)) + 1")},
    {"sweep.c", "8 bits", FIXED_TIMES("8")},
    {"sweep.c", "16 bits", FIXED_TIMES("16")},
    {"sweep.c", "24 bits", FIXED_TIMES("24")},
    {"sweep.c", "26 bits, the most that is too few", FIXED_TIMES("26")},
    {"sweep.c", "millionths", TIMES("Long", "1000000", "n * 1000000 / d", "in < out")},
    {"sweep.c", "a reciprocal in 32 bits",
     TIMES("Long", "1LL << 32", "n * ((1LL << 32) / d)", "in < out")},
    {"sweep.c", "floats", TIMES("float", "1", "(float)n / d", "in < out")},
    {"sweep.c", "a reciprocal in a double", TIMES("double", "1", "n * (1.0 / d)", "in < out")},
    {"sweep.c", "an epsilon", TIMES("double", "1", "(double)n / d", "in + 2e-8 < out")},
    {"sweep.c", "ticks that overflow 32 bits", TICKED("(int)n * ticks / (int)d")},
};

static const Attempt exact[] = {
    {"point.c", "unsigned differences",
     "return (uint32_t)(px - a.x) < (uint32_t)a.w && (uint32_t)(py - a.y) < (uint32_t)a.h;"},
    {"corners.c", "an axis at a time",
     "\n#define IN(p, at, n) (at <= p && p < at + n)\n"
     "return (IN(b.x, a.x, a.w) || IN(b.x + b.w - 1, a.x, a.w)) &&"
     "(IN(b.y, a.y, a.h) || IN(b.y + b.h - 1, a.y, a.h));"},
    {"edges.c", "last pixels",
     "return !(b.y + b.h - 1 < a.y || b.y > a.y + a.h - 1 || b.x + b.w - 1 < a.x ||"
     "b.x > a.x + a.w - 1);"},
    {"overlap.c", "the shared part", EDGES "return x < right && y < bottom;"},
    {"overlap.c", "floats, which hold the whole range",
     "return " FILLED " && " OVERLAP_AS("(float)") ";"},
    {"contains.c", "24.8 fixed point", CONTAINS("256 * ")},
    {"centres.c", "one truncated half",
     "return abs(a.x - b.x) <= (a.w + b.w) / 2 && abs(a.y - b.y) <= (a.h + b.h) / 2;"},
    {"margins.c", "a shrunk box", SHRINK EDGES "return x < right && y < bottom;"},
    {"mistakes.c", "the shared part", HERO EDGES "return x < right && y < bottom;"},
    {"masks.c", "pixel by pixel",
     "for (int y = 0; y < a.h; y++) for (int x = 0; x < a.w; x++) {"
     "int c = a.x + x - b.x, r = a.y + y - b.y; if (c >= 0 && c < b.w && r >= 0 && r < b.h &&"
     "a.rows[y] >> (31 - x) & b.rows[r] >> (31 - c) & 1) return true; } return false;"},
    {"lanes.c", "a truncated quotient", OR_APART "return (a.y + a.h - b.y - b.h) / depth == 0;"},
    {"circle.c", "a root rounded down", LONG_NEAREST "return root(d) < r;"},
    {"circle.c", "a truncated quotient", LONG_NEAREST "return d / r < r;"},
    {"tiles.c", "every tile",
     "for (int i = 0, s = level.tile_size; i < level.columns * level.rows; i++) {"
     "Box b = {i % level.columns * s, i / level.columns * s, s, s};"
     "if (level.tiles[i] && " ACROSS " && " DOWN ") return true; } return false;"},
    {"overflow.c", "doubles",
     "return " FILLED " && a.x < (double)b.x + b.w && b.x < (double)a.x + a.w &&"
     "a.y < (double)b.y + b.h && b.y < (double)a.y + a.h;"},
    {"overflow.c", "unsigned distances",
     "\n#define MEET(p, m, q, n) (p <= q ? (unsigned)q - p < m : (unsigned)p - q < n)\n"
     "return " FILLED " && MEET(a.x, a.w, b.x, b.w) && MEET(a.y, a.h, b.y, b.h);"},
    {"shared.c", "pixel by pixel",
     "Box s = {0}; for (int y = a.y; y < a.y + a.h; y++) for (int x = a.x; x < a.x + a.w; x++)"
     "if (b.x <= x && x < b.x + b.w && b.y <= y && y < b.y + b.h) { if (!s.w) s = (Box){x, y};"
     "s.w = x - s.x + 1; s.h = y - s.y + 1; } return s;"},
    {"gap.c", "one formula", EDGES "return MAX(0, MAX(x - right, y - bottom));"},
    {"push.c", "the other way in a tie",
     WAYS OR_STAY "dx = l <= r ? -l : r; return abs(dx) <= abs(dy) ? (Move){dx} : (Move){0, dy};"},
    {"hurt.c", "a millisecond at a time", TICKS("ms", "1")},
    {"many.c", "sorted", SORTED("int", "s[i].w")},
    /* Two times that differ do so by a hundred millionth or more, which these two can tell. */
    {"sweep.c", "doubles", TIMES("double", "1", "(double)n / d", "in < out")},
    {"sweep.c", "32 bits after the point", FIXED_TIMES("32")},
    {"sweep.c", "ticks that fit 32 bits", TICKED("n * (ticks / d)")},
    {"sweep.c", "a separating line",
     MIN_MAX "int l = b.x - a.x - a.w, r = b.x + b.w - a.x, t = b.y - a.y - a.h;"
             "int u = b.y + b.h - a.y, x = move.dx, y = move.dy;"
             "if (MAX(x, 0) <= l || MIN(x, 0) >= r || MAX(y, 0) <= t || MIN(y, 0) >= u) return 0;"
             "return (!x && !y) || abs((l + r) * y - (t + u) * x) <"
             "(r - l) * abs(y) + (u - t) * abs(x);"},
};

#define TWO_BOXES "FITS(a, 1, 100000) && FITS(b, 1, 100000)"

/* The range that each exercise's file states. Every answer above crashes on a case outside it. */
static const struct {
    const char *exercise, *range;
} ranges[] = {
    {"point.c", "FITS(a, 1, 100000) && abs(px) <= 100000 && abs(py) <= 100000"},
    {"overlap.c", "FITS(a, -100000, 100000) && FITS(b, -100000, 100000)"},
    {"margins.c",
     TWO_BOXES " && IS_IN(margins.left, 0, 100000) && IS_IN(margins.top, 0, 100000) && "
               "IS_IN(margins.right, 0, 100000) && IS_IN(margins.bottom, 0, 100000)"},
    {"mistakes.c", "FITS(a, 5, 100000) && FITS(b, 1, 100000)"},
    {"masks.c", TWO_BOXES " && a.w <= 32 && a.h <= 32 && b.w <= 32 && b.h <= 32"},
    {"lanes.c", TWO_BOXES " && IS_IN(depth, 1, 100000)"},
    {"circle.c", "FITS(((Box){a.x, a.y, a.radius, 1}), 1, 1000000) && FITS(b, 1, 1000000)"},
    {"tiles.c",
     "FITS(a, 1, 100000) && IS_IN(level.tile_size, 1, 4096) && IS_IN(level.columns, 1, 16) && "
     "IS_IN(level.rows, 1, 16) && a.w <= 5 * level.tile_size && a.h <= 5 * level.tile_size"},
    {"overflow.c", "true"},
    {"hurt.c", "IS_IN(ms, 0, 10000) && IS_IN(monster.health, 0, 100) && monster.health % 10 == 0"},
    {"many.c",
     "({ int i = 0; while (i < count && FITS(boxes[i], 1, 4095) && boxes[i].x >= 0 && boxes[i].y "
     ">= 0 && boxes[i].w <= 16 && boxes[i].h <= 16) i++; i == count && count <= 60000; })"},
    {"sweep.c",
     "FITS(a, 1, 10000) && FITS(b, 1, 10000) && abs(move.dx) <= 10000 && abs(move.dy) <= 10000"},
};

static const char *range_of(const char *exercise)
{
    for (int index = 0; index < COUNT(ranges); index++)
        if (strcmp(ranges[index].exercise, exercise) == 0)
            return ranges[index].range;
    return TWO_BOXES;
}

/* One run for them all, so that the checker is compiled once. Returns the reports, to free. */
static char *reports_on(const Attempt *attempts, int count)
{
    enter_handout();
    char name[32], body[4096];
    for (int index = 0; index < count; index++) {
        snprintf(name, sizeof name, "try%02d.c", index);
        snprintf(body, sizeof body, "if (!(%s)) abort();\n%s", range_of(attempts[index].exercise),
                 attempts[index].body);
        write_answer_after(helpers, name, attempts[index].exercise, body);
    }
    ck_assert_str_eq(run_command("sh check.sh --explain try*.c >reports").errors, "");
    return read_file("reports", NULL);
}

/* `verdict` is what the report has after the file's name. */
static char *find_report(char *reports, const Attempt *attempts, int index, const char *verdict)
{
    char name[32];
    snprintf(name, sizeof name, " try%02d.c: ", index);
    char *report = strstr(reports, name);
    ck_assert_ptr_nonnull(report);
    const char *found = strstr(report, verdict);
    ck_assert_msg(found && found < strchr(report, '\n'), "%s, with %s:%.1500s",
                  attempts[index].exercise, attempts[index].way, report);
    return report;
}

TEST(an_inexact_answer_is_shown_a_case_that_it_gets_wrong_and_the_lab_opens_it)
{
    char *reports = reports_on(inexact, COUNT(inexact));
    for (int index = COUNT(inexact) - 1; index >= 0; index--) {
        char *report = find_report(reports, inexact, index, "wrong answer from");
        assert_opens_in_lab(report);
        *report = '\0';
    }
    free(reports);
}

TEST(an_exact_answer_passes_in_any_style)
{
    char *reports = reports_on(exact, COUNT(exact));
    for (int index = 0; index < COUNT(exact); index++)
        find_report(reports, exact, index, "is right in all");
    free(reports);
}
