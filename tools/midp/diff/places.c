/* Turns the place on a trace's line into one in the source.
 *
 * A JAR's places name the method. A C program's are the return addresses on its stack, which cost
 * little to write down, and are looked up here, in the program's debugging information. */
#include "../common/prefix.h"
#include "report.h"

#include "base/base.h"
#include "platform/process.h"

#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MAX_ADDRESSES = 64 };

Name java_place(const char *text, const Names *names)
{
    char key[LINE_SIZE];
    size_t length = strcspn(text, " ");
    snprintf(key, sizeof key, "%.*s", (int)length, text);
    const char *where = text + length + (text[length] != '\0');
    Name place;
    snprintf(place.text, sizeof place.text, "%.300s (%s%.100s)", names_show(names, key).text,
             where[0] == '+' ? "offset " : "", where + (where[0] == '+'));
    return place;
}

static bool is_plain_file(const char *path)
{
    struct stat status;
    return path[0] == '/' && stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

/* LLVM's addr2line is tried first, because GNU's misses the functions that clang has inlined. */
static int exec_addr2line(void *context)
{
    const char **command = context;
    midp_process_exec(command, true);
    command[0] = "addr2line";
    midp_process_exec(command, true);
    return MIDP_CANNOT_START;
}

/* For each address, addr2line prints a function and a file, and then those that it was inlined in.
 * Returns its output, or NULL. */
static FILE *start_addr2line(const char *program, char *addresses, MidpProcess *child)
{
    const char *command[MAX_ADDRESSES + 6] = {"llvm-addr2line", "-f", "-i", "-e", program};
    int count = 5;
    for (char *word; count < MAX_ADDRESSES + 5 && (word = strsep(&addresses, " "));)
        if (word[0] && !word[strspn(word, "0123456789abcdef")])
            command[count++] = word;
    MidpProcessSetup setup = {.function = exec_addr2line,
                              .argument = command,
                              .errors = MIDP_NO_FILE,
                              .piped = STDOUT_FILENO};
    if (count == 5 || !is_plain_file(program) || !midp_process_start(child, &setup))
        return NULL;
    return fdopen(child->pipe, "r");
}

/* ---- Telling the library's frames from the port's ----
 *
 * The library's files lie under midp/ and game/actor/ in its source tree. A port may have folders
 * of the same names, so what decides is the tree above them. */

typedef struct {
    bool is_known;
    char path[4096];
} SourceTree;

/* Whether the first `length` bytes of a file's path name the library's source tree: the known one,
 * or another on this machine, as when checkouts share a compiler cache. */
static bool is_source_tree(const SourceTree *tree, const char *file, int length)
{
    char path[sizeof tree->path];
    snprintf(path, sizeof path, "%.*s", length, file);
    if (strcmp(path, tree->path) == 0)
        return true;
    snprintf(path, sizeof path, "%.*s/midp/build.mk", length, file);
    return is_plain_file(path);
}

/* Call this on each frame of a stack, from the innermost out. Every stack begins in the library,
 * which wrote the trace, so the first function named midp_... shows where its source tree lay. */
static bool is_library(SourceTree *tree, const char *function, const char *file)
{
    if (!tree->is_known) {
        tree->is_known = after(function, "midp_") != NULL;
        for (const char *at = file; tree->is_known && (at = strstr(at, "/midp/")); at++)
            snprintf(tree->path, sizeof tree->path, "%.*s", (int)(at - file), file);
        return true;
    }
    for (const char *at = file; (at = strchr(at, '/')); at++)
        if ((after(at, "/midp/") || after(at, "/game/actor/")) &&
            is_source_tree(tree, file, (int)(at - file)))
            return true;
    return after(function, "midp_") || after(function, "__");
}

/* ---- Looking a place up ---- */

/* Code without debugging information may still have a file's name, but not its folder or line. */
static bool has_line(const char *name)
{
    const char *colon = strrchr(name, ':');
    return name[0] != '?' && colon && colon[1] >= '1' && colon[1] <= '9';
}

static void make_printable(char *text)
{
    for (; *text; text++)
        if ((unsigned char)*text < ' ')
            *text = *text == '\n' ? '\0' : '?';
}

/* The addresses of one build would lead to wrong lines in another. */
static bool program_is_newer_than(const Trace *trace)
{
    struct stat program, file;
    return stat(trace->program, &program) == 0 && fstat(trace->descriptor, &file) == 0 &&
           S_ISREG(program.st_mode) && S_ISREG(file.st_mode) && program.st_mtime > file.st_mtime;
}

/* Recursion repeats a place. GCC splits functions into parts with names such as paint.cold. */
static void add_place(CallStack *stack, const char *function, const char *name)
{
    Name place;
    snprintf(place.text, sizeof place.text, "%.*s (%.*s)",
             (int)midp_min(200, (int64_t)strcspn(function, ".")), function, (int)strcspn(name, " "),
             name);
    for (int index = 0; index < stack->count; index++)
        if (strcmp(stack->places[index].text, place.text) == 0)
            return;
    if (stack->count <= MAX_CALLERS)
        stack->places[stack->count++] = place;
}

/* Returns whether any frame has a line, the library's included. */
static bool read_frames(FILE *answers, CallStack *stack)
{
    char function[sizeof(Name)], file[4096];
    bool has_lines = false;
    SourceTree tree = {.is_known = false};
    while (fgets(function, sizeof function, answers) && fgets(file, sizeof file, answers)) {
        make_printable(function);
        make_printable(file);
        const char *name = midp_path_last_part(file);
        has_lines |= has_line(name);
        if (tree.is_known && stack->count == 0 && after(function, "midp_"))
            snprintf(stack->library_call.text, sizeof(Name), "%s", function);
        if (!is_library(&tree, function, file) && has_line(name))
            add_place(stack, function, name);
    }
    return has_lines;
}

CallStack c_call_stack(const Trace *trace, const char *addresses)
{
    static const CallStack rebuilt = {
        {{"an unknown line (the program was rebuilt after this trace was written)"}}, .count = 1};
    static const CallStack unknown = {
        {{"an unknown line (it takes addr2line, and the program built with -g)"}}, .count = 1};
    if (program_is_newer_than(trace))
        return rebuilt;
    char words[LINE_SIZE];
    snprintf(words, sizeof words, "%s", addresses);
    MidpProcess child = {0};
    FILE *answers = start_addr2line(trace->program, words, &child);
    CallStack stack = {.count = 0};
    bool has_lines = answers && read_frames(answers, &stack);
    if (answers)
        fclose(answers);
    midp_process_wait(&child);
    return has_lines ? stack : unknown;
}

Name place_of(const Trace *trace, const Line *line, const Names *names)
{
    const char *java = after(line->place, "java "), *c = after(line->place, "c ");
    return java ? java_place(java, names) : c ? c_call_stack(trace, c).places[0] : (Name){""};
}
