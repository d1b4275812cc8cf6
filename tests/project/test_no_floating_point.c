/* CLDC 1.0 has no float or double, and neither have the phone and the games. Compilers move and
 * mask integers with instructions that are named after floats (movaps, xorps, fmov), so the scan
 * looks for what computes with them: arithmetic, comparison and conversion. */
#include "project/objects.h"
#include "support/process.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const char float_instructions[] =
    /* x86-64: SSE and AVX */
    "v?(add|sub|addsub|hadd|hsub|mul|div|dp|sqrt|rsqrt[0-9]*|rcp[0-9]*|min|max|round|rndscale|"
    "scalef|getexp|getmant|range|reduce|u?comi|cmp[a-z_]*)[sp][sdh]|v?cvt.*|"
    /* the x87, x86-64's fused operations, and aarch64 */
    "v?f[a-z0-9]{2,}|[su]cvtf|bf(cvt|dot|mlal|mmla).*";

/* A move, and the control words that a switch of threads saves. */
static const char harmless_instructions[] = "fmov|f(ld|n?st)(cw|env)";

static const char float_functions[] =
    /* a compiler's own routines, for types that the processor lacks */
    "__(add|sub|mul|div|neg|powi|cmp|unord|eq|ne|ge|gt|le|lt)[hsdxt][fc][23]|"
    "__(extend|trunc)[bhsdxt]f[bhsdxt]f2|__fix(uns)?[hsdxt]f[sdt]i|__float(un)?[sdt]i[hsdxt]f|"
    "__aeabi_(c?[df][a-z0-9]+|u?[il]2[df])|"
    /* the C library */
    "(a?(sin|cos|tan)h?|sincos|atan2|exp(2|10|m1)?|i?log(2|10|1p|b)?|pow|sqrt|cbrt|hypot|erfc?|"
    "[lt]gamma|ceil|floor|trunc|l{0,2}round|l{0,2}rint|nearbyint|fmod|remainder|remquo|fabs|fdim|"
    "fma|fmax|fmin|frexp|ldexp|modf|scalbl?n|copysign|next(after|toward))[fl]?|"
    "strto(f|d|ld)|atof|difftime|[de]rand48";

/* An instruction's line is an address, a colon, and the mnemonic. */
static bool read_mnemonic(const char *line, char mnemonic[32])
{
    const char *address = line + strspn(line, " ");
    size_t digits = strspn(address, "0123456789abcdef");
    return digits > 0 && address[digits] == ':' &&
           sscanf(address + digits + 1, " %31[a-z0-9_]", mnemonic) == 1;
}

static void scan_listing(FILE *listing, Findings *findings)
{
    regex_t floating = whole_name_pattern(float_instructions);
    regex_t harmless = whole_name_pattern(harmless_instructions);
    char object[256] = "", function[128] = "", mnemonic[32], place[400];
    int instructions = 0;
    for (char line[1024]; fgets(line, sizeof line, listing);) {
        if (read_object_name(line, object))
            continue;
        if (!read_mnemonic(line, mnemonic)) {
            sscanf(line, "%*[0-9a-f] <%127[^>]", function);
            continue;
        }
        instructions++;
        if (matches(&floating, mnemonic) && !matches(&harmless, mnemonic)) {
            snprintf(place, sizeof place, "%s, %s", object, function);
            add_finding(findings, place, mnemonic);
        }
    }
    regfree(&floating);
    regfree(&harmless);
    ck_assert_msg(instructions > 0, "the listing has no instructions");
}

static Findings floating_point_in(const char *objects)
{
    Findings findings = {0};
    FILE *listing = start_objdump("-d --no-show-raw-insn", objects);
    scan_listing(listing, &findings);
    finish_objdump(listing);

    regex_t floating = whole_name_pattern(float_functions);
    Symbols symbols = read_symbols(objects);
    for (int i = 0; i < symbols.count; i++)
        if (is_undefined(&symbols.items[i]) && matches(&floating, symbols.items[i].name))
            add_finding(&findings, symbols.items[i].object, symbols.items[i].name);
    free_symbols(&symbols);
    regfree(&floating);
    return findings;
}

static const char *const folders[] = {"midp", "game"};

TEST_EACH(the_phone_and_the_games_compute_with_integers_only, folders)
{
    char *objects = objects_of(folders[_i]);
    Findings findings = floating_point_in(objects);
    free(objects);
    ck_assert_msg(!findings.text[0], "floating point:%s", findings.text);
}

static const char *const planted_floats[] = {
    "float f(float a, float b) { return a + b; }",
    "double f(double a, double b) { return a / b; }",
    "long double f(long double a, long double b) { return a * b; }",
    "int f(double a, double b) { return a < b; }",
    "double f(int a) { return a; }",
    "int f(float a) { return (int)a; }",
    "double f(float a) { return a; }",
    "int f(int speed) { return speed * 0.7; }",
    "typedef float V __attribute__((vector_size(16))); V f(V a, V b) { return a * b; }",
    "double sin(double); double f(double a) { return sin(a); }",
    "double atof(const char *); double f(const char *text) { return atof(text); }",
    "float __addsf3(float, float); float f(float a) { return __addsf3(a, a); }",
};

TEST_EACH(planted_floating_point_is_caught, planted_floats)
{
    plant(planted_floats[_i]);
    ck_assert_msg(strstr(floating_point_in("planted.o").text, "planted.o"), "missed: %s",
                  planted_floats[_i]);
}

TEST(integers_in_vector_registers_are_not_floating_point)
{
    plant("typedef int V __attribute__((vector_size(16)));\n"
          "void fadd(V *to, V *from) { V mask = *from >> 31; *to = (*from & mask) | (*to & ~mask);"
          "    to[1] = (V){0}; to[2] = from[1] + from[2] * from[3]; }");
    Findings findings = floating_point_in("planted.o");
    ck_assert_str_eq(findings.text, "");
}

/* Whichever processor runs the tests, this covers the other one too. */
static const struct {
    const char *instruction;
    bool is_floating;
} listed[] = {
    {"mulsd  %xmm1,%xmm0", true},
    {"vfmadd231ps %ymm2,%ymm1,%ymm0", true},
    {"cvttsd2si %xmm0,%eax", true},
    {"ucomiss %xmm1,%xmm0", true},
    {"cmpltps %xmm1,%xmm0", true},
    {"fildl  -0x4(%rsp)", true},
    {"movaps %xmm0,(%rdi)", false},
    {"andnps %xmm1,%xmm0", false},
    {"shufps $0x88,%xmm1,%xmm0", false},
    {"pminsd %xmm1,%xmm0", false},
    {"fnstcw (%rsp)", false},
    {"fadd\ts0, s0, s1", true},
    {"fmul.4s\tv0, v0, v1", true},
    {"fcmp\td0, d1", true},
    {"scvtf\td0, w0", true},
    {"fcvtzs\tw0, s0", true},
    {"fmov\tx0, d0", false},
    {"bsl\tv0.16b, v1.16b, v2.16b", false},
    {"ldrsh\tw0, [x0]", false},
};

TEST_EACH(instructions_of_both_processors_are_told_apart, listed)
{
    char text[128];
    snprintf(text, sizeof text, "0000000000000000 <f>:\n   fa:\t%s\n", listed[_i].instruction);
    FILE *listing = fmemopen(text, strlen(text), "r");
    ck_assert_ptr_nonnull(listing);
    Findings findings = {0};
    scan_listing(listing, &findings);
    fclose(listing);
    ck_assert_msg((findings.text[0] != '\0') == listed[_i].is_floating, "%s", text);
}
