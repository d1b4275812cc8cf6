/* javax.microedition.lcdui.Ticker: a line of text that runs across a Screen, under its title.
 *
 * Screens may share one, and it keeps its place from one to the next. A minute after the last input
 * it comes to rest, so that an idle phone is idle. */
#ifndef MIDP_TICKER_H
#define MIDP_TICKER_H

#include <midp/status.h>

MIDP_BEGIN_DECLARATIONS

/* Both give NullPointerException for a NULL string. */
MidpStatus midp_ticker_new(MidpPhone *phone, const char *string, MidpTicker **ticker);
MidpStatus midp_ticker_set_string(MidpTicker *ticker, const char *string);

const char *midp_ticker_get_string(const MidpTicker *ticker);

MIDP_END_DECLARATIONS

#endif
