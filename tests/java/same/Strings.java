/** String's members, each with ordinary arguments and with null. */
public class Strings extends Program {
    private static final String[] SAMPLES = {
        "", "a", "ab", "abc", "ABC", "abcabc", " \t\n x y\0 ", "  ", "a\ud83d\ude00A", "\uffff",
    };

    private static final class Nameless {
        public String toString() {
            return null;
        }
    }

    protected void run() {
        construct();
        showValues();
        for (int first = 0; first < SAMPLES.length; first++) {
            transform(SAMPLES[first]);
            for (int second = 0; second < SAMPLES.length; second++)
                compare(SAMPLES[first], SAMPLES[second]);
        }
        Object notString = new StringBuffer("a");
        System.out.println("a".equals(null) + " " + "a".equals(notString));
        System.out.println("a long text, whose hash code wraps".hashCode());
        for (int which = 0; which < 20; which++) {
            try {
                System.out.println(which + " gives " + passNull(which));
            } catch (Exception failure) {
                System.out.println(which + " " + failure.getClass().getName());
            }
        }
    }

    private static void construct() {
        char[] chars = {'o', 'n', 'e'};
        StringBuffer buffer = new StringBuffer("two");
        String fromChars = new String(chars), fromBuffer = new String(buffer);
        String valueOfChars = String.valueOf(chars), copy = new String(fromChars);
        chars[0] = '!';
        buffer.setCharAt(0, '!');
        fromChars.toCharArray()[1] = '!';
        System.out.println(fromChars + fromBuffer + valueOfChars + copy + new String() + ".");
        System.out.println((copy == fromChars) + " " + copy.equals(fromChars));
        System.out.println((copy.toString() == copy) + " " + (String.valueOf(copy) == copy));
    }

    private static void showValues() {
        System.out.println(String.valueOf(true) + String.valueOf(false) + String.valueOf('c'));
        System.out.println(String.valueOf(Integer.MIN_VALUE) + String.valueOf(Long.MIN_VALUE));
        System.out.println(String.valueOf((Object) null) + String.valueOf(new Integer(7)));
        System.out.println(String.valueOf(new Nameless()) == null);
    }

    /** Its units, and whether it is the very string that it was made from. */
    private static void describe(String result, String source) {
        char[] units = result.toCharArray();
        for (int index = 0; index < units.length; index++)
            System.out.print((int) units[index] + ",");
        System.out.println(result == source ? " itself" : "");
    }

    private static void transform(String text) {
        System.out.println(text.length() + " " + text.hashCode());
        describe(text.trim(), text);
        describe(text.toLowerCase(), text);
        describe(text.toUpperCase(), text);
        describe(text.replace('a', 'z'), text);
        describe(text.replace('a', 'a'), text);
        describe(text.replace('\uffff', '\0'), text);
        describe(text.concat(""), text);
        describe(text.concat("!"), text);
        describe(text.substring(0), text);
        System.out.println(text.indexOf('b') + " " + text.lastIndexOf('b') + " " + text.indexOf(-1)
            + " " + text.indexOf(0x10061) + " " + text.lastIndexOf(0xde00));
    }

    private static void compare(String first, String second) {
        System.out.println(first.equals(new String(second)) + " " + first.compareTo(second) + " "
            + first.startsWith(second) + " " + first.endsWith(second) + " " + first.indexOf(second));
    }

    private static Object passNull(int which) throws Exception {
        String text = "text", none = null;
        switch (which) {
        case 0: return new String(none);
        case 1: return new String((StringBuffer) null);
        case 2: return new String((char[]) null);
        case 3: return new String((char[]) null, 0, 0);
        case 4: return new String((byte[]) null);
        case 5: return new String((byte[]) null, 0, 0);
        case 6: return new String((byte[]) null, "UTF-8");
        case 7: return new String(new byte[1], none);
        case 8: return new String(new byte[1], 0, 1, none);
        case 9: return String.valueOf((char[]) null);
        case 10: return String.valueOf(null, 0, 0);
        case 11: return text.getBytes(none);
        case 12: return text.concat(none);
        case 13: return "" + text.compareTo(none);
        case 14: return "" + text.startsWith(none);
        case 15: return "" + text.endsWith(none);
        case 16: return "" + text.indexOf(none);
        case 17: return "" + text.indexOf(none, 9);
        case 18: return "" + text.regionMatches(true, 0, none, 0, 0);
        default:
            text.getChars(0, 0, null, 0);
            return text;
        }
    }
}
