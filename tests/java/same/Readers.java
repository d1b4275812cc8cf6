import java.io.*;

/** Reader's own methods, and InputStreamReader. */
public class Readers extends StreamProgram {
    /** Gives 1200 characters, two at a time at most. */
    static class Letters extends Reader {
        int given;

        Letters() {}

        Letters(Object lock) {
            super(lock);
        }

        public int read(char[] into, int offset, int length) {
            int count = Math.min(Math.min(length, 2), 1200 - given);
            for (int index = 0; index < count; index++)
                into[offset + index] = (char) (0xFF00 + given++);
            return count > 0 ? count : -1;
        }

        public void close() {}

        Object lock() {
            return lock;
        }
    }

    static class Closable extends ByteArrayInputStream {
        int closings;

        Closable() {
            super(bytes("41e942"));
        }

        public void close() {
            closings++;
        }
    }

    static String decode(String hex, String encoding) throws IOException {
        Reader reader = new InputStreamReader(new ByteArrayInputStream(bytes(hex)), encoding);
        StringBuffer text = new StringBuffer();
        for (int unit; (unit = reader.read()) != -1;)
            text.append((char) unit);
        return units(text.toString());
    }

    protected String attempt(int step) throws Exception {
        char[] into = new char[4];
        Letters own = new Letters();
        Closable stream = new Closable();
        Reader in = new InputStreamReader(stream);
        switch (step) {
        case 0: return own.read() + " " + own.read(into) + " " + units(new String(into));
        case 1: return own.skip(0) + " " + own.skip(601) + " " + own.skip(9999) + " " + own.read();
        case 2: return "" + own.skip(-1);
        case 3: return own.ready() + " " + own.markSupported();
        case 4: own.mark(1); return "marked";
        case 5: own.reset(); return "reset";
        case 6: return "" + own.read((char[]) null);
        case 7: return (own.lock() == own) + " " + new Letters("lock").lock();
        case 8: return "" + new Letters(null).lock();
        case 9: return in.ready() + " " + in.read(into, 1, 3) + " " + units(new String(into));
        case 10: return in.read(into) + " " + in.ready() + in.read(into) + " " + in.read(into, 0, 0);
        case 11: return in.skip(1) + " " + in.read() + " " + in.skip(9) + " " + in.read();
        case 12: return "" + in.skip(-1);
        case 13: return "" + in.read(into, 2, 3);
        case 14: return "" + in.read(null, 0, 1);
        case 15: in.close(); in.close(); return "" + stream.closings;
        case 16: in.close(); return "" + in.read();
        case 17: in.close(); return "" + in.read(into);
        case 18: in.close(); return "" + in.ready();
        case 19: return "" + new InputStreamReader(null).read();
        case 20: return decode("41", null);
        case 21: return decode("41", "no-such-encoding");
        case 22: return decode("41d096e282acf09f9880", "UTF-8");
        case 23: return decode("c341e282", "UTF-8");
        case 24: return decode("fffe16044100", "UTF-16");
        case 25: return decode("c6ff", "windows-1251") + decode("c6ff", "ISO-8859-1");
        case 26: new InputStreamReader(new InputStreams.Counter(1, null)).mark(1); return "marked";
        case 27: return "" + new InputStreamReader(new InputStreams.Counter(0, new EOFException())).read();
        default: return null;
        }
    }

    protected void run() {
        attemptAll();
    }
}
