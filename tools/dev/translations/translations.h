/* Takes each JAR in a folder through what a porter does first: explore, translate, compile with
 * warnings as errors, and verify. Each step is the user's own command, in a process of its own. */
#ifndef TOOLS_DEV_TRANSLATIONS_TRANSLATIONS_H
#define TOOLS_DEV_TRANSLATIONS_TRANSLATIONS_H

#include "dev/common/batch.h"
#include "midp/translate/translator.h"

#define PROGRAM "translations"

typedef struct {
    const char *midp, *make, *jars, *output;
    const char *scripts;   /* has a folder for each JAR, which is explored if it has no scripts */
    const char *compilers; /* with spaces between; the first one's build is verified */
    const char *flags;
    int64_t jobs, effort;
} Survey;

/* The step at which a JAR stopped. */
typedef enum {
    DOES_NOT_PLAY,
    NOT_TRANSLATED,
    NOT_COMPILED,
    NOT_VERIFIED,
    PASSED,
    RESULT_COUNT
} Result;

typedef struct {
    Result result;
    Path log;                  /* the last step's errors, or else its output */
    TranslatorFigures figures; /* all 0 unless it was translated */
    int64_t translation_microseconds;
} Trial;

/* ---- trial.c ---- */

Trial try_game(const Survey *survey, const char *name);

#endif
