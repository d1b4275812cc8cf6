/* javax.microedition.lcdui.Screen and Ticker. */
#include "vm/library/midp/strings.h"

#include <midp/screen.h>

#define TICKER "L" LCDUI "Ticker;"

SETS_STRING(set_title, label, midp_screen_set_title(SELF, text))
GETS_STRING(get_title, label, midp_screen_get_title(SELF))
DOES(set_ticker, midp_screen_set_ticker(SELF, CORE(0)))
GETS_LENT(get_ticker, "Ticker", midp_screen_get_ticker(SELF))

static const VmMember screen_members[] = {
    LABELLED_MEMBERS,
    VM_METHOD("setTitle", "(" STRING ")V", set_title),
    VM_METHOD("getTitle", "()" STRING, get_title),
    VM_METHOD("setTicker", "(" TICKER ")V", set_ticker),
    VM_METHOD("getTicker", "()" TICKER, get_ticker),
    VM_END,
};

static MidpStatus construct_ticker(VmCall *call)
{
    MidpTicker *ticker;
    UTF8(text, 0);
    MIDP_TRY(midp_ticker_new(call->phone, text, &ticker));
    return vm_attach_labelled(call, ticker, NULL, OBJECT(0));
}

SETS_STRING(set_string, text, midp_ticker_set_string(SELF, text))
GETS_STRING(get_string, text, midp_ticker_get_string(SELF))

static const VmMember ticker_members[] = {
    LABELLED_MEMBERS,
    VM_CONSTRUCTOR("(" STRING ")V", construct_ticker),
    VM_METHOD("setString", "(" STRING ")V", set_string),
    VM_METHOD("getString", "()" STRING, get_string),
    VM_END,
};

const VmDeclaration vm_screen_classes[] = {
    VM_ABSTRACT_CLASS(LCDUI "Screen", LCDUI "Displayable", .members = screen_members,
                      .size = sizeof(VmLabelled)),
    VM_CLASS(LCDUI "Ticker", VM_OBJECT, .members = ticker_members, .size = sizeof(VmLabelled)),
    VM_END,
};
