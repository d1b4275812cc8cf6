/* Works out which numbers are colours, anchors, keys and so on, so that they can have their names.
 *
 * The library says what its parameters and results mean. Variables, fields and results that are
 * copied to or compared with one another mean the same. A set that gets two meanings, or that is
 * counted with, has none. A name is only ever another way to write the same number. */
#include "../common/counterparts.h"
#include "../common/declarations.h"
#include "library.h"

#include "vm/library/library.h"

#define LCDUI "javax/microedition/lcdui/"

static const Constants colours = {NULL, NULL, false};
static const Constants anchors = {LCDUI "Graphics",
                                  "TOP BASELINE BOTTOM VCENTER LEFT HCENTER RIGHT", true};
static const Constants strokes = {LCDUI "Graphics", "SOLID DOTTED", false};
/* Games keep key codes and game actions in one variable, and the numbers never clash. */
static const Constants keys = {
    LCDUI "Canvas",
    "UP DOWN LEFT RIGHT FIRE GAME_A GAME_B GAME_C GAME_D KEY_NUM0 KEY_NUM1 KEY_NUM2 KEY_NUM3 "
    "KEY_NUM4 KEY_NUM5 KEY_NUM6 KEY_NUM7 KEY_NUM8 KEY_NUM9 KEY_STAR KEY_POUND",
    false};
static const Constants faces = {LCDUI "Font", "FACE_SYSTEM FACE_MONOSPACE FACE_PROPORTIONAL",
                                false};
static const Constants styles = {LCDUI "Font",
                                 "STYLE_PLAIN STYLE_BOLD STYLE_ITALIC STYLE_UNDERLINED", true};
static const Constants sizes = {LCDUI "Font", "SIZE_SMALL SIZE_MEDIUM SIZE_LARGE", false};
static const Constants commands = {LCDUI "Command", "SCREEN BACK CANCEL OK HELP STOP EXIT ITEM",
                                   false};
static const Constants choices = {LCDUI "Choice", "EXCLUSIVE MULTIPLE IMPLICIT", false};
static const Constants inputs = {LCDUI "TextField", "ANY EMAILADDR NUMERIC PHONENUMBER URL", false};
static const Constants layouts = {LCDUI "ImageItem",
                                  "LAYOUT_DEFAULT LAYOUT_LEFT LAYOUT_RIGHT LAYOUT_CENTER", false};
static const Constants timeouts = {LCDUI "Alert", "FOREVER", false};
static const Constants priorities = {"java/lang/Thread", "MIN_PRIORITY NORM_PRIORITY MAX_PRIORITY",
                                     false};

static const Constants calendar_fields = {
    "java/util/Calendar",
    "YEAR MONTH DAY_OF_MONTH DAY_OF_WEEK AM_PM HOUR HOUR_OF_DAY MINUTE SECOND MILLISECOND", false};
static const Constants date_modes = {LCDUI "DateField", "DATE TIME DATE_TIME", false};

enum { RESULT = -1 };

static const struct {
    const char *classes, *members;
    int32_t argument; /* from 0, without the object */
    const Constants *constants;
} seeds[] = {
    {"Graphics DirectGraphics", "setColor(I) setARGBColor", 0, &colours},
    {"Graphics", "getColor", RESULT, &colours},
    {"DirectGraphics", "drawTriangle fillTriangle", 6, &colours},
    {"DirectGraphics", "drawPolygon fillPolygon", 5, &colours},
    {"DirectUtils", "createImage(III", 2, &colours},
    {"Graphics DirectGraphics", "drawImage drawString drawChar", 3, &anchors},
    {"Graphics", "drawSubstring drawChars", 5, &anchors},
    {"Graphics", "setStrokeStyle", 0, &strokes},
    {"Canvas", "getGameAction getKeyCode getKeyName keyPressed keyReleased keyRepeated", 0, &keys},
    {"Canvas", "getGameAction getKeyCode", RESULT, &keys},
    {"Font", "getFont", 0, &faces},
    {"Font", "getFont", 1, &styles},
    {"Font", "getFont", 2, &sizes},
    {"Command", "<init>", 1, &commands},
    {"Command", "getCommandType", RESULT, &commands},
    {"List ChoiceGroup", "<init>", 1, &choices},
    {"TextBox TextField", "<init>", 3, &inputs},
    {"ImageItem", "<init>", 2, &layouts},
    {"Alert", "setTimeout", 0, &timeouts},
    {"Calendar", "get set", 0, &calendar_fields},
    {"DateField", "<init>", 1, &date_modes},
    {"Thread", "setPriority", 0, &priorities},
    {NULL, NULL, 0, NULL},
};

static const Constants *seed_of(const char *class_name, const VmMember *member, int32_t argument)
{
    for (size_t row = 0; seeds[row].classes; row++)
        if (seeds[row].argument == argument &&
            member_is_among(seeds[row].classes, seeds[row].members, class_name, member))
            return seeds[row].constants;
    return NULL;
}

/* ---- Names ---- */

const char *constant_name(Program *program, const Constants *constants, int64_t number)
{
    const VmDeclaration *class = vm_library_find(constants->class_name);
    const char *joined = NULL;
    int64_t rest = number;
    for (const char *list = constants->names; *list; list += strspn(list, " ")) {
        char name[COUNTERPART_SIZE];
        const char *member = format_text(program, "%.*s", (int)strcspn(list, " "), list);
        int64_t value = declared_member(class, member, "I")->constant.number;
        list += strlen(member);
        if (value != number && !(constants->are_flags && value != 0 && (rest & value) == value))
            continue;
        counterpart_of(class->name, member, "I", name, sizeof name);
        joined = format_text(program, "%s%s%s", joined ? joined : "", joined ? " | " : "", name);
        rest &= ~value;
    }
    return rest == 0 ? joined : NULL;
}

