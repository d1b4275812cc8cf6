import java.io.*;

/** Writer's own methods, and OutputStreamWriter. */
public class Writers extends StreamProgram {
    static class Log extends Writer {
        String text = "";

        Log() {}

        Log(Object lock) {
            super(lock);
        }

        public void write(char[] chars, int offset, int length) {
            text += "[" + units(new String(chars, offset, length)) + "]";
        }

        public void flush() {}

        public void close() {}

        Object lock() {
            return lock;
        }
    }

    /** Writes a character at a time, which splits the surrogate pairs. */
    static String encode(String text, String encoding) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Writer writer = new OutputStreamWriter(bytes, encoding);
        for (int index = 0; index < text.length(); index++)
            writer.write(text.charAt(index));
        writer.close();
        return hex(bytes.toByteArray());
    }

    protected String attempt(int step) throws Exception {
        char[] chars = {'a', '\u00E9', '\u0416'};
        Log own = new Log();
        DataStreams.Sink sink = new DataStreams.Sink();
        Writer out = new OutputStreamWriter(sink);
        switch (step) {
        case 0: own.write(0x12345); own.write(chars); own.write("xy"); return own.text;
        case 1: own.write("abcd", 1, 2); own.write("abcd", 4, 0); return own.text;
        case 2: own.write("abcd", 3, 2); return own.text;
        case 3: own.write((String) null); return own.text;
        case 4: own.write((char[]) null); return own.text;
        case 5: return (own.lock() == own) + " " + new Log("lock").lock();
        case 6: return "" + new Log(null).lock();
        case 7: out.write(chars); out.write(chars, 1, 1); out.write("wxyz", 1, 2); break;
        case 8: out.write(new char[700]); out.flush(); return sink.bytes.size() + sink.log;
        case 9: out.write(chars, 1, 3); break;
        case 10: out.write("abc", -1, 1); break;
        case 11: out.write("abc", 0, -1); break;
        case 12: out.write((char[]) null, 0, 1); break;
        case 13: out.close(); out.close(); return sink.log.substring(sink.log.indexOf("close"));
        case 14: out.close(); out.write('a'); return "written";
        case 15: out.close(); break;
        case 16: out = new OutputStreamWriter(null); break;
        case 17: return encode("a", null);
        case 18: return encode("a", "no-such-encoding");
        case 19: return encode("a\u0416\u20AC\uD83D\uDE00\uD83D", "UTF-8");
        case 20: return encode("a\u0416", "UTF-16") + " " + encode("a\u0416", "windows-1251");
        default: return null;
        }
        out.flush();
        return hex(sink.bytes.toByteArray());
    }

    protected void run() {
        attemptAll();
    }
}
