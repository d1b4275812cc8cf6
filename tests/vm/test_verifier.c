/* Classes that must be refused, each with a twin that differs only in being right. */
#include "vm/trial.h"

#include <string.h>

/* The source has %s where the twins differ. The right one returns 1. */
typedef struct {
    const char *source, *right, *wrong, *complaint;
} Twins;

#define ONE " iconst_1 ireturn "
#define STRING "java/lang/String"
#define THREAD "java/lang/Thread"
#define RUNNABLE "java/lang/Runnable"
#define HASH " invokevirtual " OBJECT " hashCode ()I pop "
#define BOX " class Box field n I field o L" OBJECT "; " CONSTRUCTOR(OBJECT)
#define MAKES_A MAIN NEW("A") ONE " class A "
#define SUPER(class) " aload_0 invokespecial " class " <init> ()V "

/* clang-format off */
static const Twins forgeries[] = {
    {MAIN "%s areturn", "iconst_1 ireturn", "aconst_null", "the method returns another type"},
    {MAIN "%s" HASH ONE, "ldc 'a", "sipush 8192", "needs " OBJECT ", but finds an int"},
    {MAIN "%s ireturn", "iconst_1", "ldc 'a", "needs an int, but finds " STRING},
    {MAIN "%s aload_0" ONE, "aconst_null astore_0", "iconst_1 istore_0", "local 0 holds an int"},
    {MAIN "%s aload_0" ONE, "aconst_null astore_0", "", "local 0 holds nothing usable"},
    {MAIN "aconst_null astore_1 lconst_1 %s aload_1" ONE, "lstore_2", "lstore_0", "holds half of a long"},
    {MAIN "lconst_1 lstore_0 ldc 'a %s lload_0" ONE, "astore_2", "astore_1", "local 0 holds nothing usable"},
    {MAIN "lconst_1 lstore_1 lconst_1 %s lload_1" ONE, "lstore_3", "lstore_0", "local 1 holds half of a long"},
    {MAIN "lconst_1 %s" ONE, "pop2", "pop", "splits a long"},
    {MAIN "lconst_1 %s" ONE, "dup2", "dup", "splits a long"},
    {MAIN "lconst_1 aconst_null %s" ONE, "dup_x2", "dup_x1", "splits a long"},
    {MAIN "%s aconst_null swap" ONE, "iconst_1", "lconst_1", "splits a long"},
    {MAIN "%s l2i ireturn", "lconst_1", "ldc 'a iconst_1", "needs a long"},
    {MAIN "%s iinc 0 8" ONE, "iconst_0 istore_0", "ldc 'a astore_0", "local 0 is no int"},
    {MAIN "iconst_0 ifeq b ldc 'a goto c b: %s c:" ONE, "aconst_null", "iconst_1", "types at offset"},
    {MAIN "ldc 'a astore_0 iconst_0 ifeq b %s b: aload_0" ONE, "nop", "iconst_1 istore_0", "holds nothing usable"},
    {MAIN "ldc 'a astore_0 a: %s nop b:" ONE "c: aload_0 athrow catch a b d any d: aload_0" ONE, "nop", "iconst_1 istore_0", "holds nothing usable"},
    {MAIN NEW("Box") "%s putfield Box o L" OBJECT ";" ONE BOX, "ldc 'a", "iconst_1", "finds an int"},
    {MAIN "%s invokestatic T f (LBox;)V" ONE "static method f (LBox;)V return" BOX, NEW("Box"), "ldc 'a", "needs Box"},
    {MAIN ONE "static method f ()LBox; %s areturn" BOX, NEW("Box"), "ldc 'a", "needs Box"},
};