/* ---- Sets ---- */

static Meaning *leader_of(Meaning *meaning)
{
    return MIDP_NODE_OWNER(group_leader(&meaning->group), Meaning, group);
}

static void mark(Meaning *leader, const Constants *constants)
{
    leader->is_mixed |= constants && leader->constants && constants != leader->constants;
    leader->constants = constants ? constants : leader->constants;
}

static void join(Meaning *a, Meaning *b)
{
    a = leader_of(a);
    b = leader_of(b);
    if (a == b)
        return;
    group_join(&a->group, &b->group);
    b->is_mixed |= a->is_mixed;
    mark(b, a->constants);
}

/* An array means what its elements do. A result of the library's gets a set of its own each time,
 * so that one muddled use does not spoil the others. */
static Meaning *meaning_of(const Expression *value, Meaning *spare)
{
    *spare = (Meaning){.constants = NULL};
    while (value->kind == ELEMENT || value->kind == ASSIGN || value->kind == CONVERT)
        value = operand(value, 0);
    if (value->variable || value->field)
        return value->variable ? &value->variable->meaning : &value->field->meaning;
    if (value->kind == CALL && !value->method->owner->is_library)
        return &value->method->result_meaning;
    if (value->kind == CALL && value->type->letter == 'I')
        spare->constants =
            seed_of(value->method->owner->loaded->name, value->method->member, RESULT);
    return spare;
}

/* ---- The code. It is read twice: to join the sets, and then to name the constants. ---- */

typedef struct {
    bool is_naming;
} Reader;

/* The value goes to, or is compared with, something of that meaning. */
static void relate(const Reader *reader, Meaning *meaning, bool is_spare, Expression *value)
{
    bool has_parts = value->kind == CHOICE || value->kind == ARRAY_OF ||
                     (value->kind == ARITHMETIC && value->operation == BIT_OR);
    for (int32_t index = value->kind == CHOICE; has_parts && index < value->operands.count; index++)
        relate(reader, meaning, is_spare, operand(value, index));
    Meaning *leader = leader_of(meaning), spare;
    if (reader->is_naming) {
        if (value->kind == CONSTANT && !leader->is_mixed)
            value->constants = leader->constants;
        return;
    }
    Meaning *other = meaning_of(value, &spare);
    if (other == &spare)
        mark(leader, spare.constants);
    else if (is_spare)
        mark(leader_of(other), leader->constants);
    else
        join(leader, other);
}

static void relate_values(const Reader *reader, const Expression *first, Expression *second)
{
    Meaning spare, *meaning = meaning_of(first, &spare);
    relate(reader, meaning, meaning == &spare, second);
}

static void relate_arguments(const Reader *reader, const Expression *call)
{
    const Method *method = call->method;
    int32_t shift = call->kind == NEW;
    for (int32_t index = 0; index < call->operands.count; index++) {
        Expression *argument = operand(call, index);
        if (argument->type->class)
            continue;
        FOR_EACH (Method, target, call->targets)
            relate(reader, &target->variables.at[index + shift]->meaning, false, argument);
        if (!method->owner->is_library)
            continue;
        Meaning seed = {.constants = seed_of(method->owner->loaded->name, method->member,
                                             index + shift - !method->is_static)};
        relate(reader, &seed, true, argument);
    }
}

static void read_expression(void *context, Expression *expression)
{
    Meaning spare;
    ExpressionKind kind = expression->kind;
    if (kind == CALL || kind == NEW) {
        relate_arguments(context, expression);
    } else if ((kind == ASSIGN && expression->operation == NO_OPERATOR) ||
               (kind == RELATION && is_equality(expression->operation))) {
        relate_values(context, operand(expression, 0), operand(expression, 1));
    } else if (kind == RELATION && ((const Reader *)context)->is_naming) {
        /* key >= KEY_NUM0 */
        if (operand(expression, 1)->kind == CONSTANT && operand(expression, 1)->number >= '0')
            relate_values(context, operand(expression, 0), operand(expression, 1));
    } else if (kind == POST_STEP || (kind == ASSIGN && expression->operation <= SUBTRACT)) {
        Meaning *counted = leader_of(meaning_of(expression->operands.at[0], &spare));
        counted->is_mixed = true;
    }
}

static void read_method(Reader *reader, Method *method)
{
    const Constants *seed = method->is_callback ? seed_of(LCDUI "Canvas", method->member, 0) : NULL;
    if (seed)
        mark(leader_of(&method->variables.at[1]->meaning), seed);
    visit_method(method, read_expression, reader);
    FOR_EACH (Block, block, method->blocks) {
        if (block->exit == EXIT_RETURN && block->value)
            relate(reader, &method->result_meaning, false, block->value);
        if (block->exit == EXIT_SWITCH) {
            Meaning spare, *meaning = leader_of(meaning_of(block->value, &spare));
            block->case_constants = meaning->is_mixed ? NULL : meaning->constants;
        }
    }
}

void find_meanings(Program *program)
{
    for (int32_t pass = 0; pass < 2; pass++)
        FOR_EACH (Method, method, program->methods)
            read_method(&(Reader){.is_naming = pass == 1}, method);
}
