#include "host/file_kinds.h"

#include <regex.h>
#include <stdio.h>
#include <string.h>

#define ZLIB_CONST
#include <zlib.h>

#define RECORDING_HEADING "# A midp recording"

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

/* ---- Key scripts ---- */

/* The config file has comments and a `format` line too, so those tell nothing. */
static const char *first_telling_line(const char *text)
{
    text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    for (;; text += strcspn(text, "\r\n")) {
        text += strspn(text, " \t\r\n");
        if (text[0] != '#' && !starts_with(text, "format"))
            return text;
    }
}

static bool starts_with_script_line(const char *text)
{
    static const char input_or_header[] =
        "^([0-9]+[ \t]+(press|release|tap|type|pointer-[a-z]+|pause|resume|check|stop)[[:space:]#]"
        "|(timing|device|screen|locale|date|saves)[ \t]+[-_a-z0-9]+[ \t]*[\r\n#]"
        "|option[ \t]+--)";
    regex_t pattern;
    char line[128];
    snprintf(line, sizeof line, "%.120s\n", text);
    if (regcomp(&pattern, input_or_header, REG_EXTENDED | REG_ICASE | REG_NOSUB) != 0)
        return false;
    bool matches = regexec(&pattern, line, 0, NULL, 0) == 0;
    regfree(&pattern);
    return matches;
}

/* A copy of record stores has a key script's syntax, but may be the last of a player's saves. */
static bool is_key_script(const MidpFileStart *start)
{
    return starts_with(start->bytes, RECORDING_HEADING) ||
           (!starts_with(start->bytes, "# Record stores.") &&
            starts_with_script_line(first_telling_line(start->bytes)));
}

const MidpFileKind midp_key_script_kind = {"a recording or a key script", is_key_script};

/* ---- Saved states ---- */

/* Unlike the gzip command, midp puts no name and no date in the header. */
static bool is_state(const MidpFileStart *start)
{
    enum { GZIP_WRAPPER = MAX_WBITS + 16 };
    static const char bare_header[8] = "\x1F\x8B\x08";
    char text[sizeof RECORDING_HEADING] = "";
    z_stream stream = {.next_in = (const Bytef *)start->bytes,
                       .avail_in = (uInt)start->size,
                       .next_out = (Bytef *)text,
                       .avail_out = sizeof text - 1};
    if (memcmp(start->bytes, bare_header, sizeof bare_header) != 0 ||
        inflateInit2(&stream, GZIP_WRAPPER) != Z_OK)
        return false;
    inflate(&stream, Z_NO_FLUSH);
    inflateEnd(&stream);
    return starts_with(text, RECORDING_HEADING);
}

const MidpFileKind midp_state_kind = {"a saved state", is_state};

/* ---- Traces, pictures and sound ---- */

static bool is_trace(const MidpFileStart *start)
{
    return starts_with(start->bytes, "midp-trace ");
}

const MidpFileKind midp_trace_kind = {"a trace", is_trace};

static bool is_png(const MidpFileStart *start)
{
    return starts_with(start->bytes, "\x89PNG\r\n\x1A\n");
}

const MidpFileKind midp_png_kind = {"a PNG picture", is_png};

static bool is_sound_track(const MidpFileStart *start)
{
    return starts_with(start->bytes, "RIFF") &&
           starts_with(start->bytes + MIDP_WAV_MARK_OFFSET, MIDP_WAV_MARK);
}

const MidpFileKind midp_sound_track_kind = {"a WAV file that midp wrote", is_sound_track};
