/* Turns the place on a trace's line into one in the source.
 *
 * A JAR's places name the method. A C program's are the return addresses on its stack, which cost
 * little to write down, and are looked up here, in the program's debugging information. */
#include "base/path.h"
#include "compare.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

enum { MAX_ADDRESSES = 16 };

static Name java_place(const char *text, const Names *names)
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

/* For each address it prints a function and a file, and then those that it was inlined in. */
static FILE *start_addr2line(const char *program, char *addresses, pid_t *child)
{
    const char *arguments[MAX_ADDRESSES + 6] = {"llvm-addr2line", "-f", "-i", "-e", program};
    int count = 5, ends[2];
    for (char *word; count < MAX_ADDRESSES + 5 && (word = strsep(&addresses, " "));)
        if (word[0] && !word[strspn(word, "0123456789abcdef")])
            arguments[count++] = word;
    if (count == 5 || !is_plain_file(program) || pipe(ends) != 0)
        return NULL;
    *child = fork();
    if (*child == 0) {
        dup2(ends[1], STDOUT_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
        /* LLVM's comes first, because GNU's misses the functions that clang has inlined. */
        execvp(arguments[0], (char *const *)arguments);
        arguments[0] = "addr2line";
        execvp(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    close(ends[1]);
    return fdopen(ends[0], "r");
}

/* The library's own files lie in these folders, wherever it was built. */
static bool is_library(const char *function, const char *file)
{
    static const char *const folders[] = {
        "midp/base/", "midp/cldc/", "midp/graphics/", "midp/phone/",   "midp/screens/", "midp/rms/",
        "midp/host/", "midp/oem/",  "game/actor/",    "midp/include/", "include/midp/"};
    for (size_t index = 0; index < sizeof folders / sizeof folders[0]; index++)
        if (strstr(file, folders[index]))
            return true;
    return strncmp(function, "midp_", strlen("midp_")) == 0 || strncmp(function, "__", 2) == 0;
}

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

static Name c_place(const Trace *trace, const char *text)
{
    if (program_is_newer_than(trace))
        return (Name){"an unknown line (the program was rebuilt after this trace was written)"};
    char addresses[LINE_SIZE], function[512], file[4096];
    Name place = {""};
    pid_t child = -1;
    snprintf(addresses, sizeof addresses, "%s", text);
    FILE *answers = start_addr2line(trace->program, addresses, &child);
    bool is_known = false;
    while (answers && fgets(function, sizeof function, answers) &&
           fgets(file, sizeof file, answers)) {
        make_printable(function);
        make_printable(file);
        const char *name = midp_path_last_part(file);
        is_known |= has_line(name);
        if (!place.text[0] && has_line(name) && !is_library(function, file))
            snprintf(place.text, sizeof place.text, "%.200s (%.*s)", function,
                     (int)strcspn(name, " "), name);
    }
    if (answers)
        fclose(answers);
    if (child > 0)
        waitpid(child, NULL, 0);
    if (!is_known)
        snprintf(place.text, sizeof place.text,
                 "an unknown line (it takes addr2line, and the program built with -g)");
    return place;
}

Name place_of(const Trace *trace, const Line *line, const Names *names)
{
    if (strncmp(line->place, "java ", strlen("java ")) == 0)
        return java_place(line->place + strlen("java "), names);
    return strncmp(line->place, "c ", 2) == 0 ? c_place(trace, line->place + 2) : (Name){""};
}
