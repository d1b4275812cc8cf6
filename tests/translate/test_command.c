/* `midp translate` and `make translate` as a porter meets them. Each project is in the folder p. */
#include "support/process.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zip.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "
#define ANY_MAKE                                                                                   \
    "MAKEFLAGS= $(command -v gmake || command -v make) -s CC='" BUILD_CC "' "                      \
    "CFLAGS='" BUILD_CFLAGS " -O0 -Werror' "
#define MAKE ANY_MAKE "-C p "
#define VERIFY "verify ARGS='--random 1 --time 3000'"
#define AGAIN MIDP "translate pets.jar p"
#define MANIFEST                                                                                   \
    "MIDlet-Name: Pets\nMIDlet-Vendor: Us\nMIDlet-1: Pets, , Pets\nMIDlet-2: Other, , "            \
    "Pets$Other\n"                                                                                 \
    "MIDlet-3: Lights, , Pets$Lights\nMIDlet-4: Floats, , Pets$Floats\n"

static void run(const char *command)
{
    expect_status(0, command);
}

static void assert_has(const char *text, const char *part)
{
    ck_assert_msg(strstr(text, part), "no '%s' in:\n%.2000s", part, text);
}

static void assert_prints(const char *command, const char *output)
{
    Outcome outcome = expect_status(0, command);
    ck_assert_str_eq(outcome.output, output);
}

static void assert_notices(const char *command, const char *part)
{
    Outcome outcome = expect_status(0, command);
    assert_has(outcome.errors, part);
}

static void assert_quiet(const char *command)
{
    Outcome outcome = expect_status(0, command);
    ck_assert_str_eq(outcome.errors, "");
}

static void pack_pets(void)
{
    enter_scratch_folder();
    write_text("manifest", MANIFEST);
    run("mkdir art && echo sound >art/bark.txt && " MIDP "pack pets.jar manifest '" BUILD_FOLDER
        "/tests/translate/pets' art");
}

static void translate_pets(void)
{
    pack_pets();
    run(MIDP "translate pets.jar p --device generic");
}

static void give_name(const char *key, const char *name)
{
    Outcome outcome =
        run_command("awk '$1 == \"%s\" { $2 = \"%s\"; found = 1 } 1; END { exit !found }' "
                    "p/names.txt >names && mv names p/names.txt",
                    key, name);
    ck_assert_int_eq(outcome.status, 0);
}

static void edit(const char *name)
{
    ck_assert_int_eq(run_command("echo '/* mine */' >>p/%s && cp p/%s mine", name, name).status, 0);
}

static Outcome snapshot(void)
{
    return expect_status(0,
                         "[ ! -e p ] || { find p | sort && find p -type f | sort | xargs cksum; }");
}

static void assert_refused(const char *command, const char *message)
{
    Outcome before = snapshot(), outcome = expect_status(2, command), after = snapshot();
    assert_has(outcome.errors, message);
    ck_assert_str_eq(after.output, before.output);
}

/* ---- A port, step by step ---- */

static const char scores_by_hand[] =
    "#include \"app.h\"\n"
    "Scores *scores_new(App *app) { return NEW(Scores); }\n"
    "void scores_load(Scores *self) {\n"
    "    MidpRecordStore *store;\n"
    "    if (midp_record_store_open_record_store(java_app(self)->phone, \"scores\", false, "
    "&store))\n"
    "        self->best = 0;\n"
    "}\n"
    "void scores_add(Scores *self, int32_t score) { self->best = score; }\n";

TEST(the_shooter_verifies_as_translated_renamed_and_partly_written_by_hand)
{
    enter_scratch_folder();
    assert_has(expect_status(0, MIDP "translate '" BUILD_FOLDER "/shooter.jar' p").output,
               "Translated 6 classes with 39 methods");
    run("test ! -e p/worklist.txt && cmp p/original/game.jar '" BUILD_FOLDER "/shooter.jar'");

    give_name("World", "Space");
    give_name("World.lives:I", "ships_left");
    give_name("World.step(IZ)V", "advance");
    assert_has(expect_status(0, MAKE "-j2 translate " VERIFY).output, "The port agrees");
    run("grep ships_left p/space.h && grep space_advance p/sky.c && ! ls p/world.*");

    write_text("p/by_hand.c", scores_by_hand);
    assert_notices("rm p/scores.c && " MAKE "translate " VERIFY, "scores.c was deleted");

    /* The new text is older than the object of the edit, and must be compiled all the same. */
    run("sed 's/ships_left = 3/ships_left = 2/' p/space.c >edited && cp edited p/space.c");
    Outcome outcome = expect_status(2, MAKE "translate " VERIFY);
    assert_has(outcome.errors, "space.c was edited");
    assert_has(outcome.output, "The first difference");
    run("mv p/space.c.new p/space.c && " MAKE VERIFY);
}

