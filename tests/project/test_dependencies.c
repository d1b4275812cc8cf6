/* What the games and the collision library may call, and who may have writable globals. The rules
 * among the folders of the library are in test_order.c. */
#include "project/objects.h"
#include "support/process.h"
#include "support/suite.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static bool has_word(const char *text, const char *word)
{
    size_t length = strlen(word);
    for (const char *at = strstr(text, word); at; at = strstr(at + 1, word)) {
        bool starts = at == text || !(isalnum((unsigned char)at[-1]) || at[-1] == '_');
        if (starts && !isalnum((unsigned char)at[length]) && at[length] != '_')
            return true;
    }
    return false;
}

/* What the objects use but do not define, other than `allowed` and the words of `declarations`. */
static Findings outside_uses(const char *objects, const char *allowed, const char *declarations)
{
    Findings findings = {0};
    regex_t pattern = whole_name_pattern(allowed);
    Symbols symbols = read_symbols(objects);
    for (int i = 0; i < symbols.count; i++) {
        const Symbol *symbol = &symbols.items[i];
        if (is_undefined(symbol) && !matches(&pattern, symbol->name) &&
            !defines(&symbols, symbol->name) && !has_word(declarations, symbol->name))
            add_finding(&findings, symbol->object, symbol->name);
    }
    free_symbols(&symbols);
    regfree(&pattern);
    return findings;
}

static void assert_uses_only(const char *folders, const char *allowed, const char *declarations)
{
    char *objects = objects_of(folders);
    Findings findings = outside_uses(objects, allowed, declarations);
    free(objects);
    ck_assert_msg(!findings.text[0], "%s may not use:%s", folders, findings.text);
}

TEST(a_game_in_c_carries_none_of_the_machine)
{
    Symbols game = read_symbols("'" BRAWLER "'");
    Symbols command = read_symbols("'" BUILD_FOLDER "/bin/midp'");
    ck_assert(defines(&command, "vm_midlet"));
    for (int i = 0; i < game.count; i++)
        ck_assert_msg(strncmp(game.items[i].name, "vm_", 3) != 0, "%s", game.items[i].name);
    free_symbols(&game);
    free_symbols(&command);
}

/* midp.h and the Actor headers, without comments, for the caller to free. */
static char *declarations_for_games(void)
{
    Outcome outcome =
        run_command("(cd '%s/game/actor/include' && printf '#include <%%s>\\n' midp/midp.h "
                    "actor/*.h) | %s -E -P -I'%s/midp/include' -I'%s/game/actor/include' - >all.i",
                    SOURCE_FOLDER, BUILD_CC, SOURCE_FOLDER, SOURCE_FOLDER);
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    return read_file("all.i", NULL);
}

/* A game's table of resources is generated, so it has no source in the game's folder. */
static const char for_games[] = PURE_C "|[a-z]+_resources";
static const char for_actor[] = PURE_C "|midp_overlay_listener";

TEST(games_use_only_midp_1_and_the_actor_module)
{
    enter_scratch_folder();
    char *declarations = declarations_for_games();
    assert_uses_only("game/actor", for_actor, declarations);
    assert_uses_only("game/brawler", for_games, declarations);
    free(declarations);
}

/* With one name from each maker's header, which midp.h therefore does not include. */
static const char *const not_for_games[] = {"midp_full_canvas_new",
                                            "midp_sound_play",
                                            "midp_lcd_light_on",
                                            "midp_melody_play",
                                            "midp_inspect_screen",
                                            "midp_phone_time",
                                            "midp_png_decode",
                                            "SDL_GetTicks",
                                            "rand",
                                            "vm_midlet"};

TEST_EACH(a_planted_use_in_a_game_is_caught, not_for_games)
{
    plant_use_of(not_for_games[_i]);
    char *declarations = declarations_for_games();
    Findings findings = outside_uses("planted.o", for_games, declarations);
    free(declarations);
    ck_assert(has_word(findings.text, not_for_games[_i]));
}

TEST(the_box_tests_need_nothing)
{
    Findings findings =
        outside_uses("'" BUILD_FOLDER "/objects/game/actor/box.o'", FROM_THE_COMPILER, "");
    ck_assert_str_eq(findings.text, "");
}

/* A compiler may turn a loop or the copy of a struct into one of these. None allocates. */
static const char for_collision[] = FROM_THE_COMPILER "|(__)?(mem(cpy|move|set)|bzero)(_chk)?";

TEST(the_collision_library_needs_no_phone_and_no_allocator)
{
    ck_assert_int_eq(chdir(BUILD_FOLDER "/objects/game/actor"), 0);
    Findings findings = outside_uses(
        "box.o circle.o compound.o grid*.o mask.o response.o sweep.o tiles.o", for_collision, "");
    ck_assert_str_eq(findings.text, "");
}

static const char *const not_for_collision[] = {"malloc", "calloc",     "qsort",
                                                "sqrt",   "midp_throw", "actor_init"};

TEST_EACH(a_planted_use_in_the_collision_library_is_caught, not_for_collision)
{
    plant_use_of(not_for_collision[_i]);
    ck_assert(has_word(outside_uses("planted.o", for_collision, "").text, not_for_collision[_i]));
}

/* Constants that hold pointers lie in .data.rel.ro. Names that C reserves are the compiler's. */
static Findings writable_globals(const char *objects)
{
    Findings findings = {0};
    regex_t writable = whole_name_pattern("\\.[st]?(data|bss).*|\\*COM\\*|__DATA,.*");
    regex_t constant = whole_name_pattern("\\.data\\.rel\\.ro.*|__DATA,__(const|asan.*|mod_.*)");
    regex_t reserved = whole_name_pattern("(\\.|\\$|__|l_|ltmp).*");
    Symbols symbols = read_symbols(objects);
    for (int i = 0; i < symbols.count; i++) {
        const Symbol *symbol = &symbols.items[i];
        if (matches(&writable, symbol->section) && !matches(&constant, symbol->section) &&
            !matches(&reserved, symbol->name))
            add_finding(&findings, symbol->object, symbol->name);
    }
    free_symbols(&symbols);
    regfree(&writable);
    regfree(&constant);
    regfree(&reserved);
    return findings;
}

TEST(the_core_the_machine_and_the_games_have_no_writable_globals)
{
    char *objects =
        objects_of("midp/platform midp/base midp/graphics midp/rms midp/phone midp/screens "
                   "midp/cldc midp/oem midp/vm midp/java game");
    Findings findings = writable_globals(objects);
    free(objects);
    ck_assert_msg(!findings.text[0], "writable:%s", findings.text);
}

TEST(a_translated_game_has_none_either)
{
    ck_assert_int_eq(chdir(BUILD_FOLDER "/tests/translate"), 0);
    Findings findings = writable_globals("shooter/whole.o same/whole.o");
    ck_assert_msg(!findings.text[0], "writable:%s", findings.text);
}

static const char *const planted_globals[] = {
    "int counter;",
    "int counter = 1;",
    "const char *counter = \"the pointer is not constant\";",
    "_Thread_local int counter;",
    "int next(void) { static int counter; return counter++; }",
};

TEST_EACH(a_planted_global_is_caught, planted_globals)
{
    plant(planted_globals[_i]);
    ck_assert_ptr_nonnull(strstr(writable_globals("planted.o").text, "counter"));
}

TEST(a_constant_table_of_pointers_is_not_writable)
{
    plant("const char *const names[] = {\"one\", \"two\"};");
    Findings findings = writable_globals("planted.o");
    ck_assert_str_eq(findings.text, "");
}
