/* What came after MIDP 1.0 and CLDC 1.0, or beside them, so that a message can say so. */
#include "vm/library/library.h"
#include "vm/library/oem/makers.h"

#include <string.h>

#define CLDC "CLDC 1.1"
#define MIDP "MIDP 2.0"
#define NOKIA "Nokia's API"
#define SAMSUNG "Samsung's API"
#define SIEMENS "Siemens' API"
#define LG "LG's API"
#define MEDIA "the media API (JSR 135)"
#define MICRO "javax/microedition/"
#define LCDUI MICRO "lcdui/"
#define IMAGE "L" LCDUI "Image;"
#define STRING VM_STRING_TYPE

/* Classes that `generic` lacks altogether. The first row that fits counts. A row with no names
 * stands for the whole package, and those within it. */
static const struct {
    const char *package, *names, *standard;
} later_classes[] = {
    {"java/lang/", "Double Float NoClassDefFoundError", CLDC},
    {"java/lang/ref/", "Reference WeakReference", CLDC},
    {MICRO "io/",
     "CommConnection HttpsConnection PushRegistry SecureConnection SecurityInfo "
     "ServerSocketConnection SocketConnection UDPDatagramConnection",
     MIDP},
    {LCDUI, "CustomItem ItemCommandListener Spacer", MIDP},
    {LCDUI "game/", NULL, MIDP},
    {MICRO "pki/", "Certificate CertificateException", MIDP},

    {MICRO "io/file/", NULL, "the file API (JSR 75)"},
    {MICRO "pim/", NULL, "the address book API (JSR 75)"},
    {"javax/bluetooth/", NULL, "the Bluetooth API (JSR 82)"},
    {"javax/obex/", NULL, "the Bluetooth API (JSR 82)"},
    {"javax/wireless/messaging/", NULL, "the messaging API (JSR 120)"},
    {MICRO "media/", NULL, MEDIA},
    {MICRO "xml/", NULL, "the web services API (JSR 172)"},
    {"javax/xml/", NULL, "the web services API (JSR 172)"},
    {"org/xml/sax/", NULL, "the web services API (JSR 172)"},
    {MICRO "apdu/", NULL, "the security API (JSR 177)"},
    {MICRO "pki/", NULL, "the security API (JSR 177)"},
    {MICRO "securityservice/", NULL, "the security API (JSR 177)"},
    {"javax/crypto/", NULL, "the security API (JSR 177)"},
    {MICRO "location/", NULL, "the location API (JSR 179)"},
    {MICRO "sip/", NULL, "the SIP API (JSR 180)"},
    {MICRO "m3g/", NULL, "the 3D API (JSR 184)"},
    {MICRO "content/", NULL, "the content handler API (JSR 211)"},
    {MICRO "m2g/", NULL, "the vector graphics API (JSR 226)"},
    {MICRO "payment/", NULL, "the payment API (JSR 229)"},
    {MICRO "amms/", NULL, "the advanced media API (JSR 234)"},
    {MICRO "global/", NULL, "the internationalisation API (JSR 238)"},
    {MICRO "khronos/", NULL, "the OpenGL ES API (JSR 239)"},
    {MICRO "sensor/", NULL, "the sensor API (JSR 256)"},

    {"com/nokia/", NULL, NOKIA},
    {"com/samsung/", NULL, SAMSUNG},
    {"com/siemens/", NULL, SIEMENS},
    {"com/motorola/", NULL, "Motorola's API"},
    {"com/mot/", NULL, "Motorola's API"},
    {"mmpp/", NULL, LG},
    {"com/lg/", NULL, LG},
    {"com/sonyericsson/", NULL, "Sony Ericsson's API"},
    {"com/vodafone/", NULL, "Vodafone's API"},
    {"com/jblend/", NULL, "Aplix's JBlend API"},
    {"com/j_phone/", NULL, "J-Phone's API"},
    {"com/nttdocomo/", NULL, "NTT DoCoMo's API"},
    {"com/sprintpcs/", NULL, "Sprint's API"},
    {"com/mascotcapsule/", NULL, "the Mascot Capsule API"},
    {"net/rim/", NULL, "BlackBerry's API"},
};

/* Members that were added to classes that this phone has. One whose name is older is written with
 * its parameters. */
