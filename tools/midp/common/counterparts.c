/* Most counterparts have a mechanical name, midp_CLASS_MEMBER or MIDP_CLASS_CONSTANT. A table lists
 * the others. */
#include "counterparts.h"
#include "declarations.h"
#include "prefix.h"

#include "base/base.h"
#include "vm/library/library.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

#define INPUT "InputStream ByteArrayInputStream DataInputStream DataInput"
#define OUTPUT "OutputStream ByteArrayOutputStream DataOutputStream DataOutput"
#define BOXES "Boolean Byte Character Short Integer"

/* member_is_among says how the classes and members are written.
 *
 * In the text, @ stands for the mechanical name, and $ for the member's own part of it. NULL means
 * that C has nothing. */
typedef struct {
    const char *classes, *members, *text;
} CounterpartRow;

/* The first row that fits counts. */
static const CounterpartRow counterpart_rows[] = {
    /* ---- MIDP's overloads ---- */
    {"Alert", "<init>(String;String;", "@_with_content"},
    {"Canvas", "repaint(I", "@_area"},
    {"ChoiceGroup List", "<init>(String;I[", "@_with_elements"},
    {"DateField", "<init>(String;ITimeZone;", "@_with_time_zone"},
    {"Display", "setCurrent(Alert;", "@_alert"},
    {"Form", "<init>(String;[", "@_with_items"},
    {"Form", "append(String;", "@_string"},
    {"Form", "append(Image;", "@_image"},
    {"Graphics", "setColor(III", "@_rgb"},
    {"Image", "createImage(II", "@_with_size"},
    {"Image", "createImage(Image;", "@_from_image"},
    {"Image", "createImage([B", "@_from_bytes"},
    {"RecordStore", "getRecord(I[B", "@_into"},
    {"TextBox TextField", "insert([C", "@_chars"},
    {"Timer", "schedule(TimerTask;JJ", "@_repeating"},
    {"Timer", "schedule(TimerTask;Date;J", "@_repeating_on_date"},
    {"Timer", "schedule(TimerTask;Date; scheduleAtFixedRate(TimerTask;Date;", "@_on_date"},

    /* ---- MIDP's overrides and callbacks ---- */
    {"Alert", "addCommand setCommandListener", "midp_displayable_$"},
    {"Gauge ChoiceGroup DateField ImageItem StringItem TextField", "setLabel", "midp_item_$"},
    {"Canvas",
     "paint keyPressed keyRepeated keyReleased pointerPressed pointerDragged pointerReleased "
     "showNotify hideNotify",
     "the callback MidpCanvasCallbacks.$"},
    {"MIDlet", "<init>", "the callback MidpMidletDescriptor.create"},
    {"MIDlet", "startApp pauseApp destroyApp", "the callback MidpMidletDescriptor.$"},
    {"RecordListener", "*", "the callback MidpRecordListener.$"},
    {"CommandListener", "*", "a function of type MidpCommandListener"},
    {"ItemStateListener", "*", "a function of type MidpItemStateListener"},
    {"RecordComparator", "compare", "a function of type MidpRecordComparator"},
    {"RecordFilter", "*", "a function of type MidpRecordFilter"},
    {"Runnable", "*", "a function of type MidpRunnable"},
    {"AlertType", "<init>", NULL},

    /* ---- Objects, threads and the system ---- */
    {"Object", "<init>", "nothing; MIDP_NEW makes a struct, and midp_monitor_new a lock"},
    {"Object", "equals", "== on the pointers, or midp_string_equals for strings"},
    {"Object", "getClass", "nothing for getResourceAsStream; otherwise a kind field in the struct"},
    {"Object", "wait(JI", "midp_monitor_wait_nanos"},
    {"Object", "wait(J", "midp_monitor_wait_millis"},
    {"Object", "wait notify notifyAll", "midp_monitor_$"},
    {"Class", "getResourceAsStream", "@"},
    {"Class", "getName", "the class's name as a string literal"},
    {"Class", "forName newInstance", "call the function that makes that struct"},
    {"Object Class", "*", NULL},
    {"Thread", "<init>()", "midp_thread_new, with the subclass's run as the function"},
    {"System Runtime", "gc", "midp_system_gc"},
    {"System Runtime", "exit", "return MIDP_SECURITY_EXCEPTION, as a MIDlet may not exit"},
    {"System", "out", "stdout"},
    {"System", "err", "stderr"},
    {"System", "identityHashCode", NULL},
    {"Runtime", "getRuntime", "nothing, as there is no Runtime object"},
    {"Runtime", "freeMemory", "MIDP_RUNTIME_FREE_MEMORY"},
    {"Runtime", "totalMemory", "MIDP_RUNTIME_TOTAL_MEMORY"},
    {"Throwable", "getMessage", "midp_status_message"},
    {"Throwable", "toString", "midp_status_name, then \": \" and midp_status_message"},
    {"Throwable", "printStackTrace", "print midp_status_name to stderr, or leave it out"},
    {"PrintStream", "print println", "printf, or leave it out: printing is not traced"},
    {"PrintStream", "*", NULL},

    /* ---- Numbers ---- */
    {"Math", "abs(J min(J max(J", "@_long"},
    {"Random", "<init>(J", "@_with_seed"},
    {"Integer Long", "parseInt(String;I parseLong(String;I toString(II toString(JI", "@_radix"},
    {"Integer", "valueOf(String;I", "midp_integer_parse_int_radix"},
    {"Integer", "valueOf", "midp_integer_parse_int"},
    {"Byte Short", "parseByte parseShort", "midp_integer_parse_int_radix, then check the range"},
    {"Byte Short", "toString", "midp_integer_to_string"},
    {"Character", "toString", "midp_string_value_of_char"},
    {"Boolean", "toString", "value ? \"true\" : \"false\""},
    {"Boolean", "hashCode", "value ? 1231 : 1237"},
    {"Long Date", "hashCode", "midp_to_int(value ^ midp_long_shift_right_unsigned(value, 32))"},
    {BOXES, "<init>", "the value itself, or midp_box in a Vector or Hashtable"},
    {BOXES, "booleanValue byteValue charValue shortValue intValue longValue hashCode",
     "the value itself, or midp_unbox from a Vector or Hashtable"},
    {"Long", "<init> longValue", "the int64_t itself"},
    {BOXES " Long Date", "equals", "=="},
    {"Byte", "MIN_VALUE", "INT8_MIN"},
    {"Byte", "MAX_VALUE", "INT8_MAX"},
    {"Short", "MIN_VALUE", "INT16_MIN"},
    {"Short", "MAX_VALUE", "INT16_MAX"},
    {"Integer", "MIN_VALUE", "INT32_MIN"},
    {"Integer", "MAX_VALUE", "INT32_MAX"},
    {"Long", "MIN_VALUE", "INT64_MIN"},
    {"Long", "MAX_VALUE", "INT64_MAX"},
    {"Character", "MIN_VALUE", "0"},
    {"Character", "MAX_VALUE", "UINT16_MAX"},
    {"Character", "MIN_RADIX", "2"},
    {"Character", "MAX_RADIX", "36"},

    /* ---- Text ---- */
    {"String", "<init>()", "\"\""},
    {"String", "<init>(StringBuffer;", "midp_string_buffer_to_string"},
    {"String", "<init>([BString; <init>([BIIString;", "@_from_encoded"},
    {"String", "<init>([B", "@_from_bytes"},
    {"String", "<init>([C valueOf([C", "midp_string_new_from_chars"},
    {"String", "valueOf(C indexOf(I)", "@_char"},
    {"String", "valueOf(I", "midp_integer_to_string"},
    {"String", "valueOf(J", "midp_long_to_string"},
    {"String", "valueOf(Z", "value ? \"true\" : \"false\""},
    {"String", "valueOf(Object;", "the string itself, or \"null\""},
    {"String", "indexOf(II", "@_char_from"},
    {"String", "indexOf(String;I lastIndexOf(II substring(I)", "@_from"},
    {"String", "startsWith(String;I", "@_at"},
    {"String", "getBytes(String;", "@_encoded"},
    {"String", "toCharArray", "MIDP_NEW_ARRAY, then midp_string_get_chars"},
    {"String", "toString", "the string itself"},
    {"StringBuffer", "<init>(String;", "@_from_string"},
    {"StringBuffer", "<init>() toString", "midp_format or midp_string_format for +, or else @"},
    {"StringBuffer", "append(String; append(Object;", "%s in the format, or else @"},
    {"StringBuffer", "append(I", "%d in the format, or else @_number"},
    {"StringBuffer", "append(J", "PRId64 in the format, or else @_number"},
    {"StringBuffer", "append(C", "%c in the format if it is ASCII, or else @_char"},
    {"StringBuffer", "append(Z", "@_boolean"},
    {"StringBuffer", "insert(IC", "@_char"},
    {"StringBuffer", "insert(II insert(IJ", "@_number"},
    {"StringBuffer", "insert(IZ", "@, of \"true\" or \"false\""},
    {"StringBuffer", "append([C insert(I[C", "midp_string_new_from_chars, then @"},
    {"StringBuffer", "getChars", "midp_string_get_chars, of midp_string_buffer_text"},
    {"StringBuffer", "ensureCapacity", "nothing, as the buffer grows by itself"},
    {"StringBuffer", "capacity", NULL},

    /* ---- Dates ---- */
    {"Date", "<init>()", "midp_system_current_time_millis"},
    {"Date", "*", "the int64_t itself: a Date is its milliseconds"},
    {"Calendar", "getTimeInMillis", "midp_calendar_get_time"},
    {"Calendar", "setTimeInMillis", "midp_calendar_set_time"},
    {"Calendar", "after before equals", "compare the results of midp_calendar_get_time"},
    {"Calendar", "<init>", NULL},
    {"Calendar", "getTimeZone setTimeZone", "nothing, as the only zone is GMT"},
    {"TimeZone", "*", "nothing, as the only zone is GMT, whose offset is 0"},

    /* ---- Collections ---- */
    {"Vector Hashtable ByteArrayOutputStream", "<init>(I)", "@_with_capacity"},
    {"Vector", "<init>(II", "@_with_increment"},
    {"Vector", "indexOf(Object;I lastIndexOf(Object;I", "@_from"},
    {"Vector Hashtable Thread", "toString rehash", NULL},

    /* ---- Streams ---- */
    {"DataInputStream DataOutputStream", "<init>", "the stream itself, which needs no wrapping"},
    {"InputStream OutputStream", "<init>", NULL},
    {"ByteArrayInputStream", "<init>([BII", "@_with_range"},
    {INPUT, "read([BII", "midp_input_stream_read_range"},
    {INPUT, "read([B", "midp_input_stream_read_array"},
    {INPUT, "read skip available mark reset close", "midp_input_stream_$"},
    {INPUT, "markSupported", "true"},
    {INPUT, "readFully([BII", "midp_data_input_stream_read_fully_range"},
    {"DataInput", "*", "midp_data_input_stream_$"},
    {OUTPUT, "write([BII", "midp_output_stream_write_range"},
    {OUTPUT, "write([B", "midp_output_stream_write_array"},
    {OUTPUT, "write flush close", "midp_output_stream_$"},
    {"DataOutput", "*", "midp_data_output_stream_$"},
    {"ByteArrayOutputStream", "toString", "midp_string_new_from_bytes, of its bytes"},
    {"Reader InputStreamReader", "*", "read all the bytes, then midp_string_new_from_encoded"},
    {"Writer OutputStreamWriter", "*", "midp_string_get_bytes_encoded, then write the bytes"},
    {"Connector", "open openInputStream openDataInputStream openOutputStream openDataOutputStream",
     "return MIDP_IO_EXCEPTION, as the phone has no network"},

    /* ---- The makers' classes ---- */
    {"FullCanvas", "addCommand setCommandListener", "midp_displayable_$"},
    {"DirectGraphics", "drawPixels([I getPixels([I", "@_ints"},
    {"DirectGraphics", "drawPixels([B getPixels([B", "@_bytes"},
    {"DirectUtils", "createImage([B", "@_from_bytes"},
    {"Sound", "<init>(IJ init(IJ", "@_tone"},
    {"SoundListener", "*", "a function of type MidpSoundListener"},
    {"AudioClip", "<init>(IString;", "@_from_resource"},
    {"AudioClip LCDLight Vibration", "isSupported", "true"},
    {"MelodyComposer", "<init>", "midp_melody_new"},
    {"MelodyComposer", "getMelody", "the result of midp_melody_new"},
    {"MelodyComposer", "*", "the constant's value"},
    {"GraphicObjectManager", "paint(ExtendedImage;", "@_extended"},
    {"Image",
     "createImageFromBitmap createTransparentImageFromBitmap mirrorImageHorizontally "
     "mirrorImageVertically",
     "midp_siemens_image_$"},
    {"Sound File Beep Phone", "<init>()", "nothing, as its functions take the phone"},
    {"MediaPlayer", "setMediaSource([BII", "@_range"},
    {"Beep", "playBeep", "@"},
    {"Beep", "*", "the constant's value"},
    {"BackLight", "numColors", "1"},
    {"BackLight", "getColor", "MIDP_LG_BACK_LIGHT_COLOR"},
    {"BackLight", "setColor", "nothing, as the light has one colour"},
    {"LED", "*", "nothing, or 0, as the phone has no LED"},
    {"Vibration", "getLevelNum", "MIDP_LG_VIBRATION_LEVELS"},

    /* ---- The media API ---- */
    {"Manager", "createPlayer(String;", "@_from_locator"},
    {"PlayerListener", "playerUpdate", "a function of type MidpPlayerListener"},
    {"PlayerListener", "STARTED STOPPED END_OF_MEDIA VOLUME_CHANGED CLOSED", "@"},
    {"PlayerListener", "*", "nothing, as the phone never sends this event"},
    {NULL, NULL, NULL},
};

