/* The set-up, on pretend machines: PATH holds a few of the real tools, and mocks for the rest. */
#include "support/process.h"
#include "support/suite.h"

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define ON_THE_MACHINE "env -i PATH=\"$PWD/bin\" MACHINE=\"$PWD\" "
#define PACKAGES ON_THE_MACHINE "sh '" SOURCE_FOLDER "/tools/dev/scripts/packages.sh' "
#define MAKE ON_THE_MACHINE "make -C '" SOURCE_FOLDER "' BUILD=\"$PWD/build\" "

#define assert_contains(text, part)                                                                \
    ck_assert_msg(strstr(text, part), "no \"%s\" in: %s", part, text)

/* A command that writes how it was called to the file `calls`, and then runs `script`. */
static void mock(const char *name, const char *script)
{
    char path[64], text[1024];
    snprintf(path, sizeof path, "bin/%s", name);
    snprintf(text, sizeof text, "#!/bin/sh\ncd \"$MACHINE\"\necho \"%s $*\" >>calls\n%s\n", name,
             script);
    remove(path); /* it may be a link to the real command */
    write_text(path, text);
    ck_assert_int_eq(chmod(path, 0755), 0);
}

/* Installing anything brings the compiler and pkg-config to life. */
static void make_fresh_machine(const char *manager, bool is_root)
{
    enter_scratch_folder();
    Outcome made = run_command("mkdir bin && : >calls && for tool in sh env awk sed tr rm mktemp "
                               "find sort mkdir cat; do ln -s $(command -v $tool) bin; done && "
                               "ln -s $(command -v gmake || command -v make) bin/make");
    ck_assert_msg(made.status == 0, "%s", made.errors);
    mock("id", is_root ? "echo 0" : "echo 1000");
    mock("cc", "[ -f installed ]");
    mock("pkg-config", "[ -f installed ]");
    mock("apt-cache", "");
    mock("od", ""); /* make -j may embed the art before it has looked for packages */
    if (manager)
        mock(manager, "case $* in *install*) echo \"$DEBIAN_FRONTEND\" >installed ;; esac");
}

static Outcome calls_to(const char *command)
{
    return run_command("grep '^%s ' calls", command);
}

TEST(root_on_debian_updates_and_then_installs_what_is_lacking)
{
    make_fresh_machine("apt-get", true);
    Outcome outcome = run_command(PACKAGES "install build");
    ck_assert_msg(outcome.status == 0, "%s", outcome.errors);
    assert_contains(outcome.errors,
                    "lacks: C-compiler sdl2.pc libpng.pc zlib.pc libxxhash.pc libzip.pc cgif.pc\n");
    Outcome calls = calls_to("apt-get");
    assert_contains(calls.output, " update\napt-get ");
    assert_contains(calls.output, " install -y --no-install-recommends gcc libc6-dev libsdl2-dev "
                                  "libpng-dev zlib1g-dev libxxhash-dev libzip-dev libcgif-dev\n");
    ck_assert_int_eq(run_command("grep -x noninteractive installed").status, 0);
}

TEST(a_user_installs_through_sudo)
{
    make_fresh_machine("apt-get", false);
    mock("sudo", "exec env -i PATH=\"$PATH\" MACHINE=\"$MACHINE\" \"$@\"");
    ck_assert_int_eq(run_command(PACKAGES "install build").status, 0);
    Outcome calls = calls_to("sudo");
    assert_contains(calls.output, " update\n");
    assert_contains(calls.output, " libsdl2-dev");
    ck_assert_int_eq(run_command("grep -x noninteractive installed").status, 0);
}

TEST(a_user_without_sudo_is_given_the_command)
{
    make_fresh_machine("apt-get", false);
    Outcome outcome = run_command(PACKAGES "install build");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.errors, "there is no sudo");
    assert_contains(outcome.errors, "    apt-get update && apt-get install gcc ");
    ck_assert_int_eq(calls_to("apt-get").status, 1);
}

