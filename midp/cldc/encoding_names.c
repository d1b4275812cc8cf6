/* The encodings that the phone knows, under Java's names and IANA's. */
#include "base/failure.h"
#include "base/unicode.h"
#include "cldc/encoding.h"
#include "phone/state.h"

#include <stdlib.h>
#include <string.h>

enum { NAME_SIZE = 32 };

/* Names are in lower case, without '-' and '_', and each is followed by a space. */
typedef struct {
    const char *names;
    MidpCodePage code_page;
} Row;

static const Row rows[] = {
    [MIDP_ENCODING_ISO_8859_1] = {.names =
                                      "iso88591 88591 latin1 isolatin1 iso88591:1987 l1 isoir100 "
                                      "cp819 ibm819 csisolatin1 "},
    [MIDP_ENCODING_US_ASCII] = {.names =
                                    "usascii ascii us iso646us 646 ansix3.41968 cp367 csascii "},
    [MIDP_ENCODING_UTF_8] = {.names = "utf8 unicode11utf8 "},
    [MIDP_ENCODING_UTF_16] = {.names = "utf16 unicode unicodebig "},
    [MIDP_ENCODING_UTF_16LE_MARKED] = {.names = "unicodelittle xutf16lebom "},
    [MIDP_ENCODING_UTF_16BE] = {.names = "utf16be unicodebigunmarked xutf16be iso10646ucs2 ucs2 "},
    [MIDP_ENCODING_UTF_16LE] = {.names = "utf16le unicodelittleunmarked xutf16le "},

    [MIDP_ENCODING_FIRST_CODE_PAGE] = {"gb2312 gb231280 gb23121980 euccn xeuccn csgb2312 ",
                                       {"EUC-CN", .max_bytes = 2}},
    {"gbk cp936 ms936 windows936 xmswin936 ", {"GBK", .max_bytes = 2, .skips_bad_pairs = true}},
    {"gb18030 gb180302000 ", {"GB18030", .max_bytes = 4}},
    {"big5 csbig5 cp950 ms950 windows950 xwindows950 ", {"BIG5", .max_bytes = 2}},
    {"big5hkscs big5hk ", {"BIG5-HKSCS", .max_bytes = 2, .skips_bad_pairs = true}},
    {"shiftjis sjis xsjis mskanji csshiftjis ", {"SHIFT_JIS", .max_bytes = 2}},
    {"windows31j ms932 cp932 windows932 cswindows31j ", {"CP932", .max_bytes = 2}},
    {"eucjp xeucjp eucjis cseucpkdfmtjapanese ",
     {"EUC-JP", .max_bytes = 3, .skips_bad_pairs = true}},
    {"euckr ksc5601 ksc56011987 5601 cseuckr ", {"EUC-KR", .max_bytes = 2}},
    {"ms949 cp949 windows949 xwindows949 ", {"CP949", .max_bytes = 2}},

    {"iso88592 88592 iso88592:1987 latin2 l2 ", {"ISO-8859-2", .max_bytes = 1}},
    {"iso88593 88593 iso88593:1988 latin3 l3 ", {"ISO-8859-3", .max_bytes = 1}},
    {"iso88594 88594 iso88594:1988 latin4 l4 ", {"ISO-8859-4", .max_bytes = 1}},
    {"iso88595 88595 iso88595:1988 cyrillic ", {"ISO-8859-5", .max_bytes = 1}},
    {"iso88596 88596 iso88596:1987 arabic ", {"ISO-8859-6", .max_bytes = 1}},
    {"iso88597 88597 iso88597:1987 greek greek8 ", {"ISO-8859-7", .max_bytes = 1}},
    {"iso88598 88598 iso88598:1988 hebrew ", {"ISO-8859-8", .max_bytes = 1}},
    {"iso88599 88599 iso88599:1989 latin5 l5 ", {"ISO-8859-9", .max_bytes = 1}},
    {"iso885913 885913 latin7 l7 ", {"ISO-8859-13", .max_bytes = 1}},
    {"iso885915 885915 iso885915fdis latin9 latin0 l9 ", {"ISO-8859-15", .max_bytes = 1}},
    {"iso885916 885916 latin10 l10 ", {"ISO-8859-16", .max_bytes = 1}},
    {"windows1250 cp1250 ", {"CP1250", .max_bytes = 1}},
    {"windows1251 cp1251 win1251 ansi1251 ", {"CP1251", .max_bytes = 1}},
    {"windows1252 cp1252 ", {"CP1252", .max_bytes = 1}},
    {"windows1253 cp1253 ", {"CP1253", .max_bytes = 1}},
    {"windows1254 cp1254 ", {"CP1254", .max_bytes = 1}},
    {"windows1255 cp1255 ", {"CP1255", .max_bytes = 1}},
    {"windows1256 cp1256 ", {"CP1256", .max_bytes = 1}},
    {"windows1257 cp1257 ", {"CP1257", .max_bytes = 1}},
    {"windows1258 cp1258 ", {"CP1258", .max_bytes = 1}},
    {"windows874 ms874 xwindows874 cp874 ", {"CP874", .max_bytes = 1}},
    {"tis620 ", {"TIS-620", .max_bytes = 1}},
    {"koi8r koi8 cskoi8r ", {"KOI8-R", .max_bytes = 1}},
    {"koi8u ", {"KOI8-U", .max_bytes = 1}},
    {"ibm437 cp437 437 ", {"CP437", .max_bytes = 1}},
    {"ibm850 cp850 850 ", {"CP850", .max_bytes = 1}},
    {"ibm852 cp852 852 ", {"CP852", .max_bytes = 1}},
    {"ibm866 cp866 866 ", {"CP866", .max_bytes = 1}},
};

