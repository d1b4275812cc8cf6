import java.io.UnsupportedEncodingException;

/** Strings to and from bytes. */
public class StringEncodings extends Program {
    private static final String[] NAMES = {
        "ISO-8859-1", "ISO8859_1", "latin1", "US-ASCII", "ascii", "UTF-8", "utf8", "UTF-16",
        "UTF-16BE", "utf-16le", "UnicodeBigUnmarked", "windows-1251", "Cp1251", "CP1252", "", "UTF",
        "UTF-8\0", "a name that is longer than that of any encoding",
    };

    protected void run() throws Exception {
        for (int index = 0; index < NAMES.length; index++) {
            try {
                roundTrip("", NAMES[index]);
                roundTrip("A\0\177\u0080\u00e9\u0416\u07ff\u0800\u20ac\ufffd\ud83d\ude00", NAMES[index]);
            } catch (UnsupportedEncodingException failure) {
                System.out.println(index + " is unsupported");
            }
        }
        roundTrip("\ud83dx\ude00\ud83d\ud83d\ude00\ud83d\u0800\ud83d", "UTF-8");

        byte[] all = new byte[256];
        for (int index = 0; index < all.length; index++)
            all[index] = (byte) index;
        String[] singles = {"ISO-8859-1", "US-ASCII", "Cp1251", "Cp1252"};
        for (int index = 0; index < singles.length; index++)
            roundTrip(new String(all, singles[index]), singles[index]);

        String[] broken = {"\200a", "\303", "\303a", "\342\202", "\342\202\303\251", "\377\376", "\360\237\230"};
        for (int index = 0; index < broken.length; index++)
            decode(broken[index], "UTF-8");
        String[] marked = {"\377\376A\0", "\376\377\0A\376\377", "\0A\0", "\377\376"};
        for (int index = 0; index < marked.length; index++)
            decode(marked[index], "UTF-16");
        decode("\376\377\0A", "UTF-16BE");
        decode("\377\376A\0", "UTF-16LE");
    }

    private static void decode(String bytes, String encoding) throws Exception {
        printUnits(new String(bytes.getBytes("ISO-8859-1"), encoding));
    }

    private static void roundTrip(String text, String encoding) throws Exception {
        byte[] bytes = text.getBytes(encoding);
        printUnits(new String(bytes, "ISO-8859-1"));
        printUnits(new String(bytes, encoding));
    }

    private static void printUnits(String text) {
        StringBuffer line = new StringBuffer();
        for (int index = 0; index < text.length(); index++)
            line.append((int) text.charAt(index)).append(',');
        System.out.println(line.toString());
    }
}
