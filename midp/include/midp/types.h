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

typedef struct MidpAlert MidpAlert;
typedef struct MidpCalendar MidpCalendar;
typedef struct MidpCanvas MidpCanvas;
typedef struct MidpChoice MidpChoice;
typedef struct MidpChoiceGroup MidpChoiceGroup;
typedef struct MidpCommand MidpCommand;
typedef struct MidpDateField MidpDateField;
typedef struct MidpDevice MidpDevice;
typedef struct MidpDisplay MidpDisplay;
typedef struct MidpDisplayable MidpDisplayable;
typedef struct MidpEnumeration MidpEnumeration;
typedef struct MidpFont MidpFont;
typedef struct MidpForm MidpForm;
typedef struct MidpGauge MidpGauge;
typedef struct MidpGraphics MidpGraphics;
typedef struct MidpHashtable MidpHashtable;
typedef struct MidpImage MidpImage;
typedef struct MidpImageItem MidpImageItem;
typedef struct MidpInputStream MidpInputStream;
typedef struct MidpItem MidpItem;
typedef struct MidpList MidpList;
typedef struct MidpMidlet MidpMidlet;
typedef struct MidpMonitor MidpMonitor;
typedef struct MidpOutputStream MidpOutputStream;
typedef struct MidpPhone MidpPhone;
typedef struct MidpRandom MidpRandom;
typedef struct MidpRecordEnumeration MidpRecordEnumeration;
typedef struct MidpRecordStore MidpRecordStore;
typedef struct MidpScreen MidpScreen;
typedef struct MidpStringBuffer MidpStringBuffer;
typedef struct MidpStringItem MidpStringItem;
typedef struct MidpTextBox MidpTextBox;
typedef struct MidpTextField MidpTextField;
typedef struct MidpThread MidpThread;
typedef struct MidpTicker MidpTicker;
typedef struct MidpTimer MidpTimer;
typedef struct MidpTimerTask MidpTimerTask;
typedef struct MidpVector MidpVector;

#endif