/* All that a model without has_iconv_encodings knows. */
static const char basic_names[] =
    "iso88591 88591 latin1 isolatin1 usascii ascii windows1251 cp1251 windows1252 cp1252 utf8 "
    "utf16 unicode utf16be unicodebigunmarked utf16le unicodelittleunmarked ";

static bool is_listed(const char *names, const char *name)
{
    size_t length = strlen(name);
    for (; *names; names = strchr(names, ' ') + 1)
        if (strncmp(names, name, length) == 0 && names[length] == ' ')
            return true;
    return false;
}

/* Writes the name as the table would have it. False if it cannot be there. */
static bool simplify(MidpText name, char *plain)
{
    size_t length = 0;
    while (name.length > 0) {
        uint16_t unit = midp_text_next(&name);
        if (unit <= ' ' || unit >= 0x80 || length == NAME_SIZE - 1)
            return false;
        if (unit != '-' && unit != '_')
            plain[length++] = (char)midp_to_lower_case(unit);
    }
    plain[length] = '\0';
    return true;
}

static bool find(MidpText name, MidpEncoding *encoding)
{
    char plain[NAME_SIZE];
    if (!simplify(name, plain))
        return false;
    for (*encoding = 0; *encoding < sizeof rows / sizeof *rows; ++*encoding)
        if (is_listed(rows[*encoding].names, plain))
            return true;
    return false;
}

const MidpCodePage *midp_encoding_code_page(MidpEncoding encoding)
{
    return rows[encoding].code_page.iconv_name ? &rows[encoding].code_page : NULL;
}

static bool model_has(const MidpModel *model, MidpText name)
{
    char plain[NAME_SIZE];
    return model->has_iconv_encodings || (simplify(name, plain) && is_listed(basic_names, plain));
}

static MidpStatus refuse(MidpPhone *phone, MidpText name, const char *reason)
{
    char *string = malloc(midp_text_size(name));
    if (!string)
        return midp_fail_memory(phone);
    midp_text_write(name, string);
    MidpStatus status =
        midp_throw(phone, MIDP_UNSUPPORTED_ENCODING_EXCEPTION, "%s%s", string, reason);
    free(string);
    return status;
}

MidpStatus midp_encoding_named(MidpPhone *phone, MidpText name, MidpEncoding *encoding)
{
    if (!find(name, encoding) || !model_has(phone->model, name))
        return refuse(phone, name, "");
    const MidpCodePage *page = midp_encoding_code_page(*encoding);
    if (page && !midp_code_page_is_installed(page))
        return refuse(phone, name, " (this computer's iconv lacks it)");
    return MIDP_OK;
}
