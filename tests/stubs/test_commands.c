/* `midp stubs` and `midp pack`. The programs in tests/java show that a compiler takes the stubs. */
#include "support/process.h"
#include "support/rig.h"
#include "vm/library/library.h"

#include <stdio.h>
#include <string.h>
#include <time.h>
#include <zip.h>

#define MIDP "'" BUILD_FOLDER "/bin/midp' "

static void succeed(const char *command)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == 0, "%s: %s%s", command, outcome.output, outcome.errors);
}

static zip_t *open_zip(const char *path)
{
    zip_t *zip = zip_open(path, ZIP_RDONLY | ZIP_CHECKCONS, NULL);
    ck_assert_ptr_nonnull(zip);
    return zip;
}

/* Returns its size. */
static size_t read_entry(zip_t *zip, const char *name, void *bytes, size_t capacity)
{
    zip_file_t *file = zip_fopen(zip, name, 0);
    ck_assert_msg(file, "no %s", name);
    size_t size = (size_t)zip_fread(file, bytes, capacity);
    zip_fclose(file);
    ck_assert_uint_lt(size, capacity);
    return size;
}

static const VmMember *find_member(const VmDeclaration *class, const VmMember *like)
{
    for (const VmMember *member = class->members; member && member->name; member++)
        if (vm_member_is(member, like->name, like->descriptor))
            return member;
    return NULL;
}

static void assert_same_members(const VmDeclaration *class, const VmDeclaration *stub)
{
    for (const VmMember *member = class->members; member && member->name; member++) {
        const VmMember *copy = find_member(stub, member);
        ck_assert_msg(!copy == !(member->access & (VM_PUBLIC | VM_PROTECTED)), "%s %s", class->name,
                      member->name);
        if (!copy)
            continue;
        ck_assert_uint_eq(copy->access, member->access);
        ck_assert_int_eq(copy->constant.kind, member->constant.kind);
        if (copy->constant.kind == VM_CONSTANT_STRING)
            ck_assert_str_eq(copy->constant.text, member->constant.text);
        else
            ck_assert_int_eq(copy->constant.number, member->constant.number);
    }
}

static void assert_has_stub(zip_t *zip, const VmDeclaration *class)
{
    static uint8_t bytes[1 << 16];
    char name[256];
    snprintf(name, sizeof name, "%s.class", class->name);
    size_t size = read_entry(zip, name, bytes, sizeof bytes);
    if (!class->super_name)
        return; /* the machine reads no class file that claims to be Object */
    MidpArena arena = {.limit = 1 << 20};
    VmDeclaration stub = {0};
    VmProblem problem;
    ck_assert_msg(vm_class_file_read(bytes, size, &arena, &stub, &problem), "%s: %s", name,
                  problem.text);
    ck_assert_str_eq(stub.name, class->name);
    ck_assert_uint_eq(stub.access, class->access);
    assert_same_members(class, &stub);
    midp_arena_free(&arena);
}

/* Returns how many there are. */
static int assert_has_stubs(zip_t *zip, const VmDeclaration *(*class_at)(size_t))
{
    int shown = 0;
    const VmDeclaration *class;
    for (size_t index = 0; (class = class_at(index)); index++) {
        if (class->access & VM_HIDDEN)
            continue;
        assert_has_stub(zip, class);
        shown++;
    }
    return shown;
}

TEST_TIMES(the_stubs_are_what_the_table_shows_with_the_makers_classes_only_if_asked, 2)
{
    enter_scratch_folder();
    succeed(_i ? MIDP "stubs --makers api.jar" : MIDP "stubs api.jar");
    zip_t *zip = open_zip("api.jar");
    int shown =
        assert_has_stubs(zip, vm_library_at) + (_i ? assert_has_stubs(zip, vm_maker_class_at) : 0);
    ck_assert_int_eq(zip_get_num_entries(zip, 0), shown);
    zip_discard(zip);
}