typedef struct {
    char text[COUNTERPART_SIZE];
} Text;

static void add(Text *to, const char *part, size_t length)
{
    size_t used = strlen(to->text);
    snprintf(to->text + used, sizeof to->text - used, "%.*s", (int)length, part);
}

static void add_all(Text *to, const char *part)
{
    add(to, part, strlen(part));
}

/* ---- Mechanical names ---- */

/* readUTF is read_utf, and InvalidRecordIDException is invalid_record_id_exception. */
static void add_words(Text *to, const char *name)
{
    if (strcmp(name, "<init>") == 0)
        name = "new";
    if (strcmp(name, "MIDlet") == 0)
        name = "Midlet";
    for (const unsigned char *at = (const unsigned char *)name; *at; at++) {
        if (at != (const unsigned char *)name && isupper(*at) &&
            (!isupper(at[-1]) || islower(at[1])))
            add_all(to, "_");
        add(to, &(char){(char)tolower(*at)}, 1);
    }
}

void snake_case(const char *name, char *text, size_t size)
{
    Text words = {""};
    add_words(&words, name);
    snprintf(text, size, "%s", words.text);
}

static void capitalise(Text *name)
{
    for (char *at = name->text; *at; at++)
        *at = (char)toupper((unsigned char)*at);
}

