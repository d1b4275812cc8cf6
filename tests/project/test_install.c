/* `make install` gives all that a MIDlet outside the project needs. */
#include "support/process.h"
#include "support/suite.h"

#include <string.h>

#define INSTALL                                                                                    \
    "MAKEFLAGS= $(command -v gmake || command -v make) -C '" SOURCE_FOLDER "' install "            \
    "BUILD='" BUILD_FOLDER "' CC='" BUILD_CC "' CFLAGS='" BUILD_CFLAGS "' "
#define PKG_CONFIG "PKG_CONFIG_PATH=\"$PWD/prefix/lib/pkgconfig:$PKG_CONFIG_PATH\" pkg-config"
#define COMPILE BUILD_CC " " BUILD_CFLAGS " -std=c11 -Wall -Wextra -Wpedantic -Werror"

static const char hello[] =
    "#include <midp/midp.h>\n"
    "static MidpStatus paint(void *context, MidpGraphics *g) {\n"
    "    return midp_graphics_draw_string(g, context, 0, 0, 0);\n"
    "}\n"
    "static MidpStatus create(void *context, MidpPhone *phone, MidpMidlet *midlet) {\n"
    "    MidpCanvas *canvas;\n"
    "    MIDP_TRY(midp_canvas_new(phone, &(MidpCanvasCallbacks){.paint = paint}, context,\n"
    "                             &canvas));\n"
    "    midp_display_set_current(midp_display_get_display(phone, midlet),\n"
    "                             midp_canvas_as_displayable(canvas));\n"
    "    return MIDP_OK;\n"
    "}\n"
    "static const MidpMidletDescriptor hello = {\n"
    "    .name = \"Hello\", .context_size = 1, .create = create};\n"
    "int main(int argc, char **argv) { return midp_main(argc, argv, &hello); }\n";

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

TEST(outside_programs_build_with_the_installed_packages)
{
    enter_scratch_folder();
    succeed(INSTALL "PREFIX=\"$PWD/prefix\"");

    write_text("hello.c", hello);
    succeed(COMPILE " hello.c $(" PKG_CONFIG " --cflags --libs midp) -o hello");
    Outcome run = succeed("./hello --headless");
    ck_assert_msg(strstr(run.errors, "1 frames, 0 ms"), "%s", run.errors);

    write_text("boxes.c", boxes);
    succeed(COMPILE " boxes.c $(" PKG_CONFIG " --cflags --libs midp-actor) -o boxes && ./boxes");

    succeed("prefix/bin/brawler --headless --frames 1");
    succeed("flags=$(" PKG_CONFIG " --cflags midp-actor) && for header in prefix/include/*/*.h; do "
            "echo \"#include <${header#*/*/}>\" | " COMPILE " $flags -fsyntax-only -x c - || exit; "
            "done");
}

TEST(a_staged_installation_names_its_final_place)
{
    enter_scratch_folder();
    succeed(INSTALL "DESTDIR=\"$PWD/a stage\" PREFIX=/opt/midp");
    succeed("grep -x prefix=/opt/midp 'a stage/opt/midp/lib/pkgconfig/midp.pc'");
}
