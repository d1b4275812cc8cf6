import java.io.*;

/** The encodings that go through iconv, by every way in and out. */
public class CodePages extends Program {
    private static final String[] SINGLE_BYTE = {
        "ISO-8859-2", "ISO8859_3", "latin4", "ISO-8859-5", "ISO-8859-6", "greek", "ISO-8859-8",
        "ISO-8859-9", "ISO-8859-13", "ISO8859_15_FDIS", "ISO-8859-16", "Cp1250", "windows-1253",
        "Cp1254", "Cp1255", "Cp1256", "Cp1257", "windows-1258", "MS874", "KOI8_R", "KOI8-U", "Cp437",
        "Cp850", "IBM852", "Cp866",
    };
    private static final String[] MULTIBYTE = {
        "GB2312", "EUC_CN", "GBK", "CP936", "GB18030", "Big5", "MS950", "Big5_HKSCS", "SJIS",
        "Shift_JIS", "MS932", "windows-31j", "EUC_JP", "EUC-KR", "KSC5601", "MS949", "UnicodeBig",
        "UnicodeLittle",
    };
    /** An encoding, and bytes that are cut short, out of place or unassigned in it. */
    private static final String[][] BROKEN = {
        {"GB2312", "\311"}, {"GB2312", "\311 \311\275"}, {"GB2312", "\200\377a"},
        {"GBK", "\311\n\311\275"}, {"Big5", "\200\244!\244s"}, {"SJIS", "\202 \240\202\240\202"},
        {"EUC-KR", "\201a\260a\260\241"}, {"EUC-JP", "\251\241\244\242\217\260"},
        {"UnicodeLittle", "A\0"}, {"UnicodeLittle", "\376\377\0A"},
    };

    protected void run() throws Exception {
        byte[] all = new byte[256];
        for (int index = 0; index < all.length; index++)
            all[index] = (byte) index;
        for (int index = 0; index < SINGLE_BYTE.length; index++)
            write(new String(all, SINGLE_BYTE[index]) + "\u5c71", SINGLE_BYTE[index]);
        for (int index = 0; index < MULTIBYTE.length; index++)
            write("a\\~\u5c71\u8868\u3002\uac00\uff71\u0e01\u0085\ud83d\ude00z", MULTIBYTE[index]);
        for (int index = 0; index < BROKEN.length; index++)
            read(BROKEN[index][1].getBytes("ISO-8859-1"), BROKEN[index][0]);
    }

    private static void write(String text, String encoding) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Writer writer = new OutputStreamWriter(bytes, encoding);
        for (int index = 0; index < text.length(); index++)
            writer.write(text.charAt(index));
        writer.close();
        print(encoding, new String(bytes.toByteArray(), "ISO-8859-1"));
        print(encoding, new String(text.getBytes(encoding), "ISO-8859-1"));
        read(bytes.toByteArray(), encoding);
    }

    /** The stream gives a byte at a time, so every character is split across reads. */
    private static void read(byte[] bytes, String encoding) throws Exception {
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes) {
            public int read(byte[] into, int offset, int length) {
                return super.read(into, offset, Math.min(length, 1));
            }
        }, encoding);
        StringBuffer text = new StringBuffer();
        for (int unit; (unit = reader.read()) >= 0;)
            text.append((char) unit);
        print(encoding, text.toString());
        print(encoding, new String(bytes, encoding));
    }

    private static void print(String encoding, String text) {
        StringBuffer line = new StringBuffer(encoding);
        for (int index = 0; index < text.length(); index++)
            line.append(' ').append(Integer.toHexString(text.charAt(index)));
        System.out.println(line.toString());
    }
}
