/* `make install` gives all that a MIDlet outside the project needs, and `make uninstall` takes it
 * back. `make distcheck` is the long version. */
#include "support/process.h"
#include "support/suite.h"

#include <string.h>

/* All is built already. Were make to look, it might build beside the tests that are running. */
#define MAKE                                                                                       \
    "MAKEFLAGS= $(command -v gmake || command -v make) -C '" SOURCE_FOLDER "' -o all "             \
    "BUILD='" BUILD_FOLDER "' "
#define INSTALL MAKE "install "
#define PKG_CONFIG "PKG_CONFIG_PATH=\"$PWD/prefix/lib/pkgconfig:$PKG_CONFIG_PATH\" pkg-config"
#define WARNINGS " -Wall -Wextra -Wpedantic -Wshadow -Wundef -Wconversion -Werror "
#define COMPILE BUILD_CC " " BUILD_CFLAGS " -std=c11" WARNINGS
#define STAGE "DESTDIR=\"$PWD/a stage\" PREFIX=/opt/midp"

static const char boxes[] = "#include <actor/box.h>\n"
                            "int main(void) {\n"
                            "    ActorBox a = {0, 0, 8, 8}, b = {4, 4, 8, 8};\n"
                            "    return !actor_box_overlaps(a, b);\n"
                            "}\n";

static Outcome succeed(const char *command)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == 0, "%s\n%.2000s", command, outcome.errors);
    return outcome;
}

static void build_and_run_a_midlet_in_cpp(void)
{
    succeed("c++ -std=c++20" WARNINGS "-Wno-missing-field-initializers -fno-exceptions "
            "-Iprefix/include -c '" SOURCE_FOLDER "/tests/project/midlet.cpp'");
    succeed(COMPILE "midlet.o $(" PKG_CONFIG " --libs midp-actor) -o midlet");
    succeed("./midlet --headless --watch Game.frame,Game.boxes --trace trace");
    succeed("grep 'watch Game.frame 3' trace && grep -F 'watch Game.boxes[1] 2' trace");
}

TEST(outside_programs_build_with_the_installed_packages)
{
    enter_scratch_folder();
    succeed(INSTALL "PREFIX=\"$PWD/prefix\"");

    /* Packagers strip libraries, and a report must still tell the game's lines from theirs. */
    succeed("strip -S prefix/lib/libmidp.a");
    succeed("sed -n '/^#include/,/^```/p' prefix/share/doc/midp/api.md | sed '$d' >hello.c");
    succeed(COMPILE "-O0 -g hello.c $(" PKG_CONFIG " --cflags --libs midp) -o hello");
    Outcome run = succeed("./hello --headless --trace a");
    ck_assert_msg(strstr(run.errors, "1 frames, 0 ms"), "%s", run.errors);
    succeed(
        "sed s/drawString/drawChars/ a >b; prefix/bin/midp diff a b | grep 'paint (hello.c:6)'");

    write_text("boxes.c", boxes);
    succeed(COMPILE " boxes.c $(" PKG_CONFIG " --cflags --libs midp-actor) -o boxes && ./boxes");

    build_and_run_a_midlet_in_cpp();
    succeed("prefix/bin/brawler --headless --frames 1");
}

TEST(a_translated_game_builds_with_the_installed_package)
{
    enter_scratch_folder();
    succeed(INSTALL "PREFIX=\"$PWD/prefix\"");
    succeed("prefix/bin/midp translate '" BUILD_FOLDER
            "/shooter.jar' game && MAKEFLAGS= make -C game "
            "CC='" BUILD_CC "' CFLAGS='" BUILD_CFLAGS " -O0' verify ARGS='--random 1 --time 1000'");
    succeed("grep -F prefix/include/midp/java.h game/build/main.d");
}

/* Leaves in `linked` the folders whose objects the program has. Each object of the library that
 * the linker takes defines a global symbol, which then shows in the program. */
static void list_linked_folders(const char *program)
{
    Outcome listed = run_command(
        "nm -gP '%s' | awk '$2 != \"U\" { print $1 }' >defined && "
        "(cd '" SOURCE_FOLDER "' && find midp -name '*.c' | sed 's/c$/o/') >objects && "
        "(cd '" BUILD_FOLDER "/objects' && xargs nm -AgP) <objects | "
        "awk 'NR == FNR { has[$1]; next } $3 ~ /[TDRS]/ && $2 in has { print $1 }' defined - | "
        "cut -d / -f 2 | sort -u >linked",
        program);
    ck_assert_msg(listed.status == 0, "%s", listed.errors);
}

