/* What a Screen needs of its Ticker. */
#ifndef MIDP_SCREENS_TICKER_H
#define MIDP_SCREENS_TICKER_H

#include "graphics/graphics.h"

void midp_ticker_draw(const MidpTicker *ticker, MidpGraphics *g, MidpArea area);
void midp_ticker_advance(MidpTicker *ticker);
bool midp_ticker_is_at_start(const MidpTicker *ticker);

#endif
