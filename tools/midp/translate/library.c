/* Tables of what the translator knows of the class library. member_is_among says how the classes
 * and members are written, and the first row that fits counts. */
#include "library.h"

#include "../common/counterparts.h"

#define LCDUI "javax/microedition/lcdui/"

/* ---- The C API's types ---- */

static const CoreType core_types[] = {
    {LCDUI "Alert", "MidpAlert", "alert"},
    {LCDUI "Canvas", "MidpCanvas", "canvas"},
    {LCDUI "ChoiceGroup", "MidpChoiceGroup", "choice_group"},
    {LCDUI "Command", "MidpCommand", "command"},
    {LCDUI "DateField", "MidpDateField", "date_field"},
    {LCDUI "Display", "MidpDisplay", "display"},
    {LCDUI "Displayable", "MidpDisplayable", "displayable"},
    {LCDUI "Font", "MidpFont", "font"},
    {LCDUI "Form", "MidpForm", "form"},
    {LCDUI "Gauge", "MidpGauge", "gauge"},
    {LCDUI "Graphics", "MidpGraphics", "graphics"},
    {LCDUI "Image", "MidpImage", "image"},
    {LCDUI "ImageItem", "MidpImageItem", "image_item"},
    {LCDUI "Item", "MidpItem", "item"},
    {LCDUI "List", "MidpList", "list"},
    {LCDUI "Screen", "MidpScreen", "screen"},
    {LCDUI "StringItem", "MidpStringItem", "string_item"},
    {LCDUI "TextBox", "MidpTextBox", "text_box"},
    {LCDUI "TextField", "MidpTextField", "text_field"},
    {LCDUI "Ticker", "MidpTicker", "ticker"},
    {"javax/microedition/rms/RecordStore", "MidpRecordStore", "record_store"},
    {"java/lang/Thread", "MidpThread", "thread"},
    {"java/util/Random", "MidpRandom", "random"},
    {"java/util/Timer", "MidpTimer", "timer"},
    {"java/util/TimerTask", "MidpTimerTask", "timer_task"},
    {"com/nokia/mid/sound/Sound", "MidpSound", "sound"},
    {"com/samsung/util/AudioClip", "MidpAudioClip", "audio_clip"},
    {NULL, NULL, NULL},
};

const CoreType *core_type_of(const char *class_name)
{
    const CoreType *row = core_types;
    while (row->class_name && strcmp(row->class_name, class_name) != 0)
        row++;
    return row->class_name ? row : NULL;
}

/* ---- The C API's functions. Their names are in ../common/counterparts.c. ---- */