/* Edits Dog.sound to print that text, and plays the port. */
static Outcome make_dog_say(const char *text)
{
    return run_command("sed 's/return \"woof\"/App *app = java_app(self); PRINT_LINE(%s); &/' "
                       "dog.c >p/dog.c && " MAKE
                       "-j2 && p/build/game --headless --time 100 --saves saves",
                       text);
}

TEST(hand_written_code_may_point_into_a_string_but_not_use_printfs_formats)
{
    translate_pets();
    run("cp p/dog.c .");
    ck_assert_str_eq(make_dog_say("FORMAT(\"%ld woof\", INT64_C(12)) + 1").output, "2 woof\n");
    assert_has(make_dog_say("FORMAT(\"%x\", 12)").errors, "FORMAT has only");
}

/* Prints the symbols of the program that the verifier, compiler, linker or interpreter defines. */
static Outcome bytecode_symbols(const char *program)
{
    return run_command("(cd '" BUILD_FOLDER "/objects/midp/vm' && nm -gP verifier/*.o "
                       "machine/compiler.o machine/linker.o machine/interpreter.o) | "
                       "awk '$2 == \"T\" { print $1 }' >theirs && "
                       "nm -P '%s' | awk '{ print $1 }' | grep -Fxf theirs",
                       program);
}

TEST(a_translated_game_links_no_interpreter_and_odd_text_stays_text)
{
    pack_pets();
    zip_t *zip = zip_open("pets.jar", 0, NULL);
    zip_file_add(zip, "../$(shell touch escaped) */\n", zip_source_buffer(zip, "x", 1, 0), 0);
    ck_assert_int_eq(zip_close(zip), 0);
    run("mv pets.jar '$(touch escaped) #.jar'");
    write_text("$(touch escaped) #.jad", "MIDlet-Name: \"*/ $(shell touch escaped) %s \\\n");

    run(MIDP
        "translate ./*.jad \"a b/it's \\$(touch escaped) #%:\" --device generic && ln -s a*/it* p");
    give_name("Dog", "Hound");
    assert_has(expect_status(0, ANY_MAKE "-C a\\ b/it* translate " VERIFY).output, "agrees");
    assert_prints("test -e p/hound.c && find . -name escaped", "");

    Outcome command = bytecode_symbols(BUILD_FOLDER "/bin/midp");
    assert_has(command.output, "vm_interpret\n");
    assert_has(command.output, "vm_compile\n");
    assert_has(command.output, "vm_verify\n");
    Outcome game = bytecode_symbols("p/build/game");
    ck_assert_str_eq(game.output, "");
    ck_assert_str_eq(game.errors, "");
}

/* ---- Names ---- */

TEST(files_that_do_not_change_keep_their_dates)
{
    translate_pets();
    run("touch -t 200301010000 p/* && touch -t 200401010000 then");
    assert_has(expect_status(0, AGAIN).output, "up to date");
    assert_prints("find p/*.* -newer then", "");
    give_name("Pet.age:I", "years");
    assert_quiet(MAKE "translate");
    assert_prints("find p/*.* -newer then", "p/names.txt\np/pet.c\np/pet.h\np/translated.txt\n");
}

TEST(renaming_one_method_renames_its_family_and_a_field_may_share_a_methods_name)
{
    translate_pets();
    run("grep 'int32_t legs;' p/pet.h && grep 'pet_legs(' p/pet.h");
    give_name("Dog.sound()Ljava/lang/String;", "speak");
    assert_quiet(AGAIN);
    run("grep pet_speak p/pet.h && grep dog_speak p/dog.h && ! grep _sound p/*.[ch]");
}

static const char *const ways_to_save[] = {
    "sed 's/$/\r/'",
    "tr '\\n' '\\r'",
    "(printf '\\357\\273\\277'; cat)",
    "iconv -f UTF-8 -t UTF-16",
    "sed 's/  */\t/'",
    "sed 's/  */\xC2\xA0 /'",
    "sed 's/years/years# how old/'",
};