TEST(a_compiler_refuses_later_members_and_unchecked_calls)
{
    enter_scratch_folder();
    succeed(MIDP "stubs api.jar");
    write_text("A.java", "class A { int f(java.util.Random r) { return r.nextInt(6); }\n"
                         "void g() { Thread.sleep(1); } }");
    Outcome outcome = run_command("ecj -source 1.3 -target 1.1 -bootclasspath api.jar A.java");
    ASSERT_HAS(outcome.errors, "nextInt() in the type Random is not applicable");
    ASSERT_HAS(outcome.errors, "Unhandled exception type InterruptedException");
    ASSERT_HAS(outcome.errors, "(2 errors)");
}

static void make_sources(void)
{
    enter_scratch_folder();
    succeed(
        "mkdir -p classes/p art/.hidden empty && echo M >game.mf && echo B >classes/p/B.class &&"
        "echo A >classes/A.class && : >art/blank && echo x >art/.hidden/x && echo x >art/.x");
}

TEST(a_jar_has_the_manifest_first_and_then_each_folder_in_order)
{
    static const char *const entries[][2] = {
        {"META-INF/MANIFEST.MF", "M\n"}, {"A.class", "A\n"}, {"p/B.class", "B\n"}, {"blank", ""}};
    make_sources();
    succeed("mv game.mf art && " MIDP "pack game.jar art/game.mf classes/ empty art");
    zip_t *zip = open_zip("game.jar");
    ck_assert_int_eq(zip_get_num_entries(zip, 0), COUNT(entries));
    for (int index = 0; index < COUNT(entries); index++) {
        char text[16] = "";
        ck_assert_str_eq(zip_get_name(zip, (zip_uint64_t)index, 0), entries[index][0]);
        read_entry(zip, entries[index][0], text, sizeof text);
        ck_assert_str_eq(text, entries[index][1]);
    }
    zip_discard(zip);
}

TEST(the_bytes_depend_on_no_date_or_time_zone)
{
    make_sources();
    succeed("TZ=UTC0 " MIDP "stubs a.jar && TZ=EAST-13 " MIDP "stubs b.jar && cmp a.jar b.jar");
    succeed("rm a.jar b.jar");
    succeed(MIDP "pack a.jar game.mf classes && touch -t 199901010000 classes/A.class &&"
                 "TZ=WEST11 " MIDP "pack b.jar game.mf classes && cmp a.jar b.jar");
    zip_t *zip = open_zip("a.jar");
    zip_stat_t entry;
    ck_assert_int_eq(zip_stat_index(zip, 0, 0, &entry), 0);
    ck_assert_int_eq(localtime(&entry.mtime)->tm_year + 1900, 2003);
    zip_discard(zip);
}

static const struct {
    const char *arguments, *message;
} mistakes[] = {
    {"stubs", "a name is missing; usage: midp stubs OUT.jar"},
    {"stubs old.jar more.jar", "too many names"},
    {"stubs --fast old.jar", "unknown option '--fast'"},
    {"stubs nowhere/api.jar", "nowhere/api.jar: cannot write: No such file"},
    {"stubs classes", "classes: cannot write: Is a directory"},
    {"pack old.jar game.mf", "a name is missing"},
    {"pack old.jar absent.mf classes", "absent.mf: No such file"},
    {"pack old.jar game.mf absent", "absent: No such file"},
    {"pack old.jar game.mf game.mf", "game.mf: Not a directory"},
    {"pack old.jar game.mf classes classes", "classes/A.class: the JAR already has 'A.class'"},
    {"pack old.jar game.mf .", "./old.jar: the JAR must not lie in a folder that is packed"},
    {"pack old.jar old.jar classes", "old.jar: the manifest and the JAR name the same file"},
};

TEST_EACH(a_mistake_is_named_and_harms_no_file, mistakes)
{
    make_sources();
    write_text("old.jar", "precious");
    Outcome outcome = run_command(MIDP "%s", mistakes[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    ASSERT_HAS(outcome.errors, mistakes[_i].message);
    succeed("[ \"$(cat old.jar)\" = precious ]");
}
