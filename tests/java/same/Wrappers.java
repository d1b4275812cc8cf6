/** The wrappers' values, their conversions to and from text, and Math. */
public class Wrappers extends Program {
    private static final long[] VALUES = {
        0, 1, -1, 35, 128, -129, 0x12348765, Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32,
        Long.MAX_VALUE, Long.MIN_VALUE,
    };
    private static final int[] RADIXES = {Integer.MIN_VALUE, 1, 2, 10, 16, 36, 37};
    private static final String[] TEXTS = {
        null, "", "-", "--1", "1-", " 1", "1 ", "1L", "0x1", "-0", "101", "000000000000000000000007",
        "7F", "-zZ", "127", "128", "-128", "-129", "32767", "32768", "-32768", "-32769",
        "2147483647", "2147483648", "-2147483648", "-2147483649", "ffffffff", "-80000000",
        "9223372036854775807", "9223372036854775808", "-9223372036854775808",
        "-9223372036854775809", "18446744073709551617",
    };

    protected void run() {
        compareObjects();
        for (int index = 0; index < VALUES.length; index++) {
            convert(VALUES[index]);
            calculate(VALUES[index], VALUES[(index + 5) % VALUES.length]);
        }
        for (int index = 0; index < TEXTS.length; index++) {
            System.out.print(TEXTS[index]);
            for (int parser = 0; parser < 5; parser++)
                printParsed(parser, TEXTS[index], 0);
            for (int radix = 0; radix < RADIXES.length; radix++)
                printParsed(5 + (index + radix) % 5, TEXTS[index], RADIXES[radix]);
            System.out.println();
        }
    }

    private static Object[] objects() {
        return new Object[] {
            new Boolean(true), new Boolean(false), new Character('1'), new Byte((byte) 1),
            new Short((short) 1), new Integer(1), new Integer(49), new Long(1),
            new Long((1L << 32) + 1), "1",
        };
    }

    private static void compareObjects() {
        Object[] some = objects(), others = objects();
        for (int first = 0; first < some.length; first++) {
            for (int second = 0; second < others.length; second++)
                System.out.print(some[first].equals(others[second]) ? '=' : '.');
            System.out.println(some[first] + " " + some[first].hashCode() + some[first].equals(null));
        }
        System.out.println(new Boolean(true).booleanValue() + " " + new Boolean(false).booleanValue());
    }

    private static void convert(long value) {
        int low = (int) value;
        Byte asByte = new Byte((byte) value);
        Short asShort = new Short((short) value);
        Character asChar = new Character((char) value);
        Integer asInt = new Integer(low);
        Long asLong = new Long(value);
        System.out.println(asByte + " " + asByte.byteValue() + " " + asByte.hashCode());
        System.out.println(asShort + " " + asShort.shortValue() + " " + asShort.hashCode());
        System.out.println((int) asChar.charValue() + " " + asChar.hashCode());
        System.out.println(asInt + " " + asInt.byteValue() + " " + asInt.shortValue() + " "
            + asInt.intValue() + " " + asInt.longValue() + " " + asInt.hashCode());
        System.out.println(asLong + " " + asLong.longValue() + " " + asLong.hashCode());
        System.out.println(Integer.toString(low) + " " + Long.toString(value) + " "
            + Integer.toBinaryString(low) + " " + Integer.toOctalString(low) + " "
            + Integer.toHexString(low));
        for (int radix = 0; radix < RADIXES.length; radix++)
            System.out.println(Integer.toString(low, RADIXES[radix]) + " "
                + Long.toString(value, RADIXES[radix]));
    }

    private static void calculate(long a, long b) {
        System.out.println(Math.abs(a) + " " + Math.min(a, b) + " " + Math.max(a, b));
        int c = (int) a, d = (int) b;
        System.out.println(Math.abs(c) + " " + Math.min(c, d) + " " + Math.max(c, d));
    }

    private static void printParsed(int parser, String text, int radix) {
        System.out.print(' ');
        try {
            System.out.print(parse(parser, text, radix));
        } catch (NumberFormatException failure) {
            System.out.print("no");
        }
    }

    private static long parse(int parser, String text, int radix) {
        switch (parser) {
        case 0: return Byte.parseByte(text);
        case 1: return Short.parseShort(text);
        case 2: return Integer.parseInt(text);
        case 3: return Integer.valueOf(text).intValue();
        case 4: return Long.parseLong(text);
        case 5: return Byte.parseByte(text, radix);
        case 6: return Short.parseShort(text, radix);
        case 7: return Integer.parseInt(text, radix);
        case 8: return Integer.valueOf(text, radix).intValue();
        default: return Long.parseLong(text, radix);
        }
    }
}
