import java.util.Hashtable;

/** Text that means something in C or to FORMAT, and which strings are the same object. */
public class Literals extends Program {
    static final String[] TEXTS = {
        "", "\0", "a\0b\0001", "\u0001" + "7", "\u0080a\u00e9f", "\u07ff\u0800\uffff", "\ud83d\ude00", "\ud800", "\udc00\ud800x",
        "%", "%d %s %n %%", "??/ ??= ???) ??", "/* */ // \\", "\"'\\\"", "\t\r\n\f\b\177", "\u202e\u2028\ufeff", "\\u0041 \\x41",
        "A line that is too long for one line of C, so that it may be cut: \\ \" \u00e9\u00e9\u00e9 ??/ %% \n\n and goes on ??",
    };
    static final char[] LETTERS = {'\0', '\'', '"', '\\', '?', '\n', '\177', '\u00e9', '\ud800', '\uffff'};
    static String kept = "same";

    static void dump(String text) {
        StringBuffer line = new StringBuffer().append(text.length()).append(':').append(text.hashCode());
        for (int index = 0; index < text.length(); index++)
            line.append(' ').append(Integer.toHexString(text.charAt(index)));
        System.out.println(line);
    }

    static class Silent {
        public String toString() { return "%d\0"; }
    }

    static void joins(int x, long wide, char letter, String none) {
        dump("%" + x + "%d" + wide + "%%" + letter + "%s" + none + '%' + (x > 0) + "\0" + (byte) x + (short) wide + "%");
        dump(x + wide + "" + x + 1L + letter + (letter + 1) + (char) (letter + 1) + (Object) none + new Silent());
        dump("\ud83d" + letter + '\ude00' + "?" + none + "?" + "?/");
        dump(none + none + (x > 0 ? 1 : wide) + (x > 0 ? 'a' : letter) + (x > 0 ? null : "b") + (long) x);
        dump(new StringBuffer().append(7L).append(true).append('\0').append(-1).append((String) null).toString());
        none += letter;
        dump(none);
        try {
            dump(new StringBuffer(x > 0 ? null : "c").append(x).toString());
        } catch (NullPointerException e) {
            dump("null");
        }
    }

    static void identities(String same, String empty) {
        Object object = same, made = new String(same);
        Object[] objects = {"same", made};
        Hashtable table = new Hashtable();
        table.put("same", "same");
        boolean[] answers = {
            same == "same", kept == same, object == "same", made == same, made == objects[1], objects[0] == kept,
            same + empty == "other", same + 1 == same + 1, table.get(made) == same, same.toString() == same,
            same.trim() == same, same.substring(0) == same, same.substring(1) == "ame", String.valueOf(object) == same,
            same.equals(made), "same".equals(null), same.equals(table), object instanceof String,
            "a\0b".equals("a\0c"), "a\0".compareTo("a\1") < 0, "\ud800".compareTo("\uffff") < 0,
            "\ud83d\ude00".startsWith("\ud83d"), "\ud83d\ude00".endsWith("\ude00"), "\ud83d\ude00".indexOf('\ude00') == 1,
            "\ud83d\ude00".indexOf("\ude00") == 1, "a\0b".lastIndexOf(0) == 1, "same".getClass() == made.getClass(),
        };
        for (int index = 0; index < answers.length; index++)
            System.out.print(answers[index] ? 'T' : 'F');
        synchronized ("same") {
            kept.notify();
        }
        System.out.println();
    }

    protected void run() {
        for (int index = 0; index < TEXTS.length; index++)
            dump(TEXTS[index]);
        dump(new String(LETTERS));
        joins(-200, Long.MIN_VALUE, '\0', null);
        joins(1, 1L << 40, '\ude00', "%s");
        identities("same", "");
    }
}