static const DirectCall direct_calls[] = {
    {"Graphics",
     "setColor(III setGrayScale setStrokeStyle drawImage drawString drawSubstring "
     "drawChar drawChars",
     RETURNS_STATUS, 0},
    {"Graphics",
     "translate getTranslateX getTranslateY setClip clipRect getClipX getClipY "
     "getClipWidth getClipHeight setColor getColor getRedComponent getGreenComponent "
     "getBlueComponent getGrayScale getStrokeStyle setFont drawLine drawRect fillRect "
     "drawRoundRect fillRoundRect drawArc fillArc",
     RETURNS_VALUE, 0},
    {"Image", "createImage getGraphics", MAKES_OBJECT, 0},
    {"Image", "getWidth getHeight isMutable", RETURNS_VALUE, 0},
    {"Font", "getFont", MAKES_OBJECT, 0},
    {"Font", "charsWidth stringWidth substringWidth", STORES_RESULT, 0},
    {"Font",
     "getFace getStyle getSize isPlain isBold isItalic isUnderlined getHeight "
     "getBaselinePosition charWidth",
     RETURNS_VALUE, 0},
    {"Canvas", "serviceRepaints", RETURNS_STATUS, 0},
    {"Canvas", "getGameAction getKeyCode", STORES_RESULT, 0},
    {"Canvas",
     "repaint getWidth getHeight hasPointerEvents hasPointerMotionEvents hasRepeatEvents "
     "isDoubleBuffered",
     RETURNS_VALUE, 0},
    {"Display", "setCurrent(Alert;", RETURNS_STATUS, 0},
    {"Display", "setCurrent isColor numColors", RETURNS_VALUE, 0},
    {"Displayable", "addCommand", RETURNS_STATUS, 0},
    {"Displayable", "removeCommand isShown", RETURNS_VALUE, 0},
    {"Command", "getCommandType getPriority", RETURNS_VALUE, 0},

    {"Command Gauge StringItem ImageItem TextBox TextField Ticker", "<init>", MAKES_OBJECT,
     KEEPS_STRING},
    {"Alert Form List ChoiceGroup", "<init>(String;) <init>(String;I)", MAKES_OBJECT, KEEPS_STRING},
    {"Screen Item Alert Ticker StringItem TextBox TextField", "setTitle setString setText",
     RETURNS_STATUS, KEEPS_STRING},
    {"Screen", "setTicker", RETURNS_VALUE, 0},
    {"Alert", "setTimeout setImage", RETURNS_STATUS, 0},
    {"Alert", "getTimeout getDefaultTimeout", RETURNS_VALUE, 0},
    {"Form", "append(String; append(Image;", STORES_OPTIONAL_RESULT, KEEPS_STRING},
    {"List ChoiceGroup", "append", STORES_OPTIONAL_RESULT, KEEPS_STRING},
    {"List ChoiceGroup", "insert set", RETURNS_STATUS, KEEPS_STRING},
    {"List ChoiceGroup", "isSelected", STORES_RESULT, 0},
    {"List ChoiceGroup Form", "delete setSelectedIndex", RETURNS_STATUS, 0},
    {"List ChoiceGroup Form TextBox TextField", "size getSelectedIndex getMaxSize", RETURNS_VALUE,
     0},
    {"Gauge", "setMaxValue", RETURNS_STATUS, 0},
    {"Gauge", "setValue getValue getMaxValue isInteractive", RETURNS_VALUE, 0},

    {"RecordStore", "closeRecordStore deleteRecordStore setRecord deleteRecord", RETURNS_STATUS, 0},
    {"RecordStore", "addRecord", STORES_OPTIONAL_RESULT, 0},
    {"RecordStore",
     "getRecord(I[B getRecordSize getVersion getLastModified getNumRecords "
     "getNextRecordID getSize getSizeAvailable",
     STORES_RESULT, 0},
    {"MIDlet", "notifyDestroyed notifyPaused resumeRequest", RETURNS_VALUE, 0},

    {"Thread", "sleep setPriority start", RETURNS_STATUS, 0},
    {"Thread", "yield join isAlive getPriority activeCount", RETURNS_VALUE, 0},
    {"Timer Random", "<init>", MAKES_OBJECT, 0},
    {"Timer", "schedule(TimerTask;J scheduleAtFixedRate(TimerTask;J", RETURNS_STATUS, 0},
    {"Timer TimerTask", "cancel scheduledExecutionTime", RETURNS_VALUE, 0},
    {"Random", "nextInt nextLong setSeed", RETURNS_VALUE, 0},
    {"System", "currentTimeMillis gc", RETURNS_VALUE, 0},
    {"Math", "*", RETURNS_VALUE, TAKES_NO_PHONE},
    {"Character", "digit isDigit isLowerCase isUpperCase toLowerCase toUpperCase", RETURNS_VALUE,
     TAKES_NO_PHONE},
    {"Integer Long", "parseInt parseLong", STORES_RESULT, 0},
    {"String", "equals", RETURNS_VALUE, 0},
    /* The C API walks the UTF-8 from its start. A loop over a long text would take quadratic time,
     * so `length` and the methods that take a position use the machine's String. */
    {"String",
     "hashCode compareTo startsWith(String;) endsWith indexOf(I) indexOf(String;) lastIndexOf(I)",
     RETURNS_VALUE, TAKES_NO_NULL},

    {"DirectUtils", "createImage", MAKES_OBJECT, 0},
    {"DeviceControl", "setLights flashLights startVibra", RETURNS_STATUS, 0},
    {"DeviceControl", "stopVibra", RETURNS_VALUE, 0},
    {"Sound AudioClip", "play", RETURNS_STATUS, 0},
    {"Sound AudioClip", "stop pause resume release getState setGain getGain", RETURNS_VALUE, 0},
    {"LCDLight Vibration", "on start", RETURNS_STATUS, 0},
    {"LCDLight Vibration", "off stop", RETURNS_VALUE, 0},
    {NULL, NULL, RETURNS_VALUE, 0},
};

/* Other makers have classes of the same names. */
static bool has_direct_calls(const char *class_name)
{
    static const char *const packages[] = {"java", "com/nokia/", "com/samsung/", NULL};
    for (const char *const *package = packages; *package; package++)
        if (strncmp(class_name, *package, strlen(*package)) == 0)
            return true;
    return false;
}

static void find_direct_call(Method *method)
{
    const char *class_name = method->owner->loaded->name;
    const DirectCall *row = direct_calls;
    while (row->classes && !member_is_among(row->classes, row->members, class_name, method->member))
        row++;
    char name[COUNTERPART_SIZE];
    if (!row->classes || !has_direct_calls(class_name) ||
        !counterpart_of(class_name, method->member->name, method->member->descriptor, name,
                        sizeof name))
        return;
    method->direct = row;
    method->direct_name = format_text(method->program, "%.*s", (int)strcspn(name, " "), name);
}

