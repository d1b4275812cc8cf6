/* A JAR's checksum is in the names of the user's files, so a change to it would lose them. */
#include "launcher/games.h"
#include "vm/jar/jar.h"

TEST(the_checksum_and_the_name_that_is_made_of_it_never_change)
{
    enter_games_folder();
    write_text("game.mf", "MIDlet-1: First, , A\n");
    shell("cd art && printf one >b.txt && printf two >a.txt && : >empty && "
          "printf three >B.class && printf four >A.class");
    shell(MIDP "pack game.jar game.mf art");
    VmJar *jar = vm_jar_open("game.jar", &(VmJarMessages){0});
    ck_assert_ptr_nonnull(jar);
    ck_assert_uint_eq(vm_jar_checksum(jar), UINT64_C(0xCB2D99F3D00366F6));
    ck_assert_str_eq(vm_jar_suite(jar)->name, "First d00366f6");
    vm_jar_close(jar);
}
