/* The messages for a class or a member that a game wants and this phone lacks. They name the later
 * standard or the maker's API that it belongs to. */
#include "base/base.h"
#include "vm/classfile/classfile.h"
#include "vm/library/binding.h"

#include <stdio.h>
#include <string.h>

/* ---- Which standard has it ---- */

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

/* Classes that the device `generic` lacks altogether. The first row that fits counts. A row with no
 * names stands for the whole package and its subpackages. */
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

/* Members that were added to classes that this phone has. A new overload of an older method is
 * written with its parameters. */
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
    /* A member that a maker's class lacks may be a superclass's: Canvas's, for FullCanvas. */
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

/* ---- The messages ---- */

static void append(VmName *title, const char *text)
{
    size_t used = strlen(title->text);
    snprintf(title->text + used, sizeof title->text - used, "%.100s", text);
}

/* As Java's source writes it, but without its package. */
static void append_type(VmName *title, const char *type)
{
    static const char letters[] = "ZBCSIJFD";
    static const char *const primitives[] = {"boolean", "byte", "char",  "short",
                                             "int",     "long", "float", "double"};
    size_t dimensions = strspn(type, "[");
    type += dimensions;
    if (*type == 'L') {
        VmName name;
        vm_type_class_name(type, &name);
        append(title, midp_path_last_part(name.text));
    } else {
        append(title, primitives[strchr(letters, *type) - letters]);
    }
    while (dimensions-- > 0)
        append(title, "[]");
}

static void append_parameters(VmName *title, const char *descriptor)
{
    append(title, "(");
    for (const char *type = descriptor + 1; *type != ')'; type = vm_type_end(type)) {
        append(title, type > descriptor + 1 ? ", " : "");
        append_type(title, type);
    }
    append(title, ")");
}

static bool has_method_named(const VmClass *class, const char *name)
{
    for (; class; class = class->super)
        for (int32_t index = 0; index < class->method_count; index++)
            if (strcmp(class->methods[index].member->name, name) == 0)
                return true;
    return false;
}

/* The class, or else the nearest of its ancestors, that a later standard gives the member to. */
static const VmClass *later_owner(const VmClass *class, const char *name, const char *descriptor)
{
    /* A constructor is not inherited. */
    if (name[0] == '<' || vm_later_standard(class->name, name, descriptor))
        return class;
    for (const VmClass *owner = class->super; owner; owner = owner->super)
        if (vm_later_standard(owner->name, name, descriptor))
            return owner;
    for (int32_t index = 0; index < class->interface_count; index++)
        if (vm_later_standard(class->interfaces[index]->name, name, descriptor))
            return class->interfaces[index];
    return class;
}

const char *vm_name_missing_member(const VmClass *class, const char *name, const char *descriptor,
                                   VmName *title)
{
    const VmClass *owner = later_owner(class, name, descriptor);
    bool is_constructor = strcmp(name, "<init>") == 0;
    VmName dotted = {""};
    if (owner->element_type)
        append_type(&dotted, owner->name);
    else
        vm_dotted_name(owner->name, &dotted);
    snprintf(title->text, sizeof title->text, "%s%.100s%s%.50s", is_constructor ? "new " : "",
             dotted.text, is_constructor ? "" : ".", is_constructor ? "" : name);
    if (descriptor[0] == '(' && (is_constructor || has_method_named(class, name)))
        append_parameters(title, descriptor);
    return vm_later_standard(owner->name, vm_maker_of(owner->name) ? NULL : name, descriptor);
}

/* A game can read these messages, so they speak only of its own timing model's devices. */
static int32_t model_of(const MidpDevice *device)
{
    return device ? device->timing_model : 0;
}

static bool is_partly_here(const char *standard, int32_t timing_model)
{
    const MidpDevice *device = midp_model(timing_model)->devices;
    while (device->name && !vm_standard_is_on_device(standard, device))
        device++;
    return device->name != NULL;
}

static void explain(const VmName *title, const char *standard, int32_t timing_model,
                    VmProblem *problem)
{
    if (standard && is_partly_here(standard, timing_model))
        vm_problem(problem, "%.160s belongs to a part of %s that no device here has", title->text,
                   standard);
    else if (standard)
        vm_problem(problem, "%.160s belongs to %s; this phone has MIDP 1.0 and CLDC 1.0",
                   title->text, standard);
    else
        vm_problem(problem, "%.160s is missing", title->text);
}

void vm_explain_missing_class(const MidpDevice *device, const char *class_name, VmProblem *problem)
{
    VmName title;
    vm_dotted_name(class_name, &title);
    const MidpDevice *other = vm_device_with(model_of(device), class_name);
    bool is_media = vm_is_media_class(class_name);
    if (other && is_media)
        vm_problem(problem, "%.160s is only on devices with the media API; try --device %s",
                   title.text, other->name);
    else if (other)
        vm_problem(problem, "%.160s is only on %s devices; try --device %s", title.text,
                   other->maker, other->name);
    else /* MIDP 2.0 took in those same classes of the media API */
        explain(&title, is_media ? "MIDP 2.0" : vm_later_standard(class_name, NULL, NULL),
                model_of(device), problem);
}

void vm_explain_missing_member(const VmClass *class, const char *name, const char *descriptor,
                               VmProblem *problem)
{
    VmName title;
    const char *standard = vm_name_missing_member(class, name, descriptor, &title);
    explain(&title, standard, model_of(class->loader->device), problem);
}
