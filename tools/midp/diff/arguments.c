/* Which arguments of a call differ, and their names. */
#include "report.h"

#include <string.h>

#define BOX "x|y|the width|the height"
#define ARC BOX "|the start angle|the arc angle"
#define ROUND_BOX BOX "|the arc width|the arc height"
#define TASK "the time of the first run|the period"
#define RECORD "the store|the record's id|the data"

static const struct {
    const char *call, *arguments;
} calls[] = {
    {"drawLine", "x1|y1|x2|y2"},
    {"drawRect", BOX},
    {"fillRect", BOX},
    {"paint", BOX},
    {"drawArc", ARC},
    {"fillArc", ARC},
    {"drawRoundRect", ROUND_BOX},
    {"fillRoundRect", ROUND_BOX},
    {"drawImage", "the image|x|y|the anchor"},
    {"drawString", "the text|x|y|the anchor"},
    {"createImage", "the image"},
    {"sleep", "the time"},
    {"wait", "the time"},
    {"schedule", TASK},
    {"scheduleAtFixedRate", TASK},
    {"addRecord", RECORD},
    {"setRecord", RECORD},
    {"deleteRecord", RECORD},
    {"openRecordStore", "the store"},
    {"deleteRecordStore", "the store"},
    {"nextInt", "=|the result"},
    {"nextLong", "=|the result"},
    {"next", "the number of bits|=|the result"},
    {"commandAction", "the command"},
    {"throw", "the exception"},
    {"uncaught", "the exception"},
    {"watch", "the field that changed|the value"},
};

typedef struct {
    const char *text;
    int length;
} Word;

/* A quoted text is one word. */
static Word next_word(const char **rest)
{
    const char *start = *rest + strspn(*rest, " "), *end = start;
    for (bool is_quoted = false; *end && (is_quoted || *end != ' '); end++) {
        is_quoted ^= *end == '"';
        end += *end == '\\' && end[1];
    }
    *rest = end;
    return (Word){start, (int)(end - start)};
}

static bool are_equal(Word a, Word b)
{
    return a.length == b.length && strncmp(a.text, b.text, (size_t)a.length) == 0;
}

/* Returns the "clip" of a word such as clip=0,0,8,8, and an empty word if there is no such key. */
static Word key_of(Word word)
{
    int length = (int)strspn(word.text, "abcdefghijklmnopqrstuvwxyz");
    return (Word){word.text, length < word.length && word.text[length] == '=' ? length : 0};
}

static Word name_of(const Line *line, int position)
{
    for (size_t index = 0; index < sizeof calls / sizeof calls[0]; index++) {
        const char *name = line_is(line, calls[index].call) ? calls[index].arguments : NULL;
        for (int skipped = 0; name && skipped < position; skipped++)
            name = strchr(name, '|') ? strchr(name, '|') + 1 : NULL;
        if (name)
            return (Word){name, (int)strcspn(name, "|")};
    }
    return (Word){"an argument", (int)strlen("an argument")};
}

static void print_value(FILE *file, Word word, const Trace *trace)
{
    int skipped = key_of(word).length ? key_of(word).length + 1 : 0;
    if (word.length == 0)
        fprintf(file, "absent in %s", trace->name);
    else
        fprintf(file, "%.*s in %s", word.length - skipped, word.text + skipped, trace->name);
}

void explain_arguments(FILE *file, const Comparison *comparison)
{
    const char *a_rest = comparison->lines[0]->call, *b_rest = comparison->lines[1]->call;
    Word call = next_word(&a_rest), first = {"", 0};
    next_word(&b_rest);
    for (int position = 0; *a_rest || *b_rest; position++) {
        Word a = next_word(&a_rest), b = next_word(&b_rest), key = key_of(a.length ? a : b);
        first = position == 0 ? a : first;
        if (are_equal(a, b))
            continue;
        Word name = key.length ? key : name_of(comparison->lines[0], position);
        if (line_is(comparison->lines[0], "watch") && position > 0)
            name = first;
        fprintf(file, "In %.*s, %.*s is ", call.length, call.text, name.length, name.text);
        print_value(file, a, comparison->traces[0]);
        fputs(" but ", file);
        print_value(file, b, comparison->traces[1]);
        fputs(".\n", file);
    }
}

static bool has_key(Word word, const char *key)
{
    return are_equal(key_of(word), (Word){key, (int)strlen(key)});
}

Differences find_differences(const Comparison *comparison)
{
    const char *a_rest = comparison->lines[0]->call, *b_rest = comparison->lines[1]->call;
    Differences differences = {0};
    next_word(&a_rest);
    next_word(&b_rest);
    for (unsigned position = 1; *a_rest && *b_rest; position <<= 1) {
        Word a = next_word(&a_rest), b = next_word(&b_rest);
        if (are_equal(a, b))
            continue;
        bool is_manipulation = has_key(a, "manipulation") || has_key(b, "manipulation");
        differences.positions |= !key_of(a).length || is_manipulation ? position : 0;
        differences.color |= has_key(a, "color");
        differences.clip |= has_key(a, "clip");
        differences.origin |= has_key(a, "origin");
    }
    return differences;
}
