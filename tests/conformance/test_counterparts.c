/* The table of C counterparts, against what real games use and what midp.h declares. */
#include "conformance/api_list.h"
#include "conformance/reference.h"
#include "midp/common/counterparts.h"
#include "support/suite.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COMMON = 5 }; /* JARs */

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_."

static int fault(const char *class_name, const char *name, const char *what)
{
    printf("%s.%s: %s\n", class_name, name, what);
    fflush(stdout);
    return 1;
}

/* A symbol is "java/lang/Math.abs(I)I" or "java/lang/System.out:Ljava/io/PrintStream;". */
static int check_symbol(char *symbol)
{
    const char *class_name = strsep(&symbol, ".");
    int length = (int)strcspn(symbol, "(:");
    Text name = {0}, text;
    APPEND(name, "%.*s", length, symbol);
    const char *descriptor = symbol + length + (symbol[length] == ':');
    if (counterpart_of(class_name, name.text, descriptor, text.text, sizeof text.text))
        return 0;
    return fault(class_name, symbol, "has no counterpart");
}

TEST(every_cldc_member_that_five_jars_use_has_a_counterpart)
{
    char *uses = read_reference("games/api-use.tsv", NULL), *rest = uses;
    int checked = 0, faults = 0;
    for (char *line; (line = next_line(&rest));) {
        const char *kind = strsep(&line, "\t");
        char *symbol = strsep(&line, "\t");
        if (equal(kind, "class") || strncmp(symbol, "java/", strlen("java/")) != 0 ||
            strtol(line, NULL, 10) < COMMON)
            continue;
        checked++;
        faults += check_symbol(symbol);
    }
    ck_assert_int_gt(checked, 100);
    ck_assert_int_eq(faults, 0);
    free(uses);
}

static const Function *find_function(const Header *header, const char *name)
{
    for (int i = 0; i < header->count; i++)
        if (equal(header->functions[i].name, name))
            return &header->functions[i];
    return NULL;
}

/* Each word that begins with the library's prefix must be declared. */
static bool names_exist(const Header *header, const char *text)
{
    while (*text) {
        int length = (int)strspn(text, NAME_CHARACTERS);
        Text word = {0};
        APPEND(word, "%.*s", length, text);
        if (strncasecmp(word.text, "midp", strlen("midp")) == 0 &&
            !find_function(header, word.text) && !has_identifier(header, word.text))
            return false;
        text += length > 0 ? length : 1;
    }
    return true;
}

TEST(every_c_name_in_the_table_exists)
{
    Header header = read_header("");
    ck_assert(!names_exist(&header, "first midp_format, then midp_string_shuffle"));
    ck_assert(!names_exist(&header, "the callback MidpCanvasCallbacks.size_changed"));
    int checked = 0, faults = 0;
    const VmDeclaration *class;
    for (size_t index = 0; (class = vm_library_at(index)); index++)
        for (const VmMember *member = class->members; member && member->name; member++) {
            char text[COUNTERPART_SIZE];
            checked +=
                counterpart_of(class->name, member->name, member->descriptor, text, sizeof text);
            if (!names_exist(&header, text))
                faults += fault(class->name, member->name, text);
        }
    ck_assert_int_gt(checked, 800);
    ck_assert_int_eq(faults, 0);
    free_header(&header);
}

TEST(every_member_of_the_makers_has_a_counterpart_that_exists)
{
    Header header = read_header(MAKERS_HEADERS);
    int checked = 0, faults = 0;
    const VmDeclaration *class;
    for (size_t index = 0; (class = vm_maker_class_at(index)); index++)
        for (const VmMember *member = class->members; member && member->name; member++) {
            char text[COUNTERPART_SIZE];
            if (class->access & VM_HIDDEN || member->access & VM_PRIVATE)
                continue;
            checked++;
            if (!counterpart_of(class->name, member->name, member->descriptor, text, sizeof text) ||
                !names_exist(&header, text))
                faults += fault(class->name, member->name, text);
        }
    ck_assert_int_gt(checked, 100);
    ck_assert_int_eq(faults, 0);
    free_header(&header);
}

/* Whether the function's parameters end with the method's, or with those and its result's. */
static bool takes_parameters(const Function *function, const Member *method)
{
    Text plain = {0}, throwing = {0};
    APPEND(plain, "%s)", c_parameters(method).text);
    APPEND(throwing, "%s%s)", c_parameters(method).text, c_result_parameters(method).text);
    return strstr(function->signature, plain.text) || strstr(function->signature, throwing.text);
}

TEST(each_overload_in_midp_gets_the_function_with_its_parameters)
{
    Header header = read_header("");
    List *list = read_list("spec/api-midp-1.0.txt");
    int checked = 0, faults = 0;
    for (const Member *member = list->members; member < list->members + list->count; member++) {
        if (is_type(member) || count_named(list, member) == 1 ||
            strstr(member->class_name, "Exception") || equal(member->class_name, "HttpConnection"))
            continue;
        char text[COUNTERPART_SIZE];
        counterpart_of(member->full_class_name, member->name, member->descriptor, text,
                       sizeof text);
        const Function *function = find_function(&header, text);
        checked++;
        if (!function || !takes_parameters(function, member))
            faults += fault(member->class_name, member->descriptor, text);
    }
    ck_assert_int_gt(checked, 30);
    ck_assert_int_eq(faults, 0);
    free_list(list);
    free_header(&header);
}

static const struct {
    const char *class_name, *name, *descriptor, *text;
} samples[] = {
    {"java/lang/String", "substring", "(I)Ljava/lang/String;", "midp_string_substring_from"},
    {"java/lang/String", "substring", "(II)Ljava/lang/String;", "midp_string_substring"},
    {"java/lang/String", "indexOf", "(II)I", "midp_string_index_of_char_from"},
    {"java/io/DataInputStream", "read", "([B)I", "midp_input_stream_read_array"},
    {"java/io/DataInput", "readUTF", "()Ljava/lang/String;", "midp_data_input_stream_read_utf"},
    {"java/io/IOException", "<init>", "()V", "return MIDP_IO_EXCEPTION"},
    {"java/util/Stack", "size", "()I", "midp_vector_size"},
    {"java/util/Random", "nextInt", "(I)I", ""}, /* CLDC 1.1 */
    {"com/nokia/mid/sound/Sound", "init", "(IJ)V", "midp_sound_init_tone (nokia_sound.h)"},
    {"com/nokia/mid/ui/DirectGraphics", "getPixels", "([IIIIIIII)V",
     "midp_direct_graphics_get_pixels_ints (nokia_ui.h)"},
    {"com/nokia/mid/ui/FullCanvas", "repaint", "()V", "midp_canvas_repaint"},
    {"game/Main", "run", "()V", ""},
};

TEST_EACH(the_table_tells_overloads_apart, samples)
{
    char text[COUNTERPART_SIZE];
    bool is_known = counterpart_of(samples[_i].class_name, samples[_i].name, samples[_i].descriptor,
                                   text, sizeof text);
    ck_assert_str_eq(text, samples[_i].text);
    ck_assert_int_eq(is_known, samples[_i].text[0] != '\0');
}
