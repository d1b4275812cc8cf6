/* Bytecode that no Java compiler writes, though an obfuscator may. Each shape is a static method,
 * which the JAR and its port call with the numbers from 0 to 5. */
#include "support/process.h"
#include "support/rig.h"
#include "translate/ports.h"
#include "vm/assembler.h"

#include <stdio.h>
#include <stdlib.h>

#define OBJECT "java/lang/Object"
#define DIVIDES " java/lang/ArithmeticException "
#define BUFFER "java/lang/StringBuffer"
#define NOTE " invokestatic T note (I)I "

static const char *const shapes[] = {
    /* A loop with two ways in. */
    "iconst_0 istore_1 iload_0 iconst_1 iand ifeq b a: iinc 1 3 b: iinc 1 10 iinc 0 -1 iload_0 "
    "ifgt a iload_1 ireturn",
    /* Three blocks that each jump to the other two. */
    "iconst_0 istore_1 s: iload_0 tableswitch z 0 3 a b c a: iinc 1 1 iload_1 iconst_3 irem ifeq b "
    "goto c b: iinc 1 5 iload_1 bipush 30 if_icmpgt z iload_1 iconst_1 iand ifeq a c: iinc 1 7 "
    "iload_1 iconst_2 iand ifeq a goto b z: iload_1 ireturn",
    /* Values that stay on the stack round a loop, and swap places there. */
    "iconst_1 iconst_2 a: swap iload_0 iadd iinc 0 -1 iload_0 ifgt a bipush 100 imul iadd ireturn",
    /* A variable changes while its old value waits on the stack. */
    "iload_0 iinc 0 5 iload_0 iload_0 iconst_2 imul istore_0 iload_0 imul isub ireturn",
    /* Calls whose results are used in the other order, or not at all. */
    "iconst_1" NOTE "iconst_2" NOTE "iconst_3" NOTE "pop swap isub iload_0" NOTE
    "dup_x1 imul iadd ireturn",
    "iload_0 i2l ldc2_w 7 dup2_x2 lsub iconst_3 dup_x2 lshl l2i iadd i2l lmul l2i ireturn",
    /* A field is read before a call changes it, and used after a branch. */
    "getstatic T sum I iconst_4" NOTE "iload_0 ifeq a ineg a: iadd ireturn",
    /* One slot holds an int, a long, an array and a string in turn. */
    "iload_0 istore_1 iload_1 i2l lstore_1 lload_1 l2i newarray 10 astore_1 aload_1 arraylength "
    "ldc_w 'abc astore_1 aload_1 invokevirtual java/lang/String length ()I iadd ireturn",
    /* Ranges that overlap without nesting. */
    "a: iconst_1 iload_0 idiv pop b: iconst_1 iload_0 iconst_1 isub idiv pop c: iconst_1 iload_0 "
    "iconst_2 isub idiv d: ireturn h: pop bipush 10 ireturn g: pop bipush 20 ireturn "
    "catch a c h" DIVIDES "catch b d g any",
    /* The outer range is listed first, and so hides the inner one. */
    "a: iconst_1" NOTE "b: iload_0 idiv c: ireturn h: pop bipush 10 ireturn g: pop bipush 20 "
    "ireturn catch a h h any catch b c g" DIVIDES,
    /* A handler that covers itself. */
    "aconst_null a: pop iinc 0 1 bipush 60 iload_0 iconst_4 idiv idiv b: ireturn catch a b "
    "a" DIVIDES,
    /* Jumps into the middle of a range, and a handler that goes back into it. */
    "iload_0 iconst_2 if_icmpgt m a: iinc 0 -1 m: bipush 12 iload_0 iconst_3 irem idiv b: ireturn "
    "h: pop iinc 0 4 goto m catch a b h any",
    /* A range begins with values on the stack, and ends in the middle of an expression. */
    "bipush 9" NOTE "iload_0 a: idiv b: iload_0 iconst_1 isub idiv ireturn h: pop iconst_m1 "
    "ireturn catch a b h" DIVIDES,
    /* A loop is left for one that only its handler closes, and that handler comes last. */
    "a: iload_0" NOTE "iconst_3 if_icmpeq c b: iconst_1 iload_0 idiv ireturn c: bipush 9 iload_0 "
    "iconst_3 isub idiv d: ireturn h: pop iinc 0 3 goto a g: pop iinc 0 1 goto c "
    "catch a c h" DIVIDES "catch c d g" DIVIDES,
    /* A throw as a jump. */
    "a: iload_0 ifne b aconst_null athrow b: iconst_1 ireturn h: instanceof "
    "java/lang/NullPointerException iconst_5 iadd ireturn catch a b h any",
    /* Subroutines that nest, and one that never returns. */
    "jsr a jsr a iload_0 ireturn a: astore_1 iinc 0 1 jsr b ret 1 b: astore_2 iload_0 iconst_5 "
    "if_icmpeq c iload_0" NOTE "pop ret 2 c: bipush 77 ireturn",
    /* An object waits for its constructor in a variable, or across a branch. */
    "new Box astore_1 iload_0" NOTE
    "pop aload_1 invokespecial Box <init> ()V aload_1 getfield Box small B ireturn",
    "new java/lang/Integer dup iload_0 ifeq a iconst_1" NOTE "goto b a: iconst_2 b: invokespecial "
    "java/lang/Integer <init> (I)V invokevirtual java/lang/Integer intValue ()I ireturn",
    /* Numbers that are too wide for where they are stored. */
    "iconst_1 newarray 8 dup iconst_0 iload_0 sipush 200 imul bastore iconst_0 baload ireturn",
    "iconst_1 newarray 5 dup iconst_0 iload_0 ineg castore iconst_0 caload ireturn",
    /* Truth values as numbers, and lcmp as a value. */
    "ldc_w 'a instanceof java/lang/String iload_0 iadd i2l ldc2_w 3 lcmp bipush 7 imul ireturn",
    /* Arrays of different classes meet, and an array is sure to be null. */
    "iload_0 ifeq a iconst_1 anewarray T goto b a: iconst_2 anewarray java/lang/String b: dup "
    "iconst_0 ldc_w 'x aastore arraylength ireturn",
    "aconst_null iload_0 ifeq a iconst_0 iaload ireturn a: arraylength ireturn",
    /* A StringBuffer that looks like a concatenation, but is used again. */
    "new " BUFFER " dup invokespecial " BUFFER " <init> ()V dup iload_0 invokevirtual " BUFFER
    " append (I)L" BUFFER "; invokevirtual " BUFFER " toString ()Ljava/lang/String; pop "
    "invokevirtual " BUFFER " length ()I ireturn",
    /* Locks that are given up in the order in which they were taken. */
    "ldc_w 'a monitorenter ldc_w 'b monitorenter ldc_w 'a monitorexit iload_0 ifeq a ldc_w 'b goto "
    "b a: "
    "ldc_w 'a b: invokevirtual " OBJECT
    " notify ()V ldc_w 'b monitorexit iconst_1 ireturn h: pop ldc_w "
    "'b monitorexit iconst_2 ireturn catch b h h java/lang/IllegalMonitorStateException",
    /* Switches with no case, and with cases that all go one way. */
    "iload_0" NOTE "lookupswitch a 0 a: iload_0 tableswitch b 1 2 b b b: iconst_3 ireturn",
    /* Members that differ only in their types, under names that are no C. */
    "iload_0 putstatic if*?\?=\"%s if I ldc2_w 5 putstatic if*?\?=\"%s if J "
    "invokestatic if*?\?=\"%s *\\ ()I invokestatic if*?\?=\"%s *\\ ()J l2i imul "
    "invokestatic a*/*b 0\n#error ()I iadd ireturn",
};

