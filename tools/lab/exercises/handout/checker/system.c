#include "system.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#include <wchar.h>
#include <wctype.h>

enum { MAX_COMMAND_SECONDS = 30 };

void *allocate(int count, size_t size)
{
    void *memory = calloc((size_t)count + 1, size);
    require(memory != NULL, "checker: calloc");
    return memory;
}

void *reallocate(void *memory, int count, size_t size)
{
    memory = realloc(memory, (size_t)count * size);
    require(memory != NULL, "checker: realloc");
    return memory;
}

char *path_in(const char *folder, const char *name)
{
    size_t size = strlen(folder) + strlen(name) + 2;
    char *path = allocate(1, size);
    snprintf(path, size, "%s/%s", folder, name);
    return path;
}

char *read_whole_file(const char *path, size_t *size)
{
    struct stat status;
    FILE *file = stat(path, &status) == 0 && S_ISREG(status.st_mode) ? fopen(path, "rb") : NULL;
    if (!file)
        return NULL;
    char *text = allocate(1, (size_t)status.st_size + 1);
    *size = fread(text, 1, (size_t)status.st_size, file);
    fclose(file);
    return text;
}

bool run_shell(const char *command, const char *first, const char *second)
{
    fflush(stdout);
    pid_t child = fork();
    require(child >= 0, "checker: fork");
    if (child == 0) {
        setrlimit(RLIMIT_CPU, &(struct rlimit){MAX_COMMAND_SECONDS, MAX_COMMAND_SECONDS});
        execlp("sh", "sh", "-c", command, "sh", first, second, (char *)NULL);
        _exit(EXIT_CANNOT_CHECK);
    }
    int status = 0;
    require(waitpid(child, &status, 0) == child, "checker: waitpid");
    return status == 0;
}

/* Returns the character's length in bytes. A byte that is not UTF-8 is taken for Latin-1. */
static size_t read_character(const char *text, wchar_t *character)
{
    int length = mbtowc(character, text, strlen(text));
    if (length > 0)
        return (size_t)length;
    *character = (unsigned char)*text;
    return 1;
}

char *printable(const char *text)
{
    char *copy = allocate(1, strlen(text) + 1), *end = copy;
    while (*text) {
        wchar_t character;
        size_t length = read_character(text, &character);
        if (iswcntrl((wint_t)character))
            *end++ = '?';
        else
            end = (char *)memcpy(end, text, length) + length;
        text += length;
    }
    return copy;
}

int columns_of(const char *text)
{
    int columns = 0;
    while (*text) {
        wchar_t character;
        text += read_character(text, &character);
        columns += wcwidth(character) < 0 ? 1 : wcwidth(character);
    }
    return columns;
}
