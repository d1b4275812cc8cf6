/* The subcommands of `midp`. Each is called like main, with its own name in argv[0]. */
#ifndef TOOLS_MIDP_COMMANDS_H
#define TOOLS_MIDP_COMMANDS_H

int run_jar_command(int argc, char **argv);
int check_command(int argc, char **argv);
int collisions_command(int argc, char **argv);
int diff_command(int argc, char **argv);
int explore_command(int argc, char **argv);
int verify_command(int argc, char **argv);
int hitbox_command(int argc, char **argv);
int new_command(int argc, char **argv);
int translate_command(int argc, char **argv);
int pack_command(int argc, char **argv);
int stubs_command(int argc, char **argv);

/* `midp GAME`, whose game is in argv[1], and `midp` alone. */
int open_command(int argc, char **argv);
int launcher_command(void);

#endif
