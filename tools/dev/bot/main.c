/* Prints a key script that wins the brawler on the generic phone. */
#include "brawler/brawler.h"
#include "dev/bot/bot.h"
#include "host/script/script.h"

#include <stdio.h>
#include <stdlib.h>

enum { REACTION_TIME = 120 };

static void write_input(void *file, const MidpInput *input)
{
    midp_script_write_input(file, input);
}

int main(void)
{
    MidpPhoneSettings settings = {.midlet = &brawler_midlet,
                                  .host = {.context = stdout, .input_taken = write_input}};
    MidpPhone *phone;
    MidpStatus status = midp_phone_open(&settings, &phone);
    if (status != MIDP_OK) {
        fprintf(stderr, "bot: cannot open a phone: %s\n", midp_status_name(status));
        return EXIT_FAILURE;
    }
    printf("# Wins the brawler, then leaves it. `make win-script` writes this file.\n"
           "timing %d\ndevice %s\n",
           MIDP_TIMING_MODEL, midp_phone_device(phone)->name);
    bool won = bot_play(phone, REACTION_TIME);
    midp_phone_close(phone);

    if (!won)
        fputs("bot: it did not win the game\n", stderr);
    bool written = fflush(stdout) == 0;
    if (!written)
        perror("bot: cannot write the script");
    return won && written ? EXIT_SUCCESS : EXIT_FAILURE;
}