static const struct {
    const char *package, *names, *members;
} later_members[] = {
    {"java/io/", "DataInput DataInputStream", "readDouble readFloat"},
    {"java/io/", "DataOutput DataOutputStream", "writeDouble writeFloat"},
    {"java/io/", "PrintStream", "print(D) print(F) println(D) println(F)"},
    {"java/lang/", "Boolean", "FALSE TRUE"},
    {"java/lang/", "Integer Long", "doubleValue floatValue"},
    {"java/lang/", "Math",
     "E PI abs(D) abs(F) ceil cos floor max(DD) max(FF) min(DD) min(FF) sin sqrt tan toDegrees "
     "toRadians"},
    {"java/lang/", "String", "equalsIgnoreCase intern valueOf(D) valueOf(F)"},
    {"java/lang/", "StringBuffer", "append(D) append(F) insert(ID) insert(IF)"},
    {"java/lang/", "Thread",
     "<init>(" STRING ") <init>(Ljava/lang/Runnable;" STRING ") getName interrupt"},
    {"java/util/", "Calendar", "computeFields computeTime fields isSet time"},
    {"java/util/", "Random", "nextDouble nextFloat nextInt(I)"},

    {LCDUI, "Alert", "DISMISS_COMMAND getIndicator setIndicator"},
    {LCDUI, "Canvas", "setFullScreenMode sizeChanged"},
    {LCDUI, "Choice ChoiceGroup List",
     "POPUP TEXT_WRAP_DEFAULT TEXT_WRAP_OFF TEXT_WRAP_ON deleteAll getFitPolicy getFont "
     "setFitPolicy setFont"},
    {LCDUI, "Command", "<init>(" STRING STRING "II) getLongLabel"},
    {LCDUI, "Display",
     "ALERT CHOICE_GROUP_ELEMENT COLOR_BACKGROUND COLOR_BORDER COLOR_FOREGROUND "
     "COLOR_HIGHLIGHTED_BACKGROUND COLOR_HIGHLIGHTED_BORDER COLOR_HIGHLIGHTED_FOREGROUND "
     "LIST_ELEMENT flashBacklight getBestImageHeight getBestImageWidth getBorderStyle getColor "
     "numAlphaLevels setCurrentItem vibrate"},
    {LCDUI, "Displayable", "getHeight getTicker getTitle getWidth setTicker setTitle sizeChanged"},
    {LCDUI, "Font", "FONT_INPUT_TEXT FONT_STATIC_TEXT getFont(I)"},
    {LCDUI, "Form", "deleteAll getHeight getWidth"},
    {LCDUI, "Gauge",
     "CONTINUOUS_IDLE CONTINUOUS_RUNNING INCREMENTAL_IDLE INCREMENTAL_UPDATING INDEFINITE"},
    {LCDUI, "Graphics", "copyArea drawRGB drawRegion fillTriangle getDisplayColor"},
    {LCDUI, "Image",
     "createImage(Ljava/io/InputStream;) createImage(" IMAGE "IIIII) createRGBImage getRGB"},
    {LCDUI, "ImageItem", "<init>(" STRING IMAGE "I" STRING "I) getAppearanceMode"},
    {LCDUI, "Item Gauge StringItem",
     "BUTTON HYPERLINK LAYOUT_2 LAYOUT_BOTTOM LAYOUT_CENTER LAYOUT_DEFAULT LAYOUT_EXPAND "
     "LAYOUT_LEFT LAYOUT_NEWLINE_AFTER LAYOUT_NEWLINE_BEFORE LAYOUT_RIGHT LAYOUT_SHRINK LAYOUT_TOP "
     "LAYOUT_VCENTER LAYOUT_VEXPAND LAYOUT_VSHRINK PLAIN addCommand getLayout getMinimumHeight "
     "getMinimumWidth getPreferredHeight getPreferredWidth notifyStateChanged removeCommand "
     "setDefaultCommand setItemCommandListener setLayout setPreferredSize"},
    {LCDUI, "List", "setSelectCommand"},
    {LCDUI, "StringItem", "<init>(" STRING STRING "I) getAppearanceMode getFont setFont"},
    {LCDUI, "TextBox TextField", "setInitialInputMode"},
    {LCDUI, "TextField",
     "DECIMAL INITIAL_CAPS_SENTENCE INITIAL_CAPS_WORD NON_PREDICTIVE SENSITIVE UNEDITABLE"},
    {MICRO "midlet/", "MIDlet", "checkPermission platformRequest"},
    {MICRO "rms/", "RecordStore",
     "AUTHMODE_ANY AUTHMODE_PRIVATE openRecordStore(" STRING STRING STRING ") "
     "openRecordStore(" STRING "ZIZ) setMode"},
};

#define COUNT(table) (sizeof(table) / sizeof((table)[0]))

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

/* Whether one of the words is the name, alone or followed by the start of the descriptor. */
static bool is_among(const char *words, const char *name, const char *descriptor)
{
    size_t name_length = strlen(name);
    for (size_t length; *words; words += length + (words[length] == ' ')) {
        length = strcspn(words, " ");
        if (strcspn(words, " (") == name_length && starts_with(words, name) &&
            strncmp(words + name_length, descriptor, length - name_length) == 0)
            return true;
    }
    return false;
}

static bool is_class_among(const char *package, const char *names, const char *class_name)
{
    return starts_with(class_name, package) &&
           (!names || is_among(names, class_name + strlen(package), ""));
}

const char *vm_later_standard(const char *class_name, const char *name, const char *descriptor)
{
    /* What FullCanvas lacks, say, may be Canvas's and not Nokia's. */
    if (name && vm_maker_of(class_name))
        return NULL;
    for (size_t row = 0; row < COUNT(later_classes); row++)
        if (is_class_among(later_classes[row].package, later_classes[row].names, class_name))
            return later_classes[row].standard;
    for (size_t row = 0; name && row < COUNT(later_members); row++)
        if (is_class_among(later_members[row].package, later_members[row].names, class_name) &&
            is_among(later_members[row].members, name, descriptor))
            return starts_with(class_name, "java/") ? CLDC : MIDP;
    return NULL;
}

bool vm_standard_is_on_device(const char *standard, const MidpDevice *device)
{
    static const char *const makers_apis[] = {NOKIA, SAMSUNG, SIEMENS, LG};
    for (size_t index = 0; index < COUNT(makers_apis); index++)
        if (strcmp(standard, makers_apis[index]) == 0)
            return device->maker && starts_with(standard, device->maker);
    return strcmp(standard, MEDIA) == 0 && device->has_media_api;
}
