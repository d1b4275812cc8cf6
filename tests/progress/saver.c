#include "progress/saver.h"

#include <stdio.h>

void make_build(const char *jar, char letter, const char *version)
{
    char command[1024];
    snprintf(command, sizeof command,
             "L=%c && mkdir -p $L/res \"$(dirname '%s')\" && printf $L >$L/res/build && printf "
             "'MIDlet-Version: %s\\nMIDlet-Name: Saver\\nMIDlet-Vendor: Tests\\n"
             "MIDlet-1: Saver,,Saver\\n' >$L/manifest && '" BUILD_FOLDER
             "/bin/midp' pack '%s' $L/manifest '" PROGRESS "classes' $L/res",
             letter, jar, version, jar);
    expect_status(0, command);
}

void begin_with_a_save(void)
{
    enter_scratch_folder();
    make_build("game.jar", 'A', "1.0");
    expect_save("game.jar", NULL);
}

void set_properties(const char *lines)
{
    write_text("game.jad", lines);
}

Outcome expect_save(const char *jar_and_options, const char *save)
{
    char command[512], found[64] = "found none, none\n";
    if (save)
        snprintf(found, sizeof found, "found 15 of %s, 1 of %s\n", save, save);
    snprintf(command, sizeof command, MIDP_RUN BRIEFLY "%s", jar_and_options);
    Outcome outcome = expect_status(0, command);
    ck_assert_msg(strstr(outcome.output, found), "%s: %.200s, not %s", jar_and_options,
                  outcome.output, found);
    return outcome;
}

void restore_as_told(const char *message)
{
    char command[1024];
    const char *option = strstr(message, "--restore-saves ");
    ck_assert_msg(option, "%.1000s", message);
    const char *path = strchr(option, ' ') + 1;
    snprintf(command, sizeof command, MIDP_RUN "game.jar --saves saves --restore-saves '%.*s'",
             (int)strcspn(path, " \n"), path);
    expect_status(0, command);
}
