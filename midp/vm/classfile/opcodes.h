/* Java's instructions, each with its number, its length in bytes, and its effect on the stack.
 *
 * An effect lists what is popped, a colon, and what is pushed: I int, J long, F float, D double,
 * A any reference, N null. It is empty where the operands decide. Of the short forms from iload_0
 * to aload_3 and from istore_0 to astore_3, only the ends are listed. */
#ifndef MIDP_VM_CLASSFILE_OPCODES_H
#define MIDP_VM_CLASSFILE_OPCODES_H

/* clang-format off */
#define VM_OPCODES(X) \
    X(NOP, 0, 1, ":") X(ACONST_NULL, 1, 1, ":N") X(ICONST_M1, 2, 1, ":I") X(ICONST_0, 3, 1, ":I") \
    X(ICONST_1, 4, 1, ":I") X(ICONST_2, 5, 1, ":I") X(ICONST_3, 6, 1, ":I") \
    X(ICONST_4, 7, 1, ":I") X(ICONST_5, 8, 1, ":I") X(LCONST_0, 9, 1, ":J") \
    X(LCONST_1, 10, 1, ":J") X(FCONST_0, 11, 1, ":F") X(FCONST_1, 12, 1, ":F") \
    X(FCONST_2, 13, 1, ":F") X(DCONST_0, 14, 1, ":D") X(DCONST_1, 15, 1, ":D") \
    X(BIPUSH, 16, 2, ":I") X(SIPUSH, 17, 3, ":I") X(LDC, 18, 2, "") X(LDC_W, 19, 3, "") \
    X(LDC2_W, 20, 3, "") X(ILOAD, 21, 2, "") X(LLOAD, 22, 2, "") X(FLOAD, 23, 2, "") \
    X(DLOAD, 24, 2, "") X(ALOAD, 25, 2, "") X(ILOAD_0, 26, 1, "") X(ALOAD_3, 45, 1, "") \
    X(IALOAD, 46, 1, "") X(LALOAD, 47, 1, "") X(FALOAD, 48, 1, "") X(DALOAD, 49, 1, "") \
    X(AALOAD, 50, 1, "") X(BALOAD, 51, 1, "") X(CALOAD, 52, 1, "") X(SALOAD, 53, 1, "") \
    X(ISTORE, 54, 2, "") X(LSTORE, 55, 2, "") X(FSTORE, 56, 2, "") X(DSTORE, 57, 2, "") \
    X(ASTORE, 58, 2, "") X(ISTORE_0, 59, 1, "") X(ASTORE_3, 78, 1, "") X(IASTORE, 79, 1, "") \
    X(LASTORE, 80, 1, "") X(FASTORE, 81, 1, "") X(DASTORE, 82, 1, "") X(AASTORE, 83, 1, "") \
    X(BASTORE, 84, 1, "") X(CASTORE, 85, 1, "") X(SASTORE, 86, 1, "") X(POP, 87, 1, "") \
    X(POP2, 88, 1, "") X(DUP, 89, 1, "") X(DUP_X1, 90, 1, "") X(DUP_X2, 91, 1, "") \
    X(DUP2, 92, 1, "") X(DUP2_X1, 93, 1, "") X(DUP2_X2, 94, 1, "") X(SWAP, 95, 1, "") \
    X(IADD, 96, 1, "II:I") X(LADD, 97, 1, "JJ:J") X(FADD, 98, 1, "FF:F") X(DADD, 99, 1, "DD:D") \
    X(ISUB, 100, 1, "II:I") X(LSUB, 101, 1, "JJ:J") X(FSUB, 102, 1, "FF:F") \
    X(DSUB, 103, 1, "DD:D") X(IMUL, 104, 1, "II:I") X(LMUL, 105, 1, "JJ:J") \
    X(FMUL, 106, 1, "FF:F") X(DMUL, 107, 1, "DD:D") X(IDIV, 108, 1, "II:I") \
    X(LDIV, 109, 1, "JJ:J") X(FDIV, 110, 1, "FF:F") X(DDIV, 111, 1, "DD:D") \
    X(IREM, 112, 1, "II:I") X(LREM, 113, 1, "JJ:J") X(FREM, 114, 1, "FF:F") \
    X(DREM, 115, 1, "DD:D") X(INEG, 116, 1, "I:I") X(LNEG, 117, 1, "J:J") X(FNEG, 118, 1, "F:F") \
    X(DNEG, 119, 1, "D:D") X(ISHL, 120, 1, "II:I") X(LSHL, 121, 1, "JI:J") \
    X(ISHR, 122, 1, "II:I") X(LSHR, 123, 1, "JI:J") X(IUSHR, 124, 1, "II:I") \
    X(LUSHR, 125, 1, "JI:J") X(IAND, 126, 1, "II:I") X(LAND, 127, 1, "JJ:J") \
    X(IOR, 128, 1, "II:I") X(LOR, 129, 1, "JJ:J") X(IXOR, 130, 1, "II:I") X(LXOR, 131, 1, "JJ:J") \
    X(IINC, 132, 3, "") X(I2L, 133, 1, "I:J") X(I2F, 134, 1, "I:F") X(I2D, 135, 1, "I:D") \
    X(L2I, 136, 1, "J:I") X(L2F, 137, 1, "J:F") X(L2D, 138, 1, "J:D") X(F2I, 139, 1, "F:I") \
    X(F2L, 140, 1, "F:J") X(F2D, 141, 1, "F:D") X(D2I, 142, 1, "D:I") X(D2L, 143, 1, "D:J") \
    X(D2F, 144, 1, "D:F") X(I2B, 145, 1, "I:I") X(I2C, 146, 1, "I:I") X(I2S, 147, 1, "I:I") \
    X(LCMP, 148, 1, "JJ:I") X(FCMPL, 149, 1, "FF:I") X(FCMPG, 150, 1, "FF:I") \
    X(DCMPL, 151, 1, "DD:I") X(DCMPG, 152, 1, "DD:I") X(IFEQ, 153, 3, "I:") X(IFNE, 154, 3, "I:") \
    X(IFLT, 155, 3, "I:") X(IFGE, 156, 3, "I:") X(IFGT, 157, 3, "I:") X(IFLE, 158, 3, "I:") \
    X(IF_ICMPEQ, 159, 3, "II:") X(IF_ICMPNE, 160, 3, "II:") X(IF_ICMPLT, 161, 3, "II:") \
    X(IF_ICMPGE, 162, 3, "II:") X(IF_ICMPGT, 163, 3, "II:") X(IF_ICMPLE, 164, 3, "II:") \
    X(IF_ACMPEQ, 165, 3, "AA:") X(IF_ACMPNE, 166, 3, "AA:") X(GOTO, 167, 3, ":") \
    X(JSR, 168, 3, "") X(RET, 169, 2, "") X(TABLESWITCH, 170, 1, "I:") \
    X(LOOKUPSWITCH, 171, 1, "I:") X(IRETURN, 172, 1, "") X(LRETURN, 173, 1, "") \
    X(FRETURN, 174, 1, "") X(DRETURN, 175, 1, "") X(ARETURN, 176, 1, "") X(RETURN, 177, 1, "") \
    X(GETSTATIC, 178, 3, "") X(PUTSTATIC, 179, 3, "") X(GETFIELD, 180, 3, "") \
    X(PUTFIELD, 181, 3, "") X(INVOKEVIRTUAL, 182, 3, "") X(INVOKESPECIAL, 183, 3, "") \
    X(INVOKESTATIC, 184, 3, "") X(INVOKEINTERFACE, 185, 5, "") X(NEW, 187, 3, "") \
    X(NEWARRAY, 188, 2, "") X(ANEWARRAY, 189, 3, "") X(ARRAYLENGTH, 190, 1, "") \
    X(ATHROW, 191, 1, "") X(CHECKCAST, 192, 3, "") X(INSTANCEOF, 193, 3, "") \
    X(MONITORENTER, 194, 1, "A:") X(MONITOREXIT, 195, 1, "A:") X(WIDE, 196, 1, "") \
    X(MULTIANEWARRAY, 197, 4, "") X(IFNULL, 198, 3, "A:") X(IFNONNULL, 199, 3, "A:") \
    X(GOTO_W, 200, 5, ":") X(JSR_W, 201, 5, "")
/* clang-format on */

#define VM_OPCODE_NUMBER(name, number, length, effect) JAVA_##name = (number),
typedef enum { VM_OPCODES(VM_OPCODE_NUMBER) JAVA_OPCODE_COUNT } VmOpcode;
#undef VM_OPCODE_NUMBER

#endif