static const Twins receivers[] = {
    {MAIN "%s getfield Box n I" ONE BOX, NEW("Box"), "ldc 'a", "needs Box, but finds " STRING},
    {MAIN "%s invokevirtual " THREAD " isAlive ()Z" ONE BOX, NEW(THREAD), NEW("Box"), "needs " THREAD},
    {MAIN NEW("Box") "iconst_0 ifeq a pop %s a: getfield Box n I" ONE BOX, "aconst_null", "ldc 'a", "finds " OBJECT},
    {MAIN "iconst_1 %s iconst_0 iaload" ONE, "newarray 10", "newarray 8", "not the right kind of array"},
    {MAIN "iconst_1 %s iconst_0 aaload" ONE, "anewarray [I", "newarray 10", "not the right kind of array"},
    {MAIN "iconst_1 %s iconst_0 iconst_1 iastore" ONE, "newarray 10", "anewarray " OBJECT, "not the right kind of array"},
    {MAIN "iconst_1 %s iconst_0 lconst_1 lastore" ONE, "newarray 11", "newarray 10", "not the right kind of array"},
    {MAIN "%s arraylength ireturn", "iconst_1 newarray 4", "ldc 'a", "not the right kind of array"},
    {MAIN "iconst_1 %s putstatic T a [J" ONE "static field a [J", "newarray 11", "newarray 8", "needs [J"},
    {MAIN "iconst_1 %s putstatic T a [LT;" ONE "static field a [LT;", "anewarray T", "anewarray " OBJECT, "needs [LT;"},
    {MAIN "iconst_1 anewarray Box iconst_0 %s aastore" ONE BOX, NEW("Box"), "ldc 'a", "ArrayStoreException"},
    {MAIN "a: %s athrow b:" ONE "catch a b b any", NEW("java/lang/Error"), "ldc 'a", "needs java/lang/Throwable"},
    {MAIN "a: nop b:" ONE "c:" ONE "catch a b c %s", "java/lang/Error", STRING, "catches what cannot be thrown"},
    {MAIN ONE "method f ()V aload_0 invokespecial %s toString ()L" STRING "; return", OBJECT, THREAD, "is not a superclass"},
};

static const Twins shapes[] = {
    {MAIN "%s pop" ONE, "iconst_0", "", "underflows"},
    {MAIN "iconst_1 %s iadd ireturn", "iconst_0", "", "underflows"},
    {MAIN "stack %s iconst_1 iconst_1 ireturn", "2", "1", "overflows"},
    {MAIN "stack %s iconst_1 dup ireturn", "2", "1", "overflows"},
    {MAIN "a: iconst_0 %s iconst_0 ifne a" ONE, "pop", "", "depends on the path"},
    {MAIN "locals 2 iconst_0 %s" ONE, "istore_1", "istore_2", "there is no local 2"},
    {MAIN "locals 2 lconst_0 %s" ONE, "lstore_0", "lstore_1", "there is no local 2"},
    {MAIN ONE "static method f (JI)V locals %s return", "3", "2", "there is no local 2"},
    {MAIN "locals %s" ONE, "5000", "65535", "too many locals"},
    {MAIN "goto %s sipush 1 ireturn", "+3", "+4", "not the start of an instruction"},
    {MAIN "goto %s" ONE, "+3", "+5", "aimed outside the code"},
    {MAIN "goto %s" ONE, "+3", "-1", "aimed outside the code"},
    {MAIN "goto_w %s" ONE, "+5", "+2147483647", "aimed outside the code"},
    {MAIN "iconst_1 %s", "ireturn", "", "runs off the end"},
    {MAIN ONE "%s", "sipush 0", "byte 17 byte 0", "cut short"},
    {MAIN ONE "byte %s", "0", "186", "unknown"},
    {MAIN ONE "wide %s", "iload 0", "iadd byte 0 byte 0", "unknown"},
    {MAIN "iconst_0 lookupswitch a 2 1 a %s a a:" ONE, "2", "1", "unknown, cut short or aimed"},
    {MAIN "iconst_0 tableswitch a 0 1 %s a:" ONE, "a", "+2", "not the start of an instruction"},
    {MAIN "sipush 1 a: ireturn b:" ONE "catch %s b any", "+0 a", "+1 a", "not the start of an instruction"},
    {MAIN "sipush 1 a: ireturn b:" ONE "catch %s b any", "+0 a", "+0 +2", "ends inside an instruction"},
    {MAIN "sipush 1 a: ireturn b:" ONE "catch %s b any", "+0 a", "a +0", "ends before it begins"},
    {MAIN "%s" ONE, "ldc 1", "byte 18 byte 0", "constant 0 is of the wrong kind"},
    {MAIN "%s" ONE, "ldc 1", "byte 18 byte 250", "constant 250 is of the wrong kind"},
    {MAIN "%s" ONE, "ldc 1", "byte 178 byte 0 byte 1", "constant 1 is of the wrong kind"},
    {MAIN "ldc2_w 1 byte %s byte 0 byte 3" ONE, "20", "19", "wrong size"},
    {MAIN "iconst_1 newarray %s" ONE, "4", "3", "no type of array"},
    {MAIN "iconst_1 iconst_1 multianewarray %s 2" ONE, "[[I", "[I", "no such dimensions"},
    {MAIN "new %s" ONE, "T", "[I", "cannot make an array"},
    {MAIN ONE "static method f %s return", "(I)V", "(V)V", "illegal descriptor"},
};

