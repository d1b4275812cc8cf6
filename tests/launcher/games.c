#include "launcher/games.h"

#include <stdio.h>

void shell(const char *command)
{
    Outcome outcome = run_command("%s", command);
    ck_assert_msg(outcome.status == 0, "%s: %s", command, outcome.errors);
}

void enter_games_folder(void)
{
    enter_scratch_folder();
    shell("mkdir games art");
}

void make_game(const char *file, const char *name, const char *classes)
{
    char text[2048];
    snprintf(text, sizeof text, "MIDlet-Name: %s\nMIDlet-1: First, icon.png, Teller\n", name);
    write_text("game.mf", text);
    snprintf(text, sizeof text,
             "rm -rf more && mkdir more && for name in %s; do "
             "cp '%s/tests/check/classes/'$name.class more || exit; done && "
             "%s pack 'games/%s' game.mf '%s/tests/launcher/classes' more art",
             classes, BUILD_FOLDER, MIDP, file, BUILD_FOLDER);
    shell(text);
}
