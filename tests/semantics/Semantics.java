import java.util.Calendar;
import java.util.Random;

/** Prints what Java makes of edge and seeded values. test_same_as_java.c prints the same in C. */
public class Semantics {
    static final long[] EDGES = {0, 1, -1, 2, -7, 31, 32, 33, 63, 64, 127, 128, 255, 32768, 65535,
        Integer.MAX_VALUE, Integer.MIN_VALUE, 1L << 32, Long.MAX_VALUE, Long.MIN_VALUE};
    static final String[] TEXTS = {"", "a", "ab", "abab", "AB", " \t", " a b\n", "\0a\0",
        "h\u00e9llo", "\u041f\u0440\u0438", "\u043f\u0420\u0438", "a\ud83d\ude00b", "\ud83d",
        "\ude00", "\uffff"};
    static final String[] NUMERALS = {"", "-", "0", "-0", "007", " 1", "1x", "zZ", "2147483647",
        "2147483648", "-2147483648", "-2147483649", "9223372036854775807", "9223372036854775808",
        "-9223372036854775808"};
    static final int[] INDICES = {Integer.MIN_VALUE, -1, 0, 1, 2, 3, 4, 5, Integer.MAX_VALUE};
    static final int[] RADIXES = {1, 2, 10, 16, 36, 37};
    static final int[] FIELDS = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.HOUR_OF_DAY,
        Calendar.MINUTE, Calendar.MILLISECOND, Calendar.HOUR, Calendar.AM_PM, Calendar.DAY_OF_WEEK};

    static final StringBuilder out = new StringBuilder();
    static final Random random = new Random(1);

    interface Step {
        Object take() throws Exception;
    }

    static void line(String title) {
        out.append('\n').append(title);
    }

    /** A string is shown as its units, and all else as a number. */
    static void show(Object... values) {
        for (Object value : values)
            if (value instanceof String) {
                out.append(" '");
                for (char unit : ((String) value).toCharArray())
                    out.append(Integer.toHexString(unit)).append('.');
            } else if (value instanceof Boolean) {
                show((Boolean) value ? 1 : 0);
            } else {
                out.append(' ').append(value);
            }
    }

    static void attempt(Step step) {
        try {
            show(step.take());
        } catch (Exception failure) {
            out.append(' ').append(failure.getClass().getName());
        }
    }

    static void arithmetic(long x, long y) {
        int a = (int) x, b = (int) y;
        line("int");
        show(a, b, a + b, a - b, a * b, -a, a << b, a >> b, a >>> b);
        show(Math.abs(a), Math.min(a, b), Math.max(a, b));
        attempt(() -> a / b);
        attempt(() -> a % b);
        line("long");
        show(x, y, x + y, x - y, x * y, -x, x << b, x >> b, x >>> b);
        show(Math.abs(x), Math.min(x, y), Math.max(x, y));
        attempt(() -> x / y);
        attempt(() -> x % y);
        line("casts and fixed point");
        show((byte) x, (short) x, (int) (char) x, a << 8, a >> 8, (int) ((long) a * b >> 16));
        attempt(() -> (int) (((long) a << 16) / b));
    }

    static void numbers() {
        for (long x : EDGES) {
            int a = (int) x;
            line("toString");
            show(Integer.toString(a), Long.toString(x), Integer.toHexString(a));
            show(Integer.toOctalString(a), Integer.toBinaryString(a));
            for (int radix : RADIXES)
                show(Integer.toString(a, radix), Long.toString(x, radix));
        }
        for (String numeral : NUMERALS) {
            line("parse");
            attempt(() -> Integer.parseInt(numeral));
            attempt(() -> Long.parseLong(numeral));
            for (int radix : RADIXES) {
                attempt(() -> Integer.parseInt(numeral, radix));
                attempt(() -> Long.parseLong(numeral, radix));
            }
        }
    }

    static void oneString(String s) {
        line("string");
        show(s, s.length(), s.hashCode(), s.trim(), s.toLowerCase(), s.toUpperCase());
        show(s.replace('a', '\u0416'), s.indexOf('b'), s.lastIndexOf('a'));
        for (String encoding : new String[] {"ISO-8859-1", "UTF-8", "UTF-16BE", "none"})
            if (!s.equals("\ud83d") && !s.equals("\ude00"))
                attempt(() -> new String(s.getBytes(encoding)));
        for (int i : INDICES) {
            line("index");
            show(s, i, s.indexOf('b', i), s.lastIndexOf('a', i));
            attempt(() -> (int) s.charAt(i));
            attempt(() -> s.substring(i));
            for (int j : INDICES) {
                attempt(() -> s.substring(i, j));
                attempt(() -> new String(s.toCharArray(), i, j));
            }
        }
    }

    static void twoStrings(String s, String t) {
        line("strings");
        show(s, t, s.equals(t), s.compareTo(t), s.startsWith(t), s.endsWith(t), s.indexOf(t));
        show(s.concat(t), s.concat(t).hashCode());
        for (int i : INDICES)
            show(s.indexOf(t, i), s.startsWith(t, i), s.regionMatches(true, i, t, 0, 2),
                 s.regionMatches(false, 0, t, 1, Math.max(i, -1)));
    }

    static int below(int limit) {
        return (random.nextInt() >>> 1) % limit;
    }

    static StringBuffer edit(StringBuffer buffer) {
        int kind = below(11), i = below(buffer.length() + 3) - 1, j = below(40) - 1;
        String text = TEXTS[below(11)];
        switch (kind) {
        case 0: return buffer.append(text).append(j > 9);
        case 1: return buffer.append((char) (j * 50)).append(-j);
        case 2: return buffer.insert(i, text);
        case 3: return buffer.insert(i, 'x');
        case 4: return buffer.insert(i, -j);
        case 5: return buffer.delete(i, j);
        case 6: return buffer.deleteCharAt(i);
        case 7: buffer.setCharAt(i, 'y'); return buffer;
        case 8: buffer.setLength(j); return buffer;
        case 9: return buffer.append(buffer.charAt(i));
        default: return buffer.reverse();
        }
    }

    static void calendar() {
        Calendar calendar = Calendar.getInstance();
        calendar.setTimeInMillis(random.nextInt() * 999L);
        calendar.set(FIELDS[1 + below(5)], below(90) - 20);
        line("calendar");
        for (int field : FIELDS)
            show(calendar.get(field));
        show(calendar.getTimeInMillis());
    }

    static void arraycopy(int from, int to, int length) {
        int[] array = {1, 2, 3, 4};
        attempt(() -> {
            System.arraycopy(array, from, array, to, length);
            return array[0] * 1000 + array[1] * 100 + array[2] * 10 + array[3];
        });
    }

    public static void main(String[] arguments) {
        for (long x : EDGES)
            for (long y : EDGES)
                arithmetic(x, y);
        for (int round = 0; round < 500; round++)
            arithmetic(random.nextLong(), random.nextLong() >> round);
        numbers();
        for (String s : TEXTS) {
            oneString(s);
            for (String t : TEXTS)
                twoStrings(s, t);
        }
        StringBuffer buffer = new StringBuffer("start");
        for (int round = 0; round < 1000; round++) {
            line("buffer");
            attempt(() -> edit(buffer).toString());
        }
        for (int round = 0; round < 200; round++)
            calendar();
        for (int from : INDICES)
            for (int to : INDICES) {
                line("arraycopy");
                for (int length : INDICES)
                    arraycopy(from, to, length);
            }
        System.out.print(out);
    }
}
