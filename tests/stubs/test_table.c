/* The class table is written by hand, and the machine trusts it as it trusts no class file. */
#include "base/base.h"
#include "support/suite.h"
#include "vm/library/library.h"
#include "vm/vm.h"

#include <stdio.h>
#include <string.h>

#define ASSERT_MEMBER(condition, fault)                                                            \
    ck_assert_msg(condition, "%s %s %s: %s", class->name, member->name, member->descriptor, fault)

static VmLoader loader;

static VmClass *load(const char *name)
{
    static const MidpResource none[] = {{.name = NULL}};
    static const VmSuite suite = {.classes = none};
    if (!loader.suite)
        ck_assert(vm_open_classes(&loader, &suite, NULL));
    if (vm_device_with(0, name))
        loader.device = vm_device_with(0, name);
    return vm_loader_find(&loader, name);
}

static void check_table(const VmDeclaration *(*class_at)(size_t), void (*check)(const VmClass *))
{
    const VmDeclaration *declaration;
    size_t count = 0;
    for (; (declaration = class_at(count)); count++) {
        const VmClass *class = load(declaration->name);
        ck_assert_msg(class, "%s does not load", declaration->name);
        ck_assert_msg(class->declaration == declaration, "%s is declared twice", class->name);
        check(class);
    }
    ck_assert_uint_gt(count, 0);
}

static void check_every_class(void (*check)(const VmClass *))
{
    check_table(vm_library_at, check);
    check_table(vm_maker_class_at, check);
}

static void check_type(const VmClass *class, const VmMember *member, const char *type)
{
    type += strspn(type, "[");
    ASSERT_MEMBER(*type != 'F' && *type != 'D', "uses floating point");
    if (*type != 'L')
        return;
    const VmClass *named = vm_loader_find_type(&loader, type);
    ASSERT_MEMBER(named, "names a class that is not in the table");
    ASSERT_MEMBER(!(named->access & VM_HIDDEN) || class->access & VM_HIDDEN ||
                      !(member->access & (VM_PUBLIC | VM_PROTECTED)),
                  "shows a hidden class");
}

static void check_exceptions(const VmClass *class, const VmMember *member)
{
    char names[512], *rest = names;
    ck_assert_int_lt(snprintf(names, sizeof names, "%s", member->throws), sizeof names);
    for (const char *name; (name = strsep(&rest, " "));)
        ASSERT_MEMBER(vm_class_extends(load(name), loader.throwable_class),
                      "throws what is no Throwable");
}

static void check_methods(const VmClass *class)
{
    for (int32_t index = 0; index < class->method_count; index++) {
        const VmMember *member = class->methods[index].member;
        ASSERT_MEMBER(vm_is_method_descriptor(member->descriptor), "is malformed");
        ASSERT_MEMBER(vm_class_own_method(class, member->name, member->descriptor)->member ==
                          member,
                      "is declared twice");
        ASSERT_MEMBER(!member->native != !(member->access & VM_ABSTRACT),
                      "must either be abstract or have a body");
        int count = 0;
        for (const char *type = member->descriptor + 1; *type != ')'; type = vm_type_end(type)) {
            check_type(class, member, type);
            count++;
        }
        ASSERT_MEMBER(count <= VM_MAX_NATIVE_ARGUMENTS, "has too many arguments");
        check_type(class, member, vm_result_type(member->descriptor));
        if (member->throws)
            check_exceptions(class, member);
    }
}

TEST(methods_are_well_formed_and_name_only_classes_of_the_table)
{
    check_every_class(check_methods);
}

static void check_fields(const VmClass *class)
{
    ck_assert_msg(!class->super || class->size >= class->super->size,
                  "%s is smaller than its superclass", class->name);
    for (int32_t index = 0; index < class->field_count; index++) {
        const VmMember *member = class->fields[index].member;
        ASSERT_MEMBER(vm_is_field_descriptor(member->descriptor), "is malformed");
        check_type(class, member, member->descriptor);
        size_t end = member->offset + sizeof(VmSlot) * (size_t)vm_type_slots(member->descriptor);
        ASSERT_MEMBER(member->access & VM_STATIC ||
                          (member->offset >= sizeof(VmObject) && end <= class->size),
                      "lies outside the object");
    }
}

TEST(fields_are_well_formed_and_lie_inside_their_objects)
{
    check_every_class(check_fields);
}

static void check_implements(const VmClass *class, const VmClass *parent)
{
    for (int32_t index = 0; index < parent->method_count; index++) {
        const VmMember *member = parent->methods[index].member;
        const VmMethod *method = vm_class_virtual_method(class, member->name, member->descriptor);
        ASSERT_MEMBER(!(member->access & VM_ABSTRACT) || (method && method->member->native),
                      "is not implemented");
    }
}

