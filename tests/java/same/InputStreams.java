import java.io.*;

/** InputStream's own methods, and ByteArrayInputStream. */
public class InputStreams extends StreamProgram {
    /** Gives 254, 255, 256..., and then ends or throws. */
    static class Counter extends InputStream {
        int next = 254, left;
        Exception failure;

        Counter(int left, Exception failure) {
            this.left = left;
            this.failure = failure;
        }

        public int read() throws IOException {
            if (left-- > 0)
                return next++ & 0xFF;
            if (failure instanceof IOException)
                throw (IOException) failure;
            if (failure != null)
                throw (RuntimeException) failure;
            return -1;
        }
    }

    static class Exposed extends ByteArrayInputStream {
        Exposed(byte[] bytes, int offset, int length) {
            super(bytes, offset, length);
        }

        Exposed set(byte[] bytes, int position, int end) {
            buf = bytes;
            pos = position;
            count = end;
            return this;
        }

        public String toString() {
            return buf.length + " " + pos + " " + mark + " " + count;
        }
    }

    static String drain(InputStream in) throws IOException {
        byte[] into = new byte[5];
        return in.read(into, 1, 2) + " " + in.read(into, 5, 0) + " " + hex(into) + " "
            + in.read(into) + " " + hex(into) + " " + in.read(into) + " " + in.read();
    }

    protected String attempt(int step) throws Exception {
        byte[] data = bytes("0080ff010203"), into = new byte[4];
        Exposed in = new Exposed(data, 1, 4);
        InputStream own = new Counter(4, null);
        switch (step) {
        case 0: return drain(own);
        case 1: return drain(in);
        case 2: return drain(new ByteArrayInputStream(data));
        case 3: return new Counter(2, new EOFException()).read(into) + " " + hex(into);
        case 4: return "" + new Counter(0, new EOFException()).read(into);
        case 5: return "" + new Counter(2, new SecurityException()).read(into);
        case 6: return own.skip(-1) + " " + own.skip(1) + " " + own.read() + " " + own.skip(9);
        case 7: own.mark(9); own.close(); return own.available() + " " + own.markSupported();
        case 8: own.reset(); return "reset";
        case 9: return "" + own.read(null);
        case 10: return "" + own.read(null, 0, 0);
        case 11: return "" + own.read(into, -1, 1);
        case 12: return "" + own.read(into, 1, Integer.MAX_VALUE);
        case 13: return "" + in.read(into, 0, -1);
        case 14: return "" + in.read(into, 5, 0);
        case 15: return "" + in.read(null, 0, 1);
        case 16: return "" + new ByteArrayInputStream(null).read();
        case 17: return "" + new ByteArrayInputStream(null, 0, 0).read();
        case 18: return in + ", " + new Exposed(data, 4, 99) + ", " + new Exposed(data, 9, 1);
        case 19: return in.skip(-3) + " " + in.skip(1) + " " + in.skip(Long.MAX_VALUE) + " " + in;
        case 20: in.skip(2); in.reset(); return in.markSupported() + " " + in.read();
        case 21: in.read(); in.mark(0); in.read(into); in.reset(); return in.available() + " " + in;
        case 22: in.close(); in.close(); return "" + in.read();
        case 23: return in.read(data, 2, 4) + " " + hex(data) + " " + in.read(data, 0, 0);
        case 24: return "" + in.set(into, 3, 9).read() + " " + in.available();
        case 25: return "" + in.set(into, 4, 9).read();
        case 26: return "" + in.set(into, -1, 2).read();
        case 27: return "" + in.set(into, 2, 9).read(data);
        case 28: return "" + in.set(into, Integer.MIN_VALUE, Integer.MAX_VALUE).read();
        case 29: return "" + in.set(null, 0, 1).read();
        case 30: return in.set(into, 7, 2).read() + " " + in.read(data) + " " + in.available();
        default: return null;
        }
    }

    protected void run() {
        attemptAll();
    }
}