TEST(a_machine_that_has_everything_is_left_alone)
{
    make_fresh_machine("apt-get", true);
    write_text("installed", "");
    Outcome outcome = run_command(PACKAGES "install build");
    ck_assert_int_eq(outcome.status, 0);
    ck_assert_str_eq(outcome.errors, "");
    ck_assert_int_eq(calls_to("apt-get").status, 1);
}

static const struct {
    const char *apt_get;
    int status;
    const char *message;
} troubles[] = {
    {"case $* in *update) exit 100 ;; esac; : >installed", 0, "apt-get update failed"},
    {"exit 100", 1, "The installation failed.\nTo install the packages:\n    apt-get update"},
    {"", 1, "still cannot find: C-compiler sdl2.pc"},
};

TEST_EACH(trouble_with_apt_is_explained, troubles)
{
    make_fresh_machine(NULL, true);
    mock("apt-get", troubles[_i].apt_get);
    Outcome outcome = run_command(PACKAGES "install build");
    ck_assert_int_eq(outcome.status, troubles[_i].status);
    assert_contains(outcome.errors, troubles[_i].message);
}

/* Ubuntu 22.04 has no libclang-rt-dev: there the runtime comes with clang. */
static const struct {
    const char *apt_cache, *packages;
} releases[] = {
    {"", "recommends clang libclang-rt-dev llvm lld\n"},
    {"exit 100", "recommends clang llvm lld\n"},
};

TEST_EACH(the_sanitizers_runtime_is_asked_for_where_it_is_a_package, releases)
{
    make_fresh_machine("apt-get", true);
    mock("apt-cache", releases[_i].apt_cache);
    mock("clang", "[ -f installed ]");
    run_command(PACKAGES "install sanitize");
    Outcome calls = calls_to("apt-get");
    assert_contains(calls.output, releases[_i].packages);
}

static const struct {
    const char *manager, *uname;
    bool is_needed;
} machines[] = {
    {"apt-get", "echo x86_64", true},
    {"apt-get", "echo aarch64", false},
    {"dnf", "echo x86_64", false},
};

TEST_EACH(the_32_bit_compiler_is_needed_only_where_it_can_be_had_and_used, machines)
{
    make_fresh_machine(machines[_i].manager, true);
    mock("uname", machines[_i].uname);
    Outcome outcome = run_command(PACKAGES "check test");
    ck_assert_int_eq(strstr(outcome.errors, " 32-bit-compiler") != NULL, machines[_i].is_needed);
    ck_assert_int_eq(strstr(outcome.errors, " gcc-i686-linux-gnu") != NULL, machines[_i].is_needed);
}

static const struct {
    const char *manager, *advice;
} systems[] = {
    {"dnf", "    sudo dnf install gcc SDL2-devel libpng-devel zlib-devel xxhash-devel libzip-devel "
            "cgif-devel\n"},
    {"pacman", "    sudo pacman -S --needed gcc sdl2-compat libpng zlib xxhash libzip libcgif\n"},
    {"zypper", "    sudo zypper install gcc SDL2-devel libpng16-devel zlib-devel xxhash-devel "
               "libzip-devel cgif-devel\n"},
    {"apk",
     "    sudo apk add build-base sdl2-dev libpng-dev zlib-dev xxhash-dev libzip-dev cgif-dev\n"},
    {"brew", "    brew install sdl2 libpng xxhash libzip cgif\n"},
    {NULL, "No package is known for this system"},
};

TEST_EACH(other_systems_are_only_given_their_command, systems)
{
    make_fresh_machine(systems[_i].manager, false);
    Outcome outcome = run_command(PACKAGES "install build");
    ck_assert_int_eq(outcome.status, 1);
    assert_contains(outcome.errors, systems[_i].advice);
    ck_assert_int_ne(access("installed", F_OK), 0);
}