/* The second column of the first row whose first column begins the class's name, or else "". */
static const char *look_up(const char *const (*rows)[2], const VmDeclaration *class)
{
    for (; (*rows)[0]; rows++)
        if (after(class->name, (*rows)[0]))
            return (*rows)[1];
    return "";
}

static Text mechanical_name(const VmDeclaration *class, const VmMember *member)
{
    /* Prefixes for makers' classes whose names would clash with other classes' in C. */
    static const char *const prefixes[][2] = {
        {"mmpp/", "lg_"},
        {"com/siemens/mp/io/", "siemens_"},
        {"com/siemens/mp/game/Sound", "siemens_"},
        {NULL, NULL},
    };
    Text name = {"midp_"};
    add_all(&name, look_up(prefixes, class));
    add_words(&name, midp_path_last_part(class->name));
    add_all(&name, "_");
    if (vm_member_is_method(member)) {
        add_words(&name, member->name);
    } else {
        add_all(&name, member->name);
        capitalise(&name);
    }
    return name;
}

/* ---- Exceptions ---- */

static const VmDeclaration *superclass_of(const VmDeclaration *class)
{
    return class->super_name ? vm_find_on_any_device(class->super_name) : NULL;
}

static bool is_throwable(const VmDeclaration *class)
{
    while (class && strcmp(class->name, "java/lang/Throwable") != 0)
        class = superclass_of(class);
    return class != NULL;
}