static void check_completeness(const VmClass *class)
{
    if (class->access & VM_ABSTRACT)
        return;
    for (const VmClass *parent = class; parent; parent = parent->super)
        check_implements(class, parent);
    for (int32_t index = 0; index < class->interface_count; index++)
        check_implements(class, class->interfaces[index]);
}

TEST(concrete_classes_implement_all_that_they_inherit)
{
    check_every_class(check_completeness);
}

#define LCDUI "javax/microedition/lcdui/"
#define HERE "; this phone has MIDP 1.0 and CLDC 1.0"

static const struct {
    const char *class_name, *name, *descriptor, *message;
} lacks[] = {
    {"java/lang/Float", NULL, NULL, "java.lang.Float belongs to CLDC 1.1" HERE},
    {"java/lang/Floa", NULL, NULL, "java.lang.Floa is missing"},
    {"java/lang/Floats", NULL, NULL, "java.lang.Floats is missing"},
    {"mmpp/media/Beep", NULL, NULL, "mmpp.media.Beep is only on LG devices; try --device lg-g1600"},
    {"mmpp/lang/MathFP", NULL, NULL,
     "mmpp.lang.MathFP belongs to a part of LG's API that no device here has"},
    {"javax/microedition/media/Player", NULL, NULL,
     "javax.microedition.media.Player is only on devices with the media API; try --device "
     "nokia-3300"},
    {"javax/microedition/media/Player", "getTimeBase", "()Ljavax/microedition/media/TimeBase;",
     "javax.microedition.media.Player.getTimeBase belongs to a part of the media API (JSR 135) "
     "that no device here has"},
    {"javax/microedition/media/TimeBase", NULL, NULL,
     "javax.microedition.media.TimeBase belongs to a part of the media API (JSR 135) that no "
     "device here has"},
    {"java/util/Random", "nextInt", "(I)I",
     "java.util.Random.nextInt(int) belongs to CLDC 1.1" HERE},
    {"java/util/Random", "nextInt", "([[JLa/B;)I",
     "java.util.Random.nextInt(long[][], B) is missing"},
    {"java/lang/Thread", "<init>", "(Ljava/lang/String;)V",
     "new java.lang.Thread(String) belongs to CLDC 1.1" HERE},
    {"java/lang/Boolean", "TRUE", "Ljava/lang/Boolean;",
     "java.lang.Boolean.TRUE belongs to CLDC 1.1" HERE},
    {"[I", "clone", "()Ljava/lang/Object;", "int[].clone is missing"},
    {"java/lang/Math", "pow", "(DD)D", "java.lang.Math.pow is missing"},
    {LCDUI "Canvas", "getTitle", "()Ljava/lang/String;",
     "javax.microedition.lcdui.Displayable.getTitle belongs to MIDP 2.0" HERE},
    {"com/nokia/mid/ui/FullCanvas", NULL, NULL,
     "com.nokia.mid.ui.FullCanvas is only on Nokia devices; try --device nokia-7210"},
    {"com/nokia/mid/ui/FullCanvas", "setFullScreenMode", "(Z)V",
     "javax.microedition.lcdui.Canvas.setFullScreenMode belongs to MIDP 2.0" HERE},
    {"com/siemens/mp/color_game/Sprite", NULL, NULL,
     "com.siemens.mp.color_game.Sprite belongs to a part of Siemens' API that no device here has"},
    {"com/siemens/mp/game/ExtendedImage", "clear", "(B)V",
     "com.siemens.mp.game.ExtendedImage.clear belongs to a part of Siemens' API that no device "
     "here has"},
};

TEST_EACH(what_is_missing_is_named_with_its_standard, lacks)
{
    VmProblem problem;
    if (lacks[_i].name)
        vm_explain_missing_member(load(lacks[_i].class_name), lacks[_i].name, lacks[_i].descriptor,
                                  &problem);
    else
        vm_explain_missing_class(NULL, lacks[_i].class_name, &problem);
    ck_assert_str_eq(problem.text, lacks[_i].message);
}

static const char *const lacks_of_model_1[][2] = {
    {"mmpp/media/Beep", "mmpp.media.Beep belongs to LG's API" HERE},
    {"javax/microedition/media/Player", "javax.microedition.media.Player belongs to MIDP 2.0" HERE},
    {"javax/microedition/media/TimeBase",
     "javax.microedition.media.TimeBase belongs to the media API (JSR 135)" HERE},
    {"com/siemens/mp/io/File",
     "com.siemens.mp.io.File belongs to a part of Siemens' API that no device here has"},
};

/* A game can draw the message, and so it is a part of its recordings. */
TEST_EACH(the_words_of_timing_model_1_stay_as_they_were, lacks_of_model_1)
{
    VmProblem problem;
    vm_explain_missing_class(midp_model(1)->devices, lacks_of_model_1[_i][0], &problem);
    ck_assert_str_eq(problem.text, lacks_of_model_1[_i][1]);
}
