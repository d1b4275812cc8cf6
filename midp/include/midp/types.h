/* The names of the classes, so that their headers can refer to one another. */
#ifndef MIDP_TYPES_H
#define MIDP_TYPES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
#define MIDP_BEGIN_DECLARATIONS extern "C" {
#define MIDP_END_DECLARATIONS }
#else
#define MIDP_BEGIN_DECLARATIONS
#define MIDP_END_DECLARATIONS
#endif

typedef struct MidpCanvas MidpCanvas;
typedef struct MidpCommand MidpCommand;
typedef struct MidpDisplay MidpDisplay;
typedef struct MidpDisplayable MidpDisplayable;
typedef struct MidpFont MidpFont;
typedef struct MidpGraphics MidpGraphics;
typedef struct MidpImage MidpImage;
typedef struct MidpMidlet MidpMidlet;
typedef struct MidpMonitor MidpMonitor;
typedef struct MidpPhone MidpPhone;
typedef struct MidpRandom MidpRandom;
typedef struct MidpThread MidpThread;

#endif