/* The status constant of the class, or of its nearest ancestor that has one. */
static Text status_of(const VmDeclaration *class)
{
    for (; class; class = superclass_of(class)) {
        VmName dotted;
        vm_dotted_name(class->name, &dotted);
        MidpStatus status = midp_status_named(dotted.text);
        if (status == MIDP_MIDLET_STATE_CHANGE_EXCEPTION)
            return (Text){"MIDP_MIDLET_STATE_CHANGE_EXCEPTION"};
        if (status != MIDP_OK) {
            Text name = {"midp_"};
            add_words(&name, midp_path_last_part(class->name));
            capitalise(&name);
            return name;
        }
    }
    return (Text){"MIDP_EXCEPTION"};
}

static Text throwing(const VmDeclaration *class, const VmMember *constructor)
{
    bool has_message = constructor->descriptor[1] != ')';
    Text idiom = {""};
    add_all(&idiom, has_message ? "return midp_throw(phone, " : "return ");
    add_all(&idiom, status_of(class).text);
    add_all(&idiom, has_message ? ", \"%s\", message)" : "");
    return idiom;
}

/* ---- Looking a member up in the table ---- */

/* A member as the table writes it: "indexOf(String;I)I". */
static Text short_signature(const VmMember *member)
{
    Text signature = {""};
    add_all(&signature, member->name);
    for (const char *at = member->descriptor; vm_member_is_method(member) && *at; at++) {
        size_t length = *at == 'L' ? strcspn(at, ";") + 1 : 1;
        Text type = {""};
        add(&type, at, length);
        add_all(&signature, midp_path_last_part(type.text));
        at += length - 1;
    }
    return signature;
}

