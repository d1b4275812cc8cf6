/** Legal Java that is undefined in C, or that a C compiler would warn of. */
public class Suspicious extends Program {
    static byte b;
    static char c;
    static short s;
    static boolean flag, other;
    static final byte[] bytes = new byte[1];
    static final char[] chars = new char[1];

    static void say(long value) { System.out.print(value + " "); }
    static void say(boolean value) { System.out.print(value ? "T " : "F "); }
    static boolean flip() { return flag = !flag; }

    static void reset(int x) {
        bytes[0] = b = (byte) x;
        chars[0] = c = (char) x;
        s = (short) x;
    }

    static void narrow(int x) {
        reset(x); say(b *= 65536); say(c >>= 31); say(s <<= 16); say(bytes[0] >>= 8); say(chars[0] <<= 31);
        reset(x); say(b |= 0x7FFF); say(c &= 0x10000); say(s >>>= 4); say(bytes[0] &= 0x80000000); say(chars[0] -= 70000);
        reset(x); say(b /= -1); say(c *= c); say(s %= -1); say(bytes[0] += 1L << 40 | 200); say(chars[0]--);
        reset(x); say(b++ + ++b); say(c << 16); say(s * s * s); say((char) b); say((byte) c >>> 1);
        byte local = (byte) x;
        char letter = (char) x;
        say(local += 200); say(letter *= letter); say(--local); say(x > 0 ? local : letter);
    }

    static void overflow(int x, long y) {
        say(x / -1); say(x % -1); say(y / -1); say(y % -1); say(-x); say(-y); say(Math.abs(x)); say(Math.abs(y));
        say(x + 1 > x); say(x * 2 / 2); say(y - 1 < y); say(Integer.MIN_VALUE / (x | 1)); say(Long.MIN_VALUE % (y | 1));
        say(x << 32); say(x >> -1); say(x >>> 33); say(y << 64); say(y >>> -1); say(-1 << x); say(1 << y); say(1L << x);
        say(x << x); say(y >> y); say((long) x << 32); say((long) x * x); say(x * x + y); say((int) y >>> 1);
        say(x & 0xFFFFFFFFL); say(y & 0x80000000); say(x == 0x80000000); say(y + 0x7FFFFFFF + 1); say(2 ^ x); say(- -x);
        int most = Integer.MAX_VALUE, rounds = 0;
        for (int i = most - 1; i > 0; i++) rounds++;
        say(rounds);
    }

    static void settled(int x) {
        reset(x);
        say(b == 200); say(c < 0); say(c >= 0); say(s > 40000); say(-1 == c); say(x <= Integer.MAX_VALUE);
        say(x == x); say(x < x); say((x & 4) == 3); say((x | 4) == 1); say((x | 4) != 0); say((x & 0) != 0);
        say(x != 1 || x != 2); say(x < 1 && x > 5); say((long) x > 1L << 40); say(x << 1 != 0);
        say(~c == -66); say(~c >= 0); say(x == ~chars[0]); say(~c == ~chars[0]); say(bytes == null); say("a" == null);
        switch (b) { case 1: say(1); break; case -1: say(2); }
        switch (flag ? 1 : 0) { case 1: say(3); break; case 2: say(4); }
        switch (x & 1) { case 2: say(5); }
        x = x; x |= x; x &= x; b = b;
        if (x > 0); else;
        say(x);
    }

    static void truths(int x) {
        boolean a = x > 0, z = false;
        say(flip() & flip()); say(flip() | a); say(!a == flag); say(a & flag ? 1 : 2); say((x < 5) | other ? 3 : 4);
        say(flag = z = x > 1 & other); say(other ^= true); say(a |= a); say(a == x > 3); say(flag = a = x < 9);
        if (z = flip()) say(5);
        if (a) if (z) say(6); else say(7);
        try {
            a = !a;
            z = x / x > 0;
        } catch (ArithmeticException e) {
            say(a | z); say(a & z);
        }
    }

    protected void run() {
        int[] samples = {0, 1, -1, 65, 200, 32768, Integer.MAX_VALUE, Integer.MIN_VALUE};
        for (int index = 0; index < samples.length; index++) {
            int x = samples[index];
            narrow(x);
            overflow(x, (long) x << 32 | index & 1);
            settled(x);
            truths(x);
            System.out.println();
        }
    }
}
