/* The order of the library. A file may use its own row of the table and the rows above it, both by
 * #include and by linked symbol. What it may call outside the library is listed too. */
#include "project/objects.h"
#include "support/process.h"
#include "support/suite.h"

#include <fnmatch.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* What a row may use besides the rows above it. Every row has PURE_C and the core's libraries. */
enum {
    SYSTEM_CALLS = 1 << 0, /* coroutines, reserved memory, processes, signals and locks */
    MACHINE = 1 << 1,      /* the other rows that have this mark: the Java machine */
    READING_FILES = 1 << 2,
    ANY_C = 1 << 3 | READING_FILES, /* the rest of the C library, libpng and zlib */
    SDL = 1 << 4,
    NOBODY = 1 << 5, /* no row has this right */
};

typedef struct {
    const char *files; /* patterns under midp/, in which a star matches no slash */
    unsigned rights;
} Row;

/* clang-format off */
static const Row order[] = {
    /* The core, which is `make core`. */
    {"include/midp/*", 0},
    {"platform/sanitizer.h platform/coroutine.h platform/pages.h "
     "platform/*/coroutine.c platform/*/pages.c", SYSTEM_CALLS},
    {"base/*", 0},
    {"graphics/* graphics/glyphs/*", 0},
    {"rms/*", 0},
    {"phone/*", 0},
    {"screens/*", 0},
    {"cldc/*", 0},

    {"oem/*", 0},

    {"vm/classfile/*", MACHINE},
    {"vm/verifier/*", MACHINE},
    {"vm/machine/*", MACHINE},
    {"vm/library/library.h vm/library/binding.[ch]", MACHINE},
    {"vm/library/io/*", MACHINE},
    {"vm/library/lang/*", MACHINE},
    {"vm/library/util/*", MACHINE},
    {"vm/library/midp/*", MACHINE},
    {"vm/library/oem/*", MACHINE},
    {"vm/library/library.c vm/library/missing.c", MACHINE},
    {"vm/life_cycle.[ch] vm/vm.[ch]", MACHINE},
    {"vm/collisions/*", MACHINE},
    {"vm/jar/*", MACHINE | READING_FILES},

    {"platform/process.h platform/signals.h platform/crash.h platform/lock.h "
     "platform/*/process.c platform/*/signals.c platform/*/crash.c platform/*/lock.c "
     "platform/wasm/alone.c platform/wasm/missing.c platform/wasm/long_jump.c "
     "platform/wasm/iconv.c platform/wasm/include/*",
     ANY_C | SYSTEM_CALLS},
    {"host/util/*", ANY_C},
    {"host/saves/*", ANY_C},
    {"host/script/*", ANY_C},
    {"host/overlay/*", ANY_C},
    {"host/session/*", ANY_C},
    {"host/rewind/*", ANY_C},
    {"host/play/*", ANY_C},
    {"host/window/*", ANY_C | SDL},
    {"host/web/*", ANY_C},
    {"host/main.c", ANY_C},

    {"java/*", MACHINE | ANY_C},
};
/* clang-format on */

/* A symbol from outside the library takes all the rights of the first pattern that matches it. */
static const struct {
    const char *names;
    unsigned rights;
} outside[] = {
    {PURE_C "|aligned_alloc|__assert_(fail|rtn)|XXH.*", 0},
    /* libpng, which reports errors by a long jump, but not its functions for files */
    {"_*(sig)?(set|long)jmp(_chk)?|png_((create|destroy|get|set|read|save)_.*|error|longjmp|sig_"
     "cmp)",
     0},
    /* the world font's compressed files, which the build embeds */
    {"midp_world_font_files|uncompress", 0},
    /* code pages */
    {"(lib)?iconv(_open|_close)?|__errno_location|__error", 0},

    {"mmap(64)?|munmap|mprotect|madvise|sysconf|(get|set|make|swap)context", SYSTEM_CALLS},
    {"v?fork|clone|exec[lv]p?e?|posix_spawnp?|popen|system|wait(pid|id|[34])?|kill(pg)?|raise|"
     "alarm|setitimer|getrusage|clock_getcpuclockid|(__sysv_|bsd_)?signal|"
     "sig(action|procmask|altstack|wait|suspend)|flock|lockf(64)?|(pthread|thrd|mtx|cnd|sem)_.*",
     SYSTEM_CALLS | ANY_C},
    /* looking for a JAR and its JAD, and reading them */
    {"(fopen|f?stat|readdir)(64)?|(__)?fread(_chk)?|fclose|ferror|(open|close)dir|strerror|"
     "(__isoc23_)?strtol|__ctype_b_loc|__maskrune|_DefaultRuneLocale",
     READING_FILES},
    {"zip_(open|discard|get_num_entries|get_name|stat_index|fopen_index|fread|fclose|.*error.*|"
     "open_from_source|source_buffer_create|source_free)",
     READING_FILES | MACHINE},
    {"SDL_.*", SDL},
    {"(midp|vm|actor|zip)_.*", NOBODY},
    {".*", ANY_C},
};