TEST_EACH(names_are_read_as_editors_save_them, ways_to_save)
{
    translate_pets();
    give_name("Pet.age:I", "years");
    ck_assert_int_eq(
        run_command("%s <p/names.txt >names && mv names p/names.txt", ways_to_save[_i]).status, 0);
    assert_quiet(AGAIN);
    run("grep 'int32_t years;' p/pet.h");
}

static const struct {
    const char *lines, *notice, *in_the_c;
} doubtful_names[] = {
    {"", "names.txt has no names", "struct Pet "},
    {"Pet Animal\nPet.tail:I tail\n", "names.txt:2: Pet.tail:I is not in the JAR", "struct Animal"},
    {"Pet.age:I while\n", "names.txt:1: while cannot be a name in C", "int32_t while_;"},
    {"\nPet.age:I 2nd\n", "names.txt:2: 2nd cannot be a name in C", "2nd;"},
    {"Dog Beast\nPet Beast\n", "names.txt:2: Beast is the name in line 1 too", "struct Beast "},
    {"Pet.legs()I go\nPet.sound()Ljava/lang/String; go\n", "go is the name in line", "pet_go_2"},
};

TEST_EACH(a_doubtful_name_gets_a_notice_with_its_line, doubtful_names)
{
    translate_pets();
    write_text("p/names.txt", doubtful_names[_i].lines);
    assert_notices(AGAIN, doubtful_names[_i].notice);
    ck_assert_int_eq(run_command("grep '%s' p/*.h", doubtful_names[_i].in_the_c).status, 0);
}

/* ---- The porter's work is kept ---- */

TEST(an_edited_file_is_kept_and_so_is_edited_new_text)
{
    translate_pets();
    edit("pet.c");
    assert_notices(AGAIN, "pet.c.new, and is the same as last time\n");
    give_name("Pet.age:I", "years");
    assert_notices(AGAIN, "p/pet.c was edited, so it is kept; the new text is in pet.c.new\n");
    run("cmp mine p/pet.c && grep years p/pet.c.new && grep years p/pet.h");

    edit("pet.c.new");
    give_name("Pet.age:I", "summers");
    assert_notices(AGAIN, "the new text is in pet.c.new2\n");
    run("cmp mine p/pet.c.new && grep summers p/pet.c.new2");

    run("cp p/pet.c.new2 p/pet.c");
    give_name("Pet.age:I", "winters");
    assert_quiet(AGAIN);
    assert_prints("cmp mine p/pet.c.new && grep -l winters p/pet.c* && ls p/pet.c*",
                  "p/pet.c\np/pet.c\np/pet.c.new\n");
}

TEST(a_file_whose_edit_is_undone_is_written_again)
{
    translate_pets();
    run("cp p/pet.c first");
    edit("pet.c");
    give_name("Pet.age:I", "years");
    run(AGAIN " && cp first p/pet.c");
    assert_quiet(AGAIN);
    assert_prints("grep -l years p/pet.c*", "p/pet.c\n");
}

TEST(a_link_is_not_written_through)
{
    translate_pets();
    run("mv p/pet.c linked && cp linked mine && ln -s ../linked p/pet.c && ln -s ../absent "
        "p/pet.c.new");
    give_name("Pet.age:I", "years");
    assert_notices(AGAIN, "pet.c.new2");
    run("cmp mine linked && test -L p/pet.c && test ! -e absent");
}

TEST(a_renamed_class_whose_file_was_edited_is_defined_only_once)
{
    translate_pets();
    edit("dog.c");
    give_name("Dog", "Hound");
    for (int time = 0; time < 2; time++) {
        assert_notices(AGAIN,
                       "in hound.c.new. Give dog.c the new names from that, and rename it to "
                       "hound.c");
        assert_prints("cmp mine p/dog.c && ls p/dog.* p/hound.*",
                      "p/dog.c\np/hound.c.new\np/hound.h\n");
    }
    assert_notices("mv p/dog.c p/hound.c && " AGAIN, "p/hound.c was edited, so it is kept;");
    run("cmp mine p/hound.c");
}

TEST(two_classes_may_swap_their_names)
{
    translate_pets();
    give_name("Dog", "Pet");
    give_name("Pet", "Dog");
    assert_quiet(AGAIN);
    run("grep woof p/pet.c && grep dog_legs p/dog.c");
}

TEST(a_deleted_file_stays_deleted_under_any_name)
{
    translate_pets();
    assert_notices("rm p/dog.c && " AGAIN, "p/dog.c was deleted");
    give_name("Dog", "Hound");
    assert_notices(AGAIN, "to have it back, copy hound.c.new");
    assert_prints("ls p | grep 'dog\\|hound'", "hound.c.new\nhound.h\n");
    assert_quiet("cp p/hound.c.new p/hound.c && " AGAIN " && test ! -e p/hound.c.new");
}

