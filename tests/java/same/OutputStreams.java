import java.io.*;

/** OutputStream's own methods, and ByteArrayOutputStream. */
public class OutputStreams extends StreamProgram {
    static class Log extends OutputStream {
        String text = "";

        public void write(int value) throws IOException {
            if (value == 13)
                throw new InterruptedIOException();
            text += value + ",";
        }
    }

    static class Exposed extends ByteArrayOutputStream {
        Exposed(int capacity) {
            super(capacity);
        }

        Exposed set(byte[] bytes, int size) {
            buf = bytes;
            count = size;
            return this;
        }

        String state() {
            return buf.length + " " + count + " " + size() + " " + hex(toByteArray());
        }
    }

    protected String attempt(int step) throws Exception {
        byte[] data = bytes("41e9ff00");
        Log own = new Log();
        Exposed out = new Exposed(2);
        switch (step) {
        case 0: own.write(data); own.write(data, 1, 2); own.write(data, 4, 0); return own.text;
        case 1: own.flush(); own.close(); own.write(data, 0, 1); return own.text;
        case 2: own.write(bytes("010d02")); return own.text;
        case 3: own.write(null); return own.text;
        case 4: own.write(data, 3, 2); return own.text;
        case 5: own.write(data, 0, -1); return own.text;
        case 6: out.write(0x1FE); out.write(-1); out.write(3); return out.state();
        case 7: out.write(7); out.write(data); return out.state();
        case 8: out.write(data); out.reset(); out.write(data, 1, 1); return out.state();
        case 9: out.close(); out.write(data); out.flush(); return units(out.toString());
        case 10: out.write(1); out.toByteArray()[0] = 2; return out.state();
        case 11: out = new Exposed(0); out.write(5); return out.state();
        case 12: return new Exposed(-1).state();
        case 13: return hex(new ByteArrayOutputStream().toByteArray());
        case 14: out.write(null, 0, 0); return out.state();
        case 15: out.write(data, -1, 1); return out.state();
        case 16: out.write(data, 1, Integer.MAX_VALUE); return out.state();
        case 17: out.set(data, 3).write(data); return out.state();
        case 18: out.set(data, -1).write(1); return out.state();
        case 19: out.set(null, 0).write(1); return out.state();
        case 20: return out.set(data, 9).toString();
        default: return null;
        }
    }

    protected void run() {
        attemptAll();
    }
}