static const char classes[] =
    "class if*?\?=\"%s static field if I static field if J "
    "static method *\\ ()I getstatic if*?\?=\"%s if I ireturn "
    "static method *\\ ()J getstatic if*?\?=\"%s if J lreturn "
    "class a*/*b static method 0\n#error ()I bipush 100 ireturn "
    "class Box field small B method <init> ()V aload_0 invokespecial " OBJECT
    " <init> ()V aload_0 bipush 8 putfield Box small B return "

    "class T extends javax/microedition/midlet/MIDlet static field sum I "
    "method <init> ()V aload_0 invokespecial javax/microedition/midlet/MIDlet <init> ()V return "
    "method pauseApp ()V return method destroyApp (Z)V return "
    "static method note (I)I getstatic T sum I bipush 31 imul iload_0 iadd putstatic T sum I "
    "iload_0 ireturn "
    "static method say (I)V getstatic java/lang/System out Ljava/io/PrintStream; iload_0 "
    "invokevirtual java/io/PrintStream println (I)V return ";

/* The assembler's classes are small. */
enum { SHAPES_IN_A_CLASS = 9 };

/* Each call prints its result, or the hash of the name of what it threw, and then `sum`. */
static void print_callers(FILE *source)
{
    fputs("method startApp ()V iconst_0 istore_1 a: ", source);
    for (int index = 0; index < COUNT(shapes); index++)
        fprintf(source, "iload_1 invokestatic S%d try%d (I)V ", index / SHAPES_IN_A_CLASS, index);
    fputs(
        "iinc 1 1 iload_1 bipush 6 if_icmplt a aload_0 invokevirtual T notifyDestroyed ()V return ",
        source);
    for (int index = 0; index < COUNT(shapes); index++) {
        if (index % SHAPES_IN_A_CLASS == 0)
            fprintf(source, "class S%d ", index / SHAPES_IN_A_CLASS);
        fprintf(
            source,
            "static method shape%d (I)I %s static method try%d (I)V a: iload_0 invokestatic S%d "
            "shape%d (I)I b: invokestatic T say (I)V getstatic T sum I invokestatic T say (I)V "
            "return h: invokevirtual " OBJECT " getClass ()Ljava/lang/Class; invokevirtual "
            "java/lang/Class getName ()Ljava/lang/String; invokevirtual " OBJECT
            " hashCode ()I goto b catch a b h java/lang/Exception ",
            index, shapes[index], index, index / SHAPES_IN_A_CLASS, index);
    }
}

