/* What the web page can run, besides the games. Each takes its arguments as `main` does. */
#ifndef TOOLS_WEB_COMMANDS_H
#define TOOLS_WEB_COMMANDS_H

#include <midp/phone.h>

/* games.c: `list FILE...` prints a row for each game in a JAR, a JAD, a ZIP file or a folder, and
 * an error for each that does not open. The path "" is the brawler. A row has the game's path, its
 * title, and the names of its suite and its build (host/saves/names.h). */
int list_command(int argc, char **argv);

/* games.c: `run` is `midp run` for one game, and `brawler` is the brawler. */
int run_command(int argc, char **argv);
int brawler_command(int argc, char **argv);

/* saves_zip.c: `zip FOLDER FILE` packs a game's saves folder. `unzip FILE ROOT FOLDER` unpacks each
 * entry into a folder of ROOT with the name of the entry's own folder, or else into ROOT/FOLDER. */
int zip_command(int argc, char **argv);
int unzip_command(int argc, char **argv);

/* lab.c: `lab` is the lab. The page is told which case it shows, and which its lesson has. */
int lab_command(int argc, char **argv);
void describe_lab(const MidpPhone *phone);

#endif