static bool is_listed(const char *list, const char *wanted)
{
    for (size_t length; *list; list += length + (list[length] == ' ')) {
        length = strcspn(list, " ");
        if (strncmp(list, wanted, length) == 0 &&
            (memchr(list, '(', length) || wanted[length] == '(' || wanted[length] == '\0'))
            return true;
    }
    return false;
}

bool member_is_among(const char *classes, const char *members, const char *class_name,
                     const VmMember *member)
{
    return is_listed(classes, midp_path_last_part(class_name)) &&
           (strcmp(members, "*") == 0 || is_listed(members, short_signature(member).text));
}

/* A row's text, "@" if the name is mechanical, or NULL. */
static const char *pattern_of(const VmDeclaration *class, const VmMember *member)
{
    bool is_instance_field = !vm_member_is_method(member) && !(member->access & VM_STATIC);
    if (is_instance_field)
        return NULL;
    for (const CounterpartRow *row = counterpart_rows; row->classes; row++)
        if (member_is_among(row->classes, row->members, class->name, member))
            return row->text;
    return strstr(class->name, "javax/microedition/io/") ? NULL : "@";
}

/* Names the header to include, since midp.h leaves out the makers' classes and the media API. */
static void add_header(Text *to, const VmDeclaration *class)
{
    static const char *const headers[][2] = {
        {"com/nokia/mid/ui/", " (nokia_ui.h)"},
        {"com/nokia/mid/sound/", " (nokia_sound.h)"},
        {"com/samsung/", " (samsung.h)"},
        {"com/siemens/", " (siemens.h)"},
        {"mmpp/", " (lg.h)"},
        {"javax/microedition/media/", " (media.h)"},
        {NULL, NULL},
    };
    add_all(to, look_up(headers, class));
}

static Text describe(const VmDeclaration *class, const VmMember *member)
{
    if (is_throwable(class) && strcmp(member->name, "<init>") == 0)
        return throwing(class, member);
    Text answer = {""};
    for (const char *at = pattern_of(class, member); at && *at; at++)
        if (*at == '@')
            add_all(&answer, mechanical_name(class, member).text);
        else if (*at == '$')
            add_words(&answer, member->name);
        else
            add(&answer, at, 1);
    if (answer.text[0])
        add_header(&answer, class);
    return answer;
}

static const VmMember *find_member(const VmDeclaration *class, const char *name,
                                   const char *descriptor)
{
    const VmMember *member = declared_member(class, name, descriptor);
    return member && member->access & (VM_PUBLIC | VM_PROTECTED) ? member : NULL;
}

bool counterpart_of(const char *class_name, const char *name, const char *descriptor, char *text,
                    size_t size)
{
    const VmDeclaration *class = vm_find_on_any_device(class_name);
    const VmMember *member = NULL;
    while (class && !(member = find_member(class, name, descriptor)))
        class = strcmp(name, "<init>") == 0 ? NULL : superclass_of(class);
    Text answer = member && !(class->access & VM_HIDDEN) ? describe(class, member) : (Text){""};
    snprintf(text, size, "%s", answer.text);
    return answer.text[0] != '\0';
}
