#include "compiler.h"

#include "system.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* CC may hold options too, as in CC='gcc -m32'. "$1" is the folder of the learner's file, which may
 * have helpers that it includes. -fwrapv makes an overflow wrap round everywhere, as in Java. */
#define COMPILER                                                                                   \
    "exec </dev/null ${CC:-cc} -std=gnu11 -fwrapv -fPIC -iquote \"$1\" -I \"$HANDOUT\" "           \
    "-include \"$HANDOUT/checker/exports.h\" \"$WORKSHOP/answer.c\" "

static const char compile_command[] =
    COMPILER "-shared -fvisibility=hidden -Wall -Werror=return-type "
             "-Werror=implicit-function-declaration -lm -o \"$2\" >\"$WORKSHOP/messages\" 2>&1";
static const char preprocess_command[] = COMPILER "-E -w -o \"$2\"";

static FILE *create(const char *path)
{
    FILE *file = fopen(path, "wb");
    require(file != NULL, path);
    return file;
}

Workshop workshop_open(const char *handout, const char *folder)
{
    require(setenv("HANDOUT", handout, 1) == 0 && setenv("WORKSHOP", folder, 1) == 0,
            "checker: setenv");
    /* exports.h brings in the real exercise.h. The compiler looks beside the source first, so this
     * empty one hides any that a student has handed in. */
    char *decoy = path_in(folder, "exercise.h");
    fclose(create(decoy));
    free(decoy);
    return (Workshop){path_in(folder, "answer.c"), path_in(folder, "answer.i"),
                      path_in(folder, "answer.so"), path_in(folder, "messages"),
                      path_in(folder, "printed")};
}

void workshop_close(Workshop *workshop)
{
    free(workshop->source);
    free(workshop->preprocessed);
    free(workshop->library);
    free(workshop->messages);
    free(workshop->printed);
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* The #line makes the compiler's messages name the learner's file. */
static void write_source(const Workshop *workshop, const char *path, const char *text, size_t size)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    size_t skipped = starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0;
    FILE *file = create(workshop->source);
    char *name = printable(path);
    fputs("#line 1 \"", file);
    for (const char *next = name; *next; next++)
        fprintf(file, strchr("\"\\", *next) ? "\\%c" : "%c", *next);
    fputs("\"\n", file);
    free(name);
    fwrite(text + skipped, 1, size - skipped, file);
    require(fclose(file) == 0, workshop->source);
}

/* Returns NULL, or else why the file could not be copied. */
static const char *copy_source(const Workshop *workshop, const char *path)
{
    size_t size = 0;
    char *text = read_whole_file(path, &size);
    if (!text)
        return "there is no such file to read";
    /* Windows saves text as UTF-16, which no C compiler reads. */
    if (starts_with(text, "\xFF\xFE") || starts_with(text, "\xFE\xFF")) {
        free(text);
        if (!run_shell("iconv -f UTF-16 -t UTF-8 <\"$1\" >\"$2\"", path, workshop->source))
            return "is UTF-16 that iconv cannot read";
        text = read_whole_file(workshop->source, &size);
        require(text != NULL, workshop->source);
    }
    write_source(workshop, path, text, size);
    free(text);
    return NULL;
}

static bool run_compiler(const char *command, const char *path, const char *output)
{
    char *copy = path_in(path[0] == '/' ? "" : ".", path);
    bool has_succeeded = run_shell(command, dirname(copy), output);
    free(copy);
    return has_succeeded;
}

const char *compile(const Workshop *workshop, const char *path)
{
    remove(workshop->messages);
    const char *problem = copy_source(workshop, path);
    if (problem)
        return problem;
    return run_compiler(compile_command, path, workshop->library) ? NULL : "does not compile";
}

char *preprocess(const Workshop *workshop, const char *path)
{
    size_t size = 0;
    require(run_compiler(preprocess_command, path, workshop->preprocessed), "checker: cc -E");
    char *text = read_whole_file(workshop->preprocessed, &size);
    require(text != NULL, workshop->preprocessed);
    return text;
}
