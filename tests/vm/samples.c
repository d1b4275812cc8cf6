#include "vm/samples.h"

#include "vm/trial.h"

/* These return the top ints of the stack as the digits of a number, the lowest place first. */
#define DIGIT(worth) " swap ldc " #worth " imul iadd "
#define TWO DIGIT(10)
#define THREE TWO DIGIT(100)
#define FOUR THREE DIGIT(1000)
#define FIVE FOUR DIGIT(10000)
#define SIX FIVE DIGIT(100000)
#define END " ireturn "

/* Of a branch that must be taken, and of one that must not. */
#define TAKEN(branch) " " branch " +5 iconst_0 ireturn "
#define PASSED(branch) " " branch " +6 goto +5 iconst_0 ireturn "
#define MIN " ldc -2147483648 "
#define MIN_LONG " ldc2_w -9223372036854775808 "
#define IS_LONG(value) " ldc2_w " #value " lcmp" TAKEN("ifeq")
#define IS(value) " ldc " #value TAKEN("if_icmpeq")
#define ONE " iconst_1 ireturn "
#define ELEMENT(type, value, store, load)                                                          \
    " iconst_2 newarray " #type " dup iconst_1 " value " " store " iconst_1 " load

/* clang-format off */
const Sample samples[] = {
    {MAIN "nop iconst_1 iconst_2 nop swap" TWO END, "21"},
    {MAIN "iconst_1 iconst_2 dup" THREE END, "122"},
    {MAIN "iconst_1 iconst_2 dup_x1" THREE END, "212"},
    {MAIN "iconst_1 iconst_2 iconst_3 dup_x2" FOUR END, "3123"},
    {MAIN "iconst_1 iconst_2 dup2" FOUR END, "1212"},
    {MAIN "iconst_1 iconst_2 iconst_3 dup2_x1" FIVE END, "23123"},
    {MAIN "iconst_1 iconst_2 iconst_3 iconst_4 dup2_x2" SIX END, "341234"},
    {MAIN "stack 2 locals 0 iconst_5 iconst_m1 swap isub" END, "-6"},
    {MAIN "iconst_1 iconst_2 iconst_3 iconst_4 pop2 pop" END, "1"},
    {MAIN "iconst_1 istore_0 iconst_2 istore_1 iconst_3 istore_2 iconst_4 istore_3 iconst_5 istore 4 "
          "iload_0 iload_1 iload_2 iload_3 iload 4" FIVE END, "12345"},
    {MAIN "ldc2_w 5000000000 lstore_0 lload_0 lstore_1 lload_1 lstore_2 lload_2 lstore_3 lload_3 lstore 2 "
          "lload 2" IS_LONG(5000000000) ONE, "1"},
    {MAIN "ldc_w 'a astore_0 aload_0 astore_1 aload_1 astore_2 aload_2 astore_3 aload_3 astore 4 "
          "aload 4 ldc 'a" TAKEN("if_acmpeq") "aload_0 ldc 'b" TAKEN("if_acmpne") "aload_0" TAKEN("ifnonnull")
          "aconst_null" TAKEN("ifnull") "aload_0" PASSED("ifnull") ONE, "1"},
    {MAIN "locals 400 iconst_1 wide istore 300 wide iinc 300 -30000 lconst_1 wide lstore 398 "
          "wide iload 300 wide lload 398 l2i iadd" END, "-29998"},
    /* A value on the stack is not changed by a store to the local that it came from. */
    {MAIN "iconst_1 istore_0 iload_0 iinc 0 1 iload_0 iload_0 iconst_1 iadd istore_0 iload_0" THREE END, "123"},
    {MAIN "iconst_1 istore_0 iload_0 a: iinc 0 1 iload_0 iconst_5 if_icmplt a iload_0" TWO END, "15"},
    {MAIN "bipush 7 iconst_0 ifeq a iconst_1 goto b a: iconst_2 b:" TWO END, "72"},
    {MAIN "goto_w a b: iconst_3 ireturn pop pop athrow a: goto_w b iadd", "3"},
    {MAIN "iconst_1 istore_0 iload_0 jsr_w a jsr a iload_0" TWO END
          "a: astore_1 jsr b iinc 0 1 ret 1 b: astore_2 iinc 0 2 wide ret 2", "17"},
    /* A subroutine keeps the types of the locals that it leaves alone, and may be left by a jump. */
    {MAIN "ldc 'a astore_0 jsr a aload_0 pop iconst_4 istore_0 jsr a iload_0" END "a: astore_1 ret 1", "4"},
    {MAIN "iconst_0 istore_0 a: jsr b iload_0" END "b: astore_1 iinc 0 1 iload_0 iconst_3 if_icmplt a ret 1", "3"},
    {MAIN "jsr a" ONE "a: astore_0 jsr b iconst_0 ireturn b: pop ret 0", "1"},
    {MAIN MIN "iconst_m1 idiv" IS(-2147483648) MIN "iconst_m1 irem" IS(0) MIN "ineg" IS(-2147483648)
          "bipush -7 iconst_2 idiv" IS(-3) "bipush -7 iconst_2 irem" IS(-1) ONE, "1"},
    {MAIN "iconst_1 bipush 33 ishl" IS(2) MIN "iconst_m1 ishr" IS(-1) MIN "iconst_m1 iushr" IS(1)
          "iconst_3 iconst_5 iand iconst_3 iconst_5 ior iconst_3 iconst_5 ixor" THREE END, "176"},
    {MAIN "sipush 384 i2b" IS(-128) "iconst_m1 i2c" IS(65535) "ldc 98304 i2s" IS(-32768) "iconst_m1 i2l" IS_LONG(-1) ONE, "1"},
    {MAIN MIN_LONG "ldc2_w -1 ldiv lneg lconst_1 lsub" IS_LONG(9223372036854775807) MIN_LONG "ldc2_w -1 lrem" IS_LONG(0)
          "ldc2_w 4294967297 dup2 lmul lconst_1 ladd" IS_LONG(8589934594) ONE, "1"},
    {MAIN "lconst_1 bipush 97 lshl" IS_LONG(8589934592) MIN_LONG "iconst_m1 lshr" IS_LONG(-1) MIN_LONG "iconst_m1 lushr "
          "ldc2_w 6 lor ldc2_w 13 land lconst_1 lxor" IS_LONG(4) MIN_LONG "lconst_0 lcmp" END, "-1"},
    {MAIN MIN TAKEN("iflt") "iconst_0" PASSED("iflt") "iconst_0" TAKEN("ifge") "iconst_0" PASSED("ifgt")
          "iconst_0" TAKEN("ifle") "iconst_m1" TAKEN("ifne") MIN "iconst_1" TAKEN("if_icmpne") MIN "iconst_1" PASSED("if_icmpge")
          MIN "iconst_1" PASSED("if_icmpgt") "iconst_1 dup" TAKEN("if_icmple") ONE, "1"},
    {MAIN "iconst_1 ldc 2147483647 tableswitch a 2147483646 2 a b a: iconst_0 ireturn b: " MIN
          "lookupswitch a 3 -2147483648 c 0 a 2147483647 a c: iconst_0 lookupswitch d 0 d:" END, "1"},
    {MAIN ELEMENT(8, "sipush 255", "bastore", "baload") IS(-1) ELEMENT(5, "iconst_m1", "castore", "caload") IS(65535)
          ELEMENT(9, "ldc 65535", "sastore", "saload") IS(-1) ELEMENT(10, MIN, "iastore", "iaload") IS(-2147483648)
          ELEMENT(11, "ldc2_w -2", "lastore", "laload") IS_LONG(-2) ONE, "1"},
    {MAIN "iconst_2 iconst_3 multianewarray [[[I 2 iconst_1 aaload dup iconst_2 iconst_4 newarray 10 aastore "
          "dup arraylength swap iconst_2 aaload arraylength" TWO END, "34"},
    {MAIN "iconst_1 anewarray [I dup instanceof [L" OBJECT "; swap checkcast [[I instanceof [[J" TWO END, "10"},
    {MAIN "ldc2_w -5 putstatic T s J" NEW("T") "dup getstatic T s J putfield T f J invokevirtual T get ()J l2i" END
          "static field s J field f J" CONSTRUCTOR(OBJECT) "synchronized method get ()J aload_0 getfield T f J lreturn", "-5"},
    {MAIN NEW("T") "invokeinterface I get ()LI; ifnull +5" ONE "iconst_0" END "implements I" CONSTRUCTOR(OBJECT)
          "method get ()LI; aload_0 areturn interface class I abstract method get ()LI;", "1"},
    /* An abstract class need not repeat its interface's methods. */
    {MAIN NEW("B") "invokevirtual A get ()I" END "interface class I abstract method get ()I abstract class A implements I"
          CONSTRUCTOR(OBJECT) "class B extends A" CONSTRUCTOR("A") "method get ()I" ONE, "1"},
    /* A method that is named through a grandparent is still the parent's. */
    {MAIN NEW("T") "invokespecial A get ()I" END "extends B" CONSTRUCTOR("B") "class B extends A" CONSTRUCTOR("A")
          "method get ()I iconst_2" END "class A" CONSTRUCTOR(OBJECT) "method get ()I" ONE, "2"},
    /* A method that only its package sees is overridden only from that package. */
    {MAIN NEW("b/B") "invokestatic a/A ask (La/A;)I" NEW("a/C") "invokestatic a/A ask (La/A;)I" TWO END
          "class a/A" CONSTRUCTOR(OBJECT) "package method get ()I" ONE
          "static method ask (La/A;)I aload_0 invokevirtual a/A get ()I" END
          "class b/B extends a/A" CONSTRUCTOR("a/A") "method get ()I iconst_2" END
          "class a/C extends b/B" CONSTRUCTOR("b/B") "package method get ()I iconst_3" END, "13"},
    {MAIN "invokestatic T get ()I" END "static native method get ()I", "UnsatisfiedLinkError"},
    {MAIN "ldc 'a dup dup monitorenter monitorexit monitorexit" ONE, "IllegalMonitorStateException"},
    {MAIN "iconst_3 istore_0 a: iconst_1 iconst_0 idiv istore_0 b:" ONE "c: pop iload_0" END "catch a b c any", "3"},
    {MAIN "iconst_1 iconst_2 aconst_null a: athrow b: instanceof java/lang/NullPointerException" END
          "catch a b b Missing catch a b b java/lang/RuntimeException", "1"},
    {MAIN "iconst_0 istore_0 a: iinc 0 1 iload_0 iconst_3 if_icmplt b iload_0" END "b: aconst_null athrow c: pop goto a catch a c c any", "3"},
    {MAIN "iconst_1 iconst_m1 multianewarray [[I 2" ONE, "NegativeArraySizeException"},
};
/* clang-format on */