static void write_jar(void)
{
    char *text, path[256];
    size_t size;
    FILE *source = open_memstream(&text, &size);
    ck_assert_ptr_nonnull(source);
    fputs(classes, source);
    print_callers(source);
    ck_assert_int_eq(fclose(source), 0);
    MidpResource *files = assemble(text);
    expect_status(0, "mkdir -p 'classes/a*'");
    for (const MidpResource *file = files; file->name; file++) {
        snprintf(path, sizeof path, "classes/%s.class", file->name);
        write_bytes(path, file->bytes, file->size);
    }
    write_text("manifest.mf", "MIDlet-Name: T\nMIDlet-Vendor: midp\nMIDlet-Version: 1.0\n"
                              "MIDlet-1: T, , T\n");
    expect_status(0, MIDP " pack odd.jar manifest.mf classes");
    free_classes(files);
    free(text);
}

static Outcome succeed(Outcome outcome)
{
    ck_assert_msg(outcome.status == 0, "%.1500s%.2000s", outcome.output, outcome.errors);
    return outcome;
}

TEST(odd_bytecode_does_the_same_translated)
{
    enter_scratch_folder();
    write_jar();
    succeed(run_command(MIDP " translate odd.jar port"));
    succeed(run_command(
        "MAKEFLAGS= $(command -v gmake || command -v make) -s -C port CC='%s' CFLAGS='%s -Werror'",
        BUILD_CC, BUILD_CFLAGS));
    succeed(run_command("(" MIDP " run odd.jar --headless --saves a >expected.txt)"));
    succeed(run_command("(port/build/game --headless --saves b >actual.txt)"));
    succeed(run_command("test $(wc -l <expected.txt) -eq %d", 2 * 6 * COUNT(shapes)));
    succeed(run_command("diff expected.txt actual.txt"));
}