static bool is_in_patterns(const char *file, const char *patterns)
{
    char pattern[64];
    for (int length; sscanf(patterns, "%63s%n", pattern, &length) == 1; patterns += length)
        if (fnmatch(pattern, file, FNM_PATHNAME) == 0)
            return true;
    return false;
}

/* NULL if the table lacks the file. */
static const Row *row_of(const char *file)
{
    for (const Row *row = order; row < order + COUNT(order); row++)
        if (is_in_patterns(file, row->files))
            return row;
    return NULL;
}

static bool may_use(const char *file, const char *used_file)
{
    const Row *row = row_of(file), *used = row_of(used_file);
    return row && used && used <= row && (row->rights & MACHINE || !(used->rights & MACHINE));
}

/* ---- Files and #include lines ---- */

static bool is_in_library(const char *file)
{
    char path[1024];
    snprintf(path, sizeof path, "%s/midp/%s", SOURCE_FOLDER, file);
    return access(path, F_OK) == 0;
}

/* A name in quotes is sought beside the file, and then from midp/. It must be the library's. */
static void check_include(Findings *findings, const char *file, const char *line)
{
    char opening, name[128], used[256];
    if (sscanf(line, " # include %c%127[^\">]", &opening, name) != 2)
        return;
    const char *slash = strrchr(file, '/');
    snprintf(used, sizeof used, "%.*s%s", slash ? (int)(slash + 1 - file) : 0, file, name);
    if (opening != '"' || !is_in_library(used))
        snprintf(used, sizeof used, "%s%s", strncmp(name, "midp/", 5) ? "" : "include/", name);
    bool is_the_systems = opening == '<' && !is_in_library(used) && strncmp(name, "actor/", 6) != 0;
    if (!is_the_systems && !may_use(file, used))
        add_finding(findings, file, name);
}

static void check_file(Findings *findings, const char *file)
{
    if (!row_of(file)) {
        add_finding(findings, file, "is not in the table");
        return;
    }
    FILE *text = fopen(file, "r");
    ck_assert_ptr_nonnull(text);
    for (char line[256]; fgets(line, sizeof line, text);)
        check_include(findings, file, line);
    fclose(text);
}

/* Checks every file under the working directory, which stands for midp/. */
static Findings breaches_in_source(void)
{
    Findings findings = {0};
    FILE *files = popen("find * -name '*.[ch]' -o -name '*.inc' | sort", "r");
    ck_assert_ptr_nonnull(files);
    int count = 0;
    for (char file[128]; fscanf(files, "%127s", file) == 1; count++)
        check_file(&findings, file);
    ck_assert(pclose(files) == 0 && count > 0);
    return findings;
}

TEST(every_file_has_a_row_and_includes_only_the_rows_above_it)
{
    ck_assert_int_eq(chdir(SOURCE_FOLDER "/midp"), 0);
    Findings findings = breaches_in_source();
    ck_assert_msg(!findings.text[0], "out of order:%s", findings.text);
}

TEST_EACH(the_table_names_no_file_that_is_gone, order)
{
    enter_scratch_folder();
    Outcome listed = run_command("cd '%s/midp' && ls -d %s", SOURCE_FOLDER, order[_i].files);
    ck_assert_msg(listed.status == 0, "%s", listed.errors);
}

static const struct {
    const char *file, *line;
    bool is_breach;
} planted_lines[] = {
    {"phone/planted.c", "#include \"graphics/graphics.h\"", false},
    {"phone/planted.c", "#include <midp/list.h>", false},
    {"graphics/planted.c", "#include \"graphics.h\"", false},
    {"host/window/planted.c", "#include \"platform/process.h\"", false},
    {"base/planted.c", "#include \"graphics/graphics.h\"", true},
    {"base/planted.h", "  #  include <graphics/graphics.h>", true},
    {"base/planted.c", "#include \"../graphics/graphics.h\"", true},
    {"include/midp/planted.h", "#include \"platform/pages.h\"", true},
    {"phone/planted.c", "#include \"platform/process.h\"", true},
    {"phone/planted.c", "#include <actor/box.h>", true},
    {"vm/classfile/planted.c", "#include \"vm/verifier/verifier.h\"", true},
    {"host/util/planted.c", "#include \"host/saves/saves.h\"", true},
    {"host/window/planted.c", "#include \"vm/vm.h\"", true},
    {"host/planted.c", "", true},
    {"phone/more/planted.c", "", true},
    {"web/planted.h", "", true},
};