static const Twins constructions[] = {
    {MAIN "%s" HASH ONE, NEW(THREAD), "new " THREAD, "finds an unconstructed object"},
    {MAIN "%s checkcast " THREAD ONE, NEW(THREAD), "new " THREAD, "finds an unconstructed object"},
    {MAIN "new " THREAD " invokespecial %s <init> ()V" ONE, THREAD, OBJECT, "the constructor is not one"},
    {MAIN NEW(THREAD) "%s" ONE, "", "invokespecial " THREAD " <init> ()V", "the constructor is not one"},
    {MAIN "new T %s T <init> ()V" ONE CONSTRUCTOR(OBJECT), "invokespecial", "invokevirtual", "cannot call <init>"},
    {MAIN "invokestatic T %s ()V" ONE "static method f ()V return", "f", "<clinit>", "cannot call <clinit>"},
    {MAIN "new " THREAD " astore_0 " NEW(THREAD) "%s" HASH ONE, "", "aload_0", "finds an unconstructed object"},
    {MAIN "aconst_null astore_0 a: new " THREAD " dup astore_1 invokespecial " THREAD " <init> ()V aload_0 pop "
          "%s astore_0 iconst_0 ifne a" ONE, "aload_1", "new " THREAD, "holds nothing usable"},
    {MAIN "new " THREAD " dup astore_0 a: invokespecial " THREAD " <init> ()V b: nop c:" ONE
          "d: aload_0" HASH ONE "catch %s d any", "b c", "a b", "finds an unconstructed object"},
    {MAKES_A "method <init> ()V %s return", SUPER(OBJECT), "", "has not run"},
    {MAKES_A "method <init> ()V %s return", SUPER(OBJECT), NEW(OBJECT) "astore_0", "has not run"},
    {MAKES_A "method <init> ()V iconst_0 %s" SUPER(OBJECT) "a: return", "pop", "ifeq a", "has not run"},
    {MAKES_A "method <init> ()V a:" SUPER(OBJECT) "b: return c: %s catch a b c any", "athrow", "return", "has not run"},
    {MAKES_A "extends " THREAD CONSTRUCTOR("%s"), THREAD, OBJECT, "the constructor is not one"},
    {MAKES_A "field n I method <init> ()V aload_0 %s" SUPER(OBJECT) "return", "iconst_1 putfield A n I", HASH, "an unconstructed this"},
    {MAIN "new %s invokespecial %s <init> ()V" ONE, OBJECT, "java/lang/Class", "NoSuchMethodError"},
    {MAIN "new %s invokespecial %s <init> ()V" ONE, OBJECT, "java/lang/VerifyError", "NoSuchMethodError"},
    {MAKES_A "extends %s" CONSTRUCTOR("%s"), THREAD, "java/lang/Runtime", "NoSuchMethodError"},
    {MAIN "new %s" ONE, THREAD, RUNNABLE, "InstantiationError"},
    {MAIN NEW("%s") ONE, THREAD, "Shell", "SecurityException"},
};

static const Twins subroutines[] = {
    {MAIN "jsr a" ONE "a: astore_0 %s ret 0", "", "iconst_1 istore_0", "holds no return address"},
    {MAIN "jsr a" ONE "a: astore_0 %s ret 0", "", "aload_0 pop", "holds a return address"},
    {MAIN "jsr a" ONE "a: astore_0 %s ret 0", "", "iinc 0 1", "is no int"},
    {MAIN "jsr a" ONE "a: dup astore_0 %s ret 0", "pop", "istore_1", "finds a return address"},
    {MAIN "ldc 'a astore_1 jsr a aload_1" ONE "a: astore_0 iconst_1 %s ret 0", "istore_2", "istore_1", "local 1 holds an int"},
    {MAIN "goto b a: astore_0 ret 0 b: jsr a %s", ONE, "", "runs off the end"},
    {MAIN "jsr a %s jsr a" ONE "a: astore_0 ret 0", "", "iconst_1", "depends on the path"},
};

