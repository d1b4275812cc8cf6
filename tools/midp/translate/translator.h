/* The translator: it turns a game's classes into C that reads like a port by hand.
 *
 * It is a decompiler, and works in the usual steps. program.h has what they all work on.
 *
 *   The whole game
 *     program.c      loads the classes
 *     linking.c      finds what an instruction names, and what a call may run
 *     library.c      how each member of the class library is called from C, and what it does
 *   Each method, from bytecode to a graph of blocks with whole expressions in them
 *     graph.c        cuts the code into blocks, and inlines subroutines
 *     lacks.c        refuses a game that needs what the phone lacks
 *     variables.c    splits the reused slots into variables
 *     regions.c      gives each `try` one way in
 *     stack.c        turns the operand stack into temporary variables
 *     inlining.c     puts the temporaries back into expressions
 *     conditions.c   joins blocks into &&, || and ?:
 *     types.c        infers the variables' types
 *     idioms.c       makes one call of a chain, such as those that join strings
 *   What is known about the whole game
 *     accessors.c    takes out the methods through which an inner class reaches its outer one
 *     survey.c       who calls whom, and other plain facts
 *     effects.c      what each piece of code reads, writes and throws
 *     startup.c      which classes must be initialised at their first use
 *     facts.c        what is sure to hold at a point: that a pointer is not null, say
 *     checks.c       which checks for null, index and class cannot fail
 *     fields.c       for that: which fields are set before anything reads them
 *     ranges.c       and which indices are inside their arrays
 *     threads.c      which loops may wait for another thread, and which functions recurse
 *     meanings.c     which numbers are colours, anchors, keys and so on
 *   Each method, from the graph to statements
 *     loops.c        dominators and loops
 *     placement.c    where each block goes among the nested statements
 *     structure.c    if, for, while, switch and TRY
 *     volatiles.c    the variables that must survive a long jump
 *     tidy.c         the shapes that a person would choose
 *     order.c        keeps Java's order of evaluation, which C does not promise
 *     scopes.c       where each variable is declared
 *   The text
 *     names.c, locals.c   C names for the game's classes and members, and for variables
 *     print/              expressions, statements, and the files
 *
 * The C runs on midp/java, whose manual is <midp/java.h>. */
#ifndef TOOLS_MIDP_TRANSLATE_TRANSLATOR_H
#define TOOLS_MIDP_TRANSLATE_TRANSLATOR_H

#include "vm/classfile/classfile.h"

/* A file of the port. The text is UTF-8, and the name has only letters, digits, _ and a dot. */
typedef struct {
    const char *name;
    const char *class_name; /* in the JAR, if the file is one class's .c or .h; else NULL */
    const char *text;
    size_t size;
} TranslatedFile;

typedef struct {
    const VmSuite *suite;
    const MidpDevice *device; /* whose maker's classes the game finds */
    int32_t midlet;           /* counting from 1 */

    void *context;
    /* The porter's name for a member, or for the class if `member` is NULL. It may be any text, and
     * is made into a name that C accepts. NULL, or a NULL function, leaves the JAR's name. */
    const char *(*name_of)(void *context, const char *class_name, const VmMember *member);
    /* Called only once the whole game is translated. It must copy what it keeps. */
    void (*take_file)(void *context, const TranslatedFile *file);
} TranslatorJob;

typedef struct {
    int32_t classes, methods;
    /* Methods with a goto that leaves nested loops, and with any other goto. */
    int32_t methods_leaving_loops, methods_with_gotos;
    /* Calls of the class library that go straight to the C API, and those through library.c. */
    int32_t direct_calls, wrapped_calls;
    /* The first thing that the game may use if the phone had it, or an empty text. */
    VmProblem optional;
} TranslatorFigures;

/* The files need suite.h and suite.c beside them, as `midp new --from` writes those. Returns false,
 * with the cause, if the game is damaged, needs what the phone lacks, or is past a limit. The cause
 * may quote the JAR, so it must be escaped before it is shown. */
bool translate_game(const TranslatorJob *job, TranslatorFigures *figures, VmProblem *problem);

#endif