/* The pkg-config that it is built with knows of no SDL. */
TEST(the_example_builds_with_the_core_alone_and_links_only_the_layers_that_it_uses)
{
    enter_scratch_folder();
    succeed(INSTALL "PREFIX=\"$PWD/prefix\" && cp prefix/share/doc/midp/examples/example/main.c .");
    succeed("mkdir no-sdl && printf '%s: absent\\n' Name Description Version Requires "
            ">no-sdl/sdl2.pc && "
            "export PKG_CONFIG_PATH=\"$PWD/no-sdl:$PKG_CONFIG_PATH\" && "
            "! " PKG_CONFIG " --libs midp-actor && " PKG_CONFIG
            " --cflags --libs midp-core >flags");
    succeed("! grep -i ' -lsdl\\|-lmidp ' flags");
    succeed(COMPILE "-Wno-sign-conversion main.c $(cat flags) -o example");
    succeed("./example && grep -q IEND example.png");

    list_linked_folders("example");
    ck_assert_str_eq(succeed("cat linked").output, "base\ngraphics\nphone\nplatform\n");
    list_linked_folders(BRAWLER);
    succeed("grep -x host linked && grep -x rms linked");
}

/* Unlike the shared library, it lacks the functions of xxh_x86dispatch.h. */
TEST(the_core_links_with_the_static_xxhash)
{
    enter_scratch_folder();
    succeed("archive=$(pkg-config --variable=libdir libxxhash)/libxxhash.a; "
            "[ -f \"$archive\" ] || archive=$(" BUILD_CC " -print-file-name=libxxhash.a); "
            "[ -f \"$archive\" ] || exit 0; B='" BUILD_FOLDER "'; " COMPILE
            "\"$B/objects/game/example/main.o\" -L\"$B/lib\" -lmidp-actor -lmidp-core \"$archive\" "
            "$(pkg-config --libs libpng zlib) -o example && ./example");
}

TEST(each_header_compiles_alone_as_c_and_as_cpp)
{
    enter_scratch_folder();
    succeed("mkdir include && cp -R '" SOURCE_FOLDER "/midp/include/midp' "
            "'" SOURCE_FOLDER "/game/actor/include/actor' include && for header in include/*/*; do "
            "echo \"#include <${header#*/}>\" >\"${header%.h}.c\"; done");
    succeed(COMPILE "-Iinclude -fsyntax-only include/*/*.c");
    succeed("c++ -std=c++11" WARNINGS "-Iinclude -fsyntax-only -x c++ include/*/*.c");
}

TEST(the_installed_manual_has_no_broken_link)
{
    enter_scratch_folder();
    succeed(INSTALL "PREFIX=\"$PWD/prefix\"");
    Outcome broken =
        succeed("cd prefix/share/doc/midp && grep -ho '](\\([^)#:]\\+\\)[)#]' *.md | "
                "sed 's/^..//; s/.$//' | sort -u >links && grep -qx porting.md links && "
                "while read -r link; do [ -e \"$link\" ] || echo \"$link\"; done <links");
    ck_assert_str_eq(broken.output, "");
}

TEST(a_prefix_may_have_spaces_and_quotes_and_start_with_a_tilde)
{
    enter_scratch_folder();
    succeed("HOME=$PWD " INSTALL "\"PREFIX=~/Ann's games\"");
    succeed("Ann*/bin/midp new game && MAKEFLAGS= make -C game CC='" BUILD_CC "' "
            "CFLAGS='" BUILD_CFLAGS "' run ARGS='--headless --frames 1'");
    succeed("grep -Fx \"Exec=\\\"$PWD/Ann's games/bin/lab\\\"\" Ann*/share/applications/*");
}

TEST(a_staged_installation_names_its_final_place_and_is_removed_exactly)
{
    enter_scratch_folder();
    succeed("mkdir -p 'a stage/opt/midp' && cd 'a stage/opt/midp' && mkdir -p bin include/actor && "
            "touch bin/other include/actor/other.h");
    succeed("umask 077 && " INSTALL STAGE);
    ck_assert_str_eq(succeed("find 'a stage' ! -perm -444 ! -name 'other*'").output, "");
    succeed(
        "cd 'a stage/opt/midp' && grep -x prefix=/opt/midp lib/pkgconfig/midp.pc && "
        "grep -x 'Exec=/opt/midp/bin/midp %f' share/applications/midp.desktop && "
        "grep -x 'MimeType=text/vnd.sun.j2me.app-descriptor;' share/applications/midp.desktop && "
        "! grep -r 'a stage' lib/pkgconfig share");

    succeed(MAKE "uninstall " STAGE);
    Outcome left = succeed("cd 'a stage/opt/midp' && find . -type f -o -name '*midp*' | sort");
    ck_assert_str_eq(left.output, "./bin/other\n./include/actor/other.h\n");
}
