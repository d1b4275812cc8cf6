/* midp run: plays a JAR, or the games in a folder. */
#include "../commands.h"
#include "game.h"

#include "vm/jar/folder.h"

#include <stdio.h>

int run_jar_command(int argc, char **argv)
{
    setvbuf(stdout, NULL, _IOLBF, 0); /* so that a log has the lines in order, and at once */
    Game game;
    game_set_up(&game);
    MidpOptions options;
    MidpOptionsResult result = midp_options_parse(argc, argv, &game.program, &options);
    if (result != MIDP_OPTIONS_RUN)
        return result == MIDP_OPTIONS_ANSWERED ? MIDP_EXIT_OK : MIDP_EXIT_UNUSABLE;
    return (vm_jar_is_folder(game.path) ? game_play_folder : game_play)(&game, &options);
}