/* The C API knows nothing of overrides, and ELEMENTS evaluates its array twice. */
const DirectCall *direct_call(const Expression *call)
{
    const Method *method = call->method;
    Program *program = method->program;
    const DirectCall *row = method->direct;
    if (!row || call->is_virtual || (method->is_constructor && call->kind != NEW) ||
        (row->flags & KEEPS_STRING && program->compares_labels) ||
        (method->owner->core == core_type_of("java/util/Random") && program->overrides_next))
        return NULL;
    FOR_EACH (Expression, argument, call->operands) {
        bool is_text = argument->type == program->string_type || argument->type->letter == 'N';
        bool may_be_null = is_text && argument != operand(call, 0) && !argument->is_never_null;
        if ((row->flags & TAKES_NO_NULL && may_be_null) ||
            (argument->type->element && !is_repeatable(argument)) ||
            (is_named(method, "java/lang/String", "equals") && !is_text))
            return NULL;
    }
    return row;
}

/* ---- What the methods do ---- */

static const struct {
    const char *classes, *members;
    Behaviour behaviour;
} behaviours[] = {
    {"Thread Object", "sleep yield join wait", ALWAYS_BLOCKS},
    {"System Runtime", "gc currentTimeMillis", ALWAYS_BLOCKS},
    {"Date Calendar", "<init>() getInstance", MAY_BLOCK},
    {"Class Thread", "forName newInstance run", MAY_BLOCK},
    {"Canvas Display", "repaint serviceRepaints setCurrent", MAY_BLOCK},
    {"RecordStore RecordEnumeration", "*", MAY_BLOCK},
    {"MIDlet", "notifyDestroyed notifyPaused resumeRequest", MAY_BLOCK},

    {"Math Character Boolean", "abs min max digit isDigit toLowerCase toUpperCase booleanValue",
     PURE},
    {"Image Canvas Font", "getWidth getHeight getBaselinePosition charWidth getDefaultFont", PURE},
    {"Integer Long Byte Short", "<init> intValue longValue byteValue shortValue toString", PURE},
    {"Object Thread Runtime Display", "getClass currentThread getRuntime getDisplay", PURE},
    {"Vector Hashtable Stack StringBuffer Object", "<init>()", PURE},
    {"String", "length equals valueOf(I valueOf(J valueOf(C valueOf(Z trim", PURE},
    {"String", "valueOf(Object; <init>(StringBuffer;", READS_STATE},
    {"String", "getChars", WRITES_STATE},
    {"String Integer Long Font Command", "*", MAY_THROW},
    {"Canvas System MIDlet", "getGameAction getKeyCode getProperty getAppProperty", MAY_THROW},
    {"Vector Hashtable Stack StringBuffer Enumeration",
     "size isEmpty elementAt firstElement lastElement peek empty length charAt hasMoreElements "
     "toString get contains containsKey indexOf",
     READS_STATE},
    {"Displayable Display Thread Throwable Graphics List ChoiceGroup Form Gauge TextBox TextField",
     "isShown getCurrent isAlive getMessage toString getClipX getClipY getClipWidth getClipHeight "
     "getTranslateX getTranslateY getColor getFont size getSelectedIndex getString getValue",
     READS_STATE},
    {"DirectGraphics DirectUtils DeviceControl FullCanvas", "*", WRITES_STATE},
    {NULL, NULL, WRITES_STATE},
};

static Behaviour behaviour_of(const Method *method)
{
    const char *class_name = method->owner->loaded->name;
    for (size_t row = 0; behaviours[row].classes; row++)
        if (member_is_among(behaviours[row].classes, behaviours[row].members, class_name,
                            method->member))
            return behaviours[row].behaviour;
    bool is_standard = strncmp(class_name, "java/", strlen("java/")) == 0 ||
                       strncmp(class_name, LCDUI, strlen(LCDUI)) == 0;
    return is_standard ? WRITES_STATE : MAY_BLOCK; /* a sound may call its listener */
}

void look_up_library_method(Method *method)
{
    find_direct_call(method);
    method->behaviour = behaviour_of(method);
    method->returns_no_null = member_is_among(
        "Image Font Graphics Display Thread Object Runtime RecordStore String StringBuffer Integer "
        "DirectUtils ByteArrayOutputStream DataInputStream",
        "createImage getGraphics getFont getDefaultFont getDisplay currentThread getClass "
        "getRuntime "
        "openRecordStore substring trim concat valueOf(I valueOf(C toCharArray getBytes append "
        "toByteArray readUTF",
        method->owner->loaded->name, method->member);
}
