/** Every operation on int and long, between every pair of edge values. */
public class Arithmetic extends Program {
    static final int[] INTS = {0, 1, -1, 2, 7, -7, 31, 32, 33, 63, 64, 128, 255, 32768, 65535,
                               0x7FFFFFFF, 0x80000000};
    static final long[] LONGS = {0, 1, -1, 7, -7, 0x7FFFFFFFL, 0x80000000L, 0xFFFFFFFFL,
                                 0x100000000L, 0x7FFFFFFFFFFFFFFFL, 0x8000000000000000L};

    private long digest;

    private void note(long value) {
        digest = (digest ^ value) * 1000003 + (digest >>> 40);
    }

    private void note(boolean value) {
        note(value ? 1 : 0);
    }

    private void ints(int a, int b) {
        note(a + b); note(a - b); note(a * b); note(a & b); note(a | b); note(a ^ b);
        note(a << b); note(a >> b); note(a >>> b);
        note(a == b); note(a != b); note(a < b); note(a <= b); note(a > b); note(a >= b);
        try { note(a / b); } catch (ArithmeticException e) { note(11); }
        try { note(a % b); } catch (ArithmeticException e) { note(12); }
    }

    /** The machine has other instructions for when an operand is a constant. */
    private void withConstants(int a) {
        note(-a); note((byte) a); note((char) a); note((short) a);
        note(a + 5); note(5 - a); note(a - 100000); note(a * -3); note(a / -1); note(a % -1);
        note(a / 4); note(a % 4); note(a & 0xFF00); note(a | 300); note(~a);
        note(a << 33); note(a >> -1); note(a >>> 36);
        note(a == 0); note(a != 0); note(a < 0); note(a <= 0); note(a > 0); note(a >= 0);
        note(a == 7); note(a != 7); note(a < 7); note(a <= 7); note(a > 7); note(a >= 7);
        try { note(a / 0); } catch (ArithmeticException e) { note(13); }
        note(a++ + ++a - (a -= 30000) * a--);
        note(dense(a)); note(sparse(a));
    }

    private void longs(long a, long b) {
        note(a + b); note(a - b); note(a * b); note(a & b); note(a | b); note(a ^ b);
        note(a == b); note(a < b); note(a > b); note(-a); note((int) a);
        try { note(a / b); } catch (ArithmeticException e) { note(14); }
        try { note(a % b); } catch (ArithmeticException e) { note(15); }
        note(a + (a = b) + a++ + a);
    }

    private static int dense(int a) {
        switch (a) {
        case -1: return 10;
        case 0:
        case 1: a += 5;
        case 3: return a;
        default: return -1;
        }
    }

    private static int sparse(int a) {
        switch (a) {
        case 0x80000000: return 1;
        case -7: return 2;
        case 255: return 3;
        case 0x7FFFFFFF: return 4;
        default: return 5;
        }
    }

    protected void run() {
        for (int i = 0; i < INTS.length; i++) {
            for (int j = 0; j < INTS.length; j++)
                ints(INTS[i], INTS[j]);
            withConstants(INTS[i]);
            System.out.println("int " + INTS[i] + ": " + digest);
        }
        for (int i = 0; i < LONGS.length; i++) {
            for (int j = 0; j < LONGS.length; j++)
                longs(LONGS[i], LONGS[j]);
            for (int j = 0; j < INTS.length; j++) {
                note(LONGS[i] << INTS[j]); note(LONGS[i] >> INTS[j]); note(LONGS[i] >>> INTS[j]);
            }
            System.out.println("long " + LONGS[i] + ": " + digest);
        }
    }
}