TEST_EACH(a_planted_file_or_include_is_caught, planted_lines)
{
    const char *file = planted_lines[_i].file;
    enter_scratch_folder();
    ck_assert_int_eq(run_command("mkdir -p $(dirname %s)", file).status, 0);
    write_text(file, planted_lines[_i].line);
    ck_assert_int_eq(strstr(breaches_in_source().text, file) != NULL, planted_lines[_i].is_breach);
}

/* ---- Linked symbols ---- */

typedef struct {
    Symbols symbols;
    regex_t outside[COUNT(outside)];
} Library;

/* Each symbol's `object` becomes the name of its source under midp/. */
static Library read_library(void)
{
    char *objects = objects_of("midp");
    Library library = {.symbols = read_symbols(objects)};
    free(objects);
    Symbols *symbols = &library.symbols;
    int kept = 0;
    for (int index = 0; index < symbols->count; index++) {
        Symbol symbol = symbols->items[index];
        symbol.object[strlen(symbol.object) - 1] = 'c';
        memmove(symbol.object, symbol.object + strlen("midp/"), strlen(symbol.object) - 4);
        if (is_undefined(&symbol) || !symbol.is_local)
            symbols->items[kept++] = symbol;
    }
    symbols->count = kept;
    for (int index = 0; index < COUNT(outside); index++)
        library.outside[index] = whole_name_pattern(outside[index].names);
    return library;
}

static void free_library(Library *library)
{
    free_symbols(&library->symbols);
    for (int index = 0; index < COUNT(outside); index++)
        regfree(&library->outside[index]);
}

static bool may_link(const Library *library, const char *file, const char *name)
{
    for (int index = 0; index < library->symbols.count; index++) {
        const Symbol *symbol = &library->symbols.items[index];
        if (strcmp(symbol->name, name) == 0 && !is_undefined(symbol))
            return may_use(file, symbol->object);
    }
    int kind = 0;
    while (!matches(&library->outside[kind], name))
        kind++;
    const Row *row = row_of(file);
    return row && (row->rights & outside[kind].rights) == outside[kind].rights;
}

static Findings breaches_in_symbols(const Library *library, const Symbols *users)
{
    Findings findings = {0};
    for (const Symbol *symbol = users->items; symbol < users->items + users->count; symbol++)
        if (is_undefined(symbol) && !may_link(library, symbol->object, symbol->name))
            add_finding(&findings, symbol->object, symbol->name);
    return findings;
}

TEST(every_object_links_only_the_rows_above_it_and_what_its_row_may_call)
{
    Library library = read_library();
    Findings findings = breaches_in_symbols(&library, &library.symbols);
    free_library(&library);
    ck_assert_msg(!findings.text[0], "out of order:%s", findings.text);
}

/* Each file may use the first of its names, and none of the others. */
static const struct {
    const char *file, *names;
} planted_uses[] = {
    {"cldc/planted.c", "midp_list_new SDL_GetTicks time clock_gettime fopen puts getenv rand abort "
                       "exit midp_main png_init_io socket getaddrinfo localtime zip_open vm_midlet "
                       "midp_sound_play mmap swapcontext midp_process_start"},
    {"graphics/planted.c", "malloc midp_display_get_display midp_record_store_open_record_store"},
    {"platform/posix/pages.c", "mmap fork fopen midp_graphics_fill_rect"},
    {"oem/planted.c", "midp_vector_new fopen vm_midlet"},
    {"vm/machine/planted.c", "midp_pages_reserve mmap fopen zip_open vm_library_find"},
    {"vm/jar/planted.c", "zip_open fwrite zip_file_add midp_main"},
    {"host/saves/planted.c", "fwrite flock sigaction fork kill pthread_create mmap SDL_GetTicks"},
    {"host/window/planted.c", "SDL_GetTicks vm_midlet actor_draw zip_open midp_main"},
};

static bool is_use_caught(const Library *library, const char *file, const char *name)
{
    plant_use_of(name);
    Symbols planted = read_symbols("planted.o");
    for (int index = 0; index < planted.count; index++)
        snprintf(planted.items[index].object, sizeof planted.items[index].object, "%s", file);
    Findings findings = breaches_in_symbols(library, &planted);
    free_symbols(&planted);
    return strstr(findings.text, name);
}

TEST_EACH(a_planted_use_is_caught, planted_uses)
{
    Library library = read_library();
    const char *file = planted_uses[_i].file, *first = planted_uses[_i].names;
    char name[64];
    int length;
    for (const char *next = first; sscanf(next, "%63s%n", name, &length) == 1; next += length)
        ck_assert_msg(is_use_caught(&library, file, name) == (next != first), "%s: %s", file, name);
    free_library(&library);
}