static const Twins classes[] = {
    {MAKES_A "extends B" CONSTRUCTOR("B") "%s class B" CONSTRUCTOR(OBJECT), "", "final", "a final class"},
    {MAIN "new A" ONE "class A extends %s", THREAD, STRING, "a final class"},
    {MAIN "new A" ONE "class A %s " RUNNABLE, "implements", "extends", "extends an interface"},
    {MAIN "new A" ONE "class A implements %s", RUNNABLE, THREAD, "implements a class"},
    {MAIN "new A" ONE "class A extends %s", OBJECT, "[I", "an array stands"},
    {MAIN "new A" ONE "class A extends B class B extends %s", OBJECT, "A", "its own superclass"},
    {MAIN "new A" ONE "class A implements I interface class I implements %s", RUNNABLE, "I", "its own superclass"},
    {MAIN "new A" ONE "class A extends %s", OBJECT, "Missing", "Missing is missing"},
    {MAIN "new A" ONE "class A implements I interface class I extends %s", OBJECT, THREAD, "is an interface, but extends"},
    {MAIN "new A" ONE "class A implements I interface class I %s field n I", "static", "", "an instance field"},
    {MAIN "new A" ONE "class A method %s ()V return", "run", "notify", "overrides the final method"},
    {MAIN NEW("%s") "getfield %s target L" OBJECT ";" ONE "class A field target L" OBJECT ";" CONSTRUCTOR(OBJECT), "A", THREAD, "is private"},
    {MAIN NEW("A") "getfield A target L" OBJECT ";" ONE "class A extends " THREAD " %s" CONSTRUCTOR(THREAD), "field target L" OBJECT ";", "", "is private"},
    {MAIN "%s " THREAD " MAX_PRIORITY I" ONE, "getstatic", "iconst_1 putstatic", "is final"},
    {MAIN "getstatic T n I" ONE "%s field n I", "static", "", "is not static"},
    {MAIN "invokestatic T f ()V" ONE "%s method f ()V return", "static", "", "is not static"},
    {MAIN "%s invokeinterface " RUNNABLE " run ()V" ONE, NEW(THREAD), "ldc 'a", "does not implement"},
    {MAIN NEW(THREAD) "%s " RUNNABLE " run ()V" ONE, "invokeinterface", "invokevirtual", "of another kind"},
    {MAIN NEW("A") "invokeinterface " RUNNABLE " run ()V" ONE "class A implements " RUNNABLE CONSTRUCTOR(OBJECT) "%s method run ()V return", "", "static", "AbstractMethodError"},
    {MAIN "new " THREAD " dup %s invokespecial " THREAD " <init> (L" RUNNABLE ";)V invokevirtual " THREAD " run ()V" ONE, NEW(THREAD), "ldc 'a", "AbstractMethodError"},
    /* A missing class has the type of null, which passes for anything. So only null may get it. */
    {MAIN "%s putstatic T m LMissing; getstatic T m LMissing; checkcast T" ONE "static field m LMissing;", "aconst_null", "ldc 'a", "Missing is missing"},
    {MAIN "%s invokestatic T f (LMissing;)V" ONE "static method f (LMissing;)V return", "aconst_null", "ldc 'a", "Missing is missing"},
    {MAIN "invokestatic T f ()[LMissing;" ONE "static method f ()[LMissing; %s areturn", "aconst_null", "ldc 'a", "Missing is missing"},
    {MAIN "%s checkcast Missing" ONE, "aconst_null", "ldc 'a", "ClassCastException"},
    /* The JAR's own String is not the one that runs. */
    {MAIN "invokestatic %s f ()I ireturn class %s static method f ()I" ONE, "java/lang/Extra", STRING, "NoSuchMethodError"},
};
/* clang-format on */

static void check_one(const char *pattern, const char *filling, const char *expected)
{
    char source[2048] = "";
    for (const char *gap; (gap = strstr(pattern, "%s")); pattern = gap + 2)
        append(source, sizeof source, "%.*s%s", (int)(gap - pattern), pattern, filling);
    append(source, sizeof source, "%s", pattern);
    assert_outcome(source, expected);
}

static void check(const Twins *twins)
{
    check_one(twins->source, twins->right, "1");
    check_one(twins->source, twins->wrong, twins->complaint);
}

TEST_EACH(no_reference_can_be_forged, forgeries)
{
    check(&forgeries[_i]);
}

TEST_EACH(an_object_is_used_only_as_what_it_is, receivers)
{
    check(&receivers[_i]);
}

TEST_EACH(code_stays_inside_its_method_its_frame_and_its_constants, shapes)
{
    check(&shapes[_i]);
}

TEST_EACH(an_object_is_constructed_before_it_is_used, constructions)
{
    check(&constructions[_i]);
}

TEST_EACH(a_subroutine_returns_only_to_where_it_was_called, subroutines)
{
    check(&subroutines[_i]);
}

TEST_EACH(classes_fit_together_or_fail_when_used, classes)
{
    check(&classes[_i]);
}
