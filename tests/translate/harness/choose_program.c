/* Stands between a translated JAR's main and java_main, so that one build runs any of the programs
 * of tests/java:
 *
 *     chooser MIDLET PROGRAM always|sometimes [options]
 *
 * The third word says when to collect garbage. */
#include <midp/java.h>
#include <stdio.h>
#include <string.h>

enum { MAX_PROPERTIES = 32, OWN_ARGUMENTS = 3 };

int choose_program(int argc, char **argv, const JavaProgram *translated);

int choose_program(int argc, char **argv, const JavaProgram *translated)
{
    JavaProgram program = *translated;
    const JavaClass *const *class = program.classes;
    while (argc > OWN_ARGUMENTS && *class && strcmp((*class)->name, argv[1]) != 0)
        class ++;
    if (argc <= OWN_ARGUMENTS || !*class) {
        fputs("usage: chooser MIDLET PROGRAM always|sometimes [options]\n", stderr);
        return 2;
    }
    MidpProperty properties[MAX_PROPERTIES + 3] = {{"Program", argv[2]}, {"Translated", "yes"}};
    for (int index = 0; index < MAX_PROPERTIES && program.properties[index].name; index++)
        properties[index + 2] = program.properties[index];
    program.properties = properties;
    program.midlet = *class;
    program.collects_always = strcmp(argv[3], "always") == 0;
    argv[OWN_ARGUMENTS] = argv[0];
    return java_main(argc - OWN_ARGUMENTS, argv + OWN_ARGUMENTS, &program);
}