TEST(a_class_does_not_take_the_name_of_the_porters_own_file)
{
    translate_pets();
    edit("hound.c");
    give_name("Dog", "Hound");
    assert_refused(AGAIN, "p/hound.c is yours, and the class in dog.c now needs that name");
    assert_notices("rm p/dog.c && " AGAIN " && cmp mine p/hound.c", "hound.c.new");
}

TEST(windows_line_endings_are_no_edit)
{
    translate_pets();
    run("for file in p/*.[ch] p/*.txt p/original/game.mk; do "
        "sed 's/$/\r/' $file >converted && mv converted $file; done");
    give_name("Dog", "Hound");
    assert_quiet(AGAIN);
    run("test -e p/hound.c && test ! -e p/dog.c && grep '\r' p/pet.c");
}

TEST(a_lost_record_loses_nothing_and_is_made_again)
{
    translate_pets();
    assert_quiet("mv p/translated.txt record && " AGAIN " && cmp record p/translated.txt");
    edit("dog.c");
    give_name("Dog", "Hound");
    assert_notices("rm p/translated.txt && " AGAIN, "translated.txt was lost");
    run("cmp mine p/dog.c && test ! -e p/hound.c && grep woof p/hound.c.new");
}

TEST(a_record_of_format_1_is_understood)
{
    translate_pets();
    run("cp '" SOURCE_FOLDER "/tests/translate/fixtures/translated-1.txt' p/translated.txt && "
        "mv p/pet.c p/dog.c p/main.c .");
    write_text("p/old.c", "/* Pet */\n");
    write_text("p/dog.c", "/* Dog, edited */\n");
    write_text("p/dog.c.new", "/* a newer Dog */\n");
    write_text("p/main.c", "/* main */\n");
    run(AGAIN " && test ! -e p/old.c && cmp pet.c p/pet.c && cmp main.c p/main.c && "
              "grep edited p/dog.c && cmp dog.c p/dog.c.new");
}

TEST(the_midlet_and_the_handset_stay_those_of_the_project)
{
    pack_pets();
    run(MIDP "translate pets.jar p --midlet 3 --device nokia-7210 && grep Lights p/main.c");
    assert_has(expect_status(0, MAKE "translate").output, "up to date");
    assert_has(expect_status(0, AGAIN " --midlet 3 --device NOKIA-7210").output, "up to date");
    run("sed s/nokia-7210/sun/ p/suite.c >edited && mv edited p/suite.c");
    assert_refused(AGAIN, "DeviceControl");
}

/* ---- Refusals ---- */

#define MADE MIDP "translate pets.jar p --device generic && "
#define SMALL_DISK "trap '' XFSZ; ulimit -f 2; "

static const struct {
    const char *before, *command, *message;
} refusals[] = {
    {"true", MIDP "translate manifest p", "midp translate: manifest: is not a JAR"},
    {"true", MIDP "translate pets.jar ''", "is empty"},
    {"true", AGAIN " --midlet 5", "4  Floats"},
    {"true", AGAIN " --device moon", "midp translate: --device: 'moon' is not known"},
    {"true", AGAIN " --midlet 4", "float"},
    {"true", AGAIN " --midlet 3 --device sun", "DeviceControl"},
    {"true", SMALL_DISK AGAIN, "nothing was written"},
    {"mkdir p && echo mine >p/dog.c", AGAIN, "midp translate: p/dog.c: is there already"},
    {MIDP "new p --from pets.jar", AGAIN, "is there already"},

    {MADE "true", MIDP "translate '" BUILD_FOLDER "/shooter.jar' p", "is not the game of"},
    {MADE "true", AGAIN " --midlet 2", "the project is of MIDlet 1"},
    {MADE "true", AGAIN " --device sun", "the project runs on generic"},
    {MADE "rm p/names.txt", AGAIN, "p/names.txt is gone"},
    {MADE "echo 'Dog a-b' >p/names.txt", AGAIN, "p/names.txt:1: 'a-b' is not a name"},
    {MADE "printf 'Dog a\\nDog b' >p/names.txt", AGAIN, "names.txt:2: Dog has a name already"},
    {MADE "printf 'Pet.age:I a\\nPet.legs:I a' >p/names.txt", AGAIN, "named Pet.a, in lines"},
    {MADE "echo 'Pet Animal' >p/names.txt", SMALL_DISK AGAIN, "nothing was written"},
    {MADE "echo 'midp-translated 2' >p/translated.txt", AGAIN, "needs a later version"},
    {MADE "echo '<<<<<<< HEAD' >>p/translated.txt", AGAIN, "Restore the file"},
    {MADE "echo 'ef46db3751d8e999 ../a.c' >>p/translated.txt", AGAIN, "Restore the file"},
    {MADE "echo >p/original/game.mk", AGAIN, "no line 'ORIGINAL = ...'"},
};

