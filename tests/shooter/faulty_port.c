#include "shooter/faulty_port.h"

#include "support/process.h"

#include <check.h>
#include <midp/string.h>
#include <string.h>

char *read_game_source(const char *file)
{
    return read_file(midp_format(SOURCE_FOLDER "/game/%s", file).text, NULL);
}

FILE *create_copy(const char *file)
{
    FILE *copy = fopen(strrchr(file, '/') + 1, "w");
    ck_assert_ptr_nonnull(copy);
    return copy;
}

void build_port_from_copies(void)
{
    Outcome outcome = run_command(
        "S='" SOURCE_FOLDER "' L='" BUILD_FOLDER "/lib'; " BUILD_CC " " BUILD_CFLAGS
        " -O0 -g -std=c11 -I\"$S/midp/include\" -I\"$S/game/actor/include\" -I\"$S/game/shooter/c\""
        " -iquote \"$S/game/actor\" *.c -L\"$L\" -lshooter -lmidp-actor -lmidp $(pkg-config --libs "
        "sdl2 cgif libpng zlib libxxhash"
        ") -pthread -o port");
    ck_assert_msg(outcome.status == 0, "%.3000s", outcome.errors);
}