TEST(every_row_of_the_table_has_a_column_for_every_manager)
{
    Outcome widths = run_command("sed -n \"/^table=/,/^'/p\" '%s/tools/dev/scripts/packages.sh' | "
                                 "awk 'NF > 1 { print NF }' | sort -u",
                                 SOURCE_FOLDER);
    ck_assert_str_eq(widths.output, "8\n");
}

static const struct {
    const char *arguments, *message;
} mistakes[] = {
    {"install", "Too few arguments"},
    {"remove build", "no action \"remove\""},
    {"install build tests", "no group \"tests\""},
    {"install group", "no group \"group\""},
};

TEST_EACH(bad_arguments_are_named, mistakes)
{
    make_fresh_machine("apt-get", true);
    Outcome outcome = run_command(PACKAGES "%s", mistakes[_i].arguments);
    ck_assert_int_eq(outcome.status, 2);
    assert_contains(outcome.errors, mistakes[_i].message);
    ck_assert_int_eq(calls_to("apt-get").status, 1);
}

TEST(plain_make_names_what_is_lacking_and_installs_nothing)
{
    make_fresh_machine("apt-get", true);
    Outcome outcome = run_command(MAKE "-j4");
    ck_assert_int_ne(outcome.status, 0);
    assert_contains(outcome.errors, "apt-get install gcc libc6-dev libsdl2-dev");
    ck_assert_int_eq(calls_to("apt-get").status, 1);
}

TEST(the_core_builds_without_sdl_and_libzip_and_the_rest_then_asks_for_them)
{
    make_fresh_machine("apt-get", true);
    mock("cc", "");
    mock("ar", "");
    mock("pkg-config", "case $* in *sdl2* | *libzip*) exit 1 ;; esac");
    Outcome core = run_command(MAKE "core >/dev/null");
    ck_assert_msg(core.status == 0, "%s", core.errors);
    expect_status(0, "grep -q '^ar .*libmidp-core.a' calls && grep -q '^ar .*-actor.a' calls");
    expect_status(1,
                  "grep -i 'sdl2\\|libzip\\| midp/host/' calls build/lib/pkgconfig/midp-core.pc");

    Outcome all = run_command(MAKE);
    ck_assert_int_ne(all.status, 0);
    assert_contains(all.errors, "lacks: sdl2.pc libzip.pc\n");
}

TEST(the_example_installs_only_what_the_core_needs)
{
    make_fresh_machine(NULL, true);
    mock("apt-get", "exit 100");
    ck_assert_int_ne(run_command(MAKE "example").status, 0);
    Outcome calls = calls_to("apt-get");
    assert_contains(calls.output, " gcc libc6-dev libpng-dev zlib1g-dev libxxhash-dev\n");
}

static const struct {
    const char *target, *package;
} targets[] = {
    {"run", " libsdl2-dev"},
    {"test", " check "},
    {"test", " g++ "},
    {"test", " xvfb"},
    {"test", " default-jre-headless ecj"},
    {"run JAR=game.jar", " libzip-dev"},
    {"compat JARS=games", " libzip-dev"},
    {"lint", " shellcheck"},
    {"bench", " libpixman-1-dev"},
    {"sanitize", " clang "},
    {"deb", " dpkg-dev"},
};

/* apt-get fails here, so that make stops before it builds anything. */
TEST_EACH(a_target_installs_its_packages_but_not_in_a_dry_run, targets)
{
    make_fresh_machine(NULL, true);
    mock("apt-get", "exit 100");
    Outcome dry = run_command(MAKE "-n %s", targets[_i].target);
    ck_assert_msg(dry.status == 0, "%s", dry.errors);
    ck_assert_int_eq(calls_to("apt-get").status, 1);
    ck_assert_int_ne(access("build", F_OK), 0);

    ck_assert_int_ne(run_command(MAKE "%s", targets[_i].target).status, 0);
    Outcome calls = calls_to("apt-get");
    assert_contains(calls.output, targets[_i].package);
}