TEST_EACH(a_refusal_leaves_the_disk_as_it_was, refusals)
{
    pack_pets();
    run(refusals[_i].before);
    assert_refused(refusals[_i].command, refusals[_i].message);
}

#define SEEMS_TO_DO_WITHOUT "the port throws where the JAR would: com.nokia.mid.ui.DeviceControl"

static const struct {
    const char *midlet;
    int status;
    const char *message;
} lacking_games[] = {
    {"AsksForThePackage", 0, SEEMS_TO_DO_WITHOUT},
    {"AsksForTheProfiles", 0, SEEMS_TO_DO_WITHOUT},
    {"CatchesTheError", 0, SEEMS_TO_DO_WITHOUT},
    {"HasAClassLiteral", 0, NULL},
    {"ViewsItsArray", 2, "an array of its own class as one of the library's"},
    {"AsksForSomethingElse", 2, "startApp: com.nokia.mid.ui.DeviceControl"},
};

TEST_EACH(a_game_is_refused_only_if_it_needs_what_is_lacking, lacking_games)
{
    enter_scratch_folder();
    Outcome outcome = run_command(
        "name='Lacks$%s' && printf 'MIDlet-Name: A\\nMIDlet-1: A, , %%s\\n' $name >manifest && "
        "mkdir classes && for class in Lacks Lacks\\$Task $name; do "
        "cp '" BUILD_FOLDER "/tests/translate/lacks/'$class.class classes; done && " MIDP
        "pack a.jar manifest classes && " MIDP "translate a.jar p --device sun",
        lacking_games[_i].midlet);
    ck_assert_int_eq(outcome.status, lacking_games[_i].status);
    if (lacking_games[_i].message)
        assert_has(outcome.errors, lacking_games[_i].message);
    else
        ck_assert_str_eq(outcome.errors, "");
}

TEST(what_a_mac_adds_to_an_archive_is_no_class)
{
    pack_pets();
    zip_t *zip = zip_open("pets.jar", 0, NULL);
    zip_file_add(zip, "__MACOSX/._Dog.class", zip_source_buffer(zip, "no class", 8, 0), 0);
    ck_assert_int_eq(zip_close(zip), 0);
    assert_has(expect_status(0, AGAIN " --device generic").output, "Translated");
}

/* Adds a file that is not compressed, and then changes a byte of it behind its checksum's back. */
static void add_damaged_entry(const char *name)
{
    static const char text[] = "soon damaged";
    zip_t *zip = zip_open("pets.jar", 0, NULL);
    zip_int64_t index = zip_file_add(zip, name, zip_source_buffer(zip, text, strlen(text), 0), 0);
    zip_set_file_compression(zip, (zip_uint64_t)index, ZIP_CM_STORE, 0);
    ck_assert_int_eq(zip_close(zip), 0);
    size_t size, at = 0;
    char *bytes = read_file("pets.jar", &size);
    while (memcmp(bytes + at, text, strlen(text)) != 0)
        at++;
    bytes[at] = 'S';
    write_bytes("pets.jar", bytes, size);
    free(bytes);
}

static const char *const damaged_names[] = {"level.bin", "Cat.class"};

TEST_EACH(a_damaged_resource_or_class_is_refused, damaged_names)
{
    pack_pets();
    add_damaged_entry(damaged_names[_i]);
    assert_refused(AGAIN, damaged_names[_i]);
}

TEST(a_cause_that_quotes_the_jar_has_no_control_characters)
{
    pack_pets();
    zip_t *zip = zip_open("pets.jar", 0, NULL);
    zip_file_add(zip, "Odd\x1b[2J.class", zip_source_buffer(zip, "no class", 8, 0), 0);
    ck_assert_int_eq(zip_close(zip), 0);
    assert_refused(AGAIN, "a class is damaged: Odd");
    ck_assert_ptr_null(strchr(expect_status(2, AGAIN).errors, '\x1b'));
}
