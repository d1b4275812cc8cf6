/* What <midp/midp.h> declares, read from the preprocessor's output. */
#ifndef TESTS_CONFORMANCE_HEADER_H
#define TESTS_CONFORMANCE_HEADER_H

#include <stdbool.h>

enum { NAME_SIZE = 128, SIGNATURE_SIZE = 512 };

/* A function, a type of function pointer, or a struct's callback as "Struct.member".
 * The signature has types only, with no spaces or `const`: "void(MidpGraphics*,int32_t)". */
typedef struct {
    char name[NAME_SIZE], signature[SIGNATURE_SIZE];
} Function;

typedef struct {
    char *text; /* with the definitions of macros, and without comments */
    Function *functions;
    int count;
} Header;

/* Reads midp.h followed by the C in `more`. It works in a new scratch folder. */
Header read_header(const char *more);

/* For `more`. */
#define MAKERS_HEADERS                                                                             \
    "#include <midp/nokia_sound.h>\n#include <midp/nokia_ui.h>\n"                                  \
    "#include <midp/samsung.h>\n#include <midp/siemens.h>\n"                                       \
    "#include <midp/lg.h>\n#include <midp/media.h>\n"

void free_header(Header *header);

bool has_identifier(const Header *header, const char *identifier);

/* Appends to a string, formatted as by printf. The text has to fit. */
void append(char *text, int capacity, const char *format, ...)
    __attribute__((format(printf, 3, 4)));

#endif
