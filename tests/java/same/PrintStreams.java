import java.io.*;

/** PrintStream, and System.out. */
public class PrintStreams extends StreamProgram {
    static class Broken extends OutputStream {
        public void write(int value) throws IOException {
            if (value == '!')
                throw new SecurityException();
            throw new IOException();
        }

        public void close() throws IOException {
            throw new IOException();
        }
    }

    static class Marking extends PrintStream {
        Marking(OutputStream out) {
            super(out);
        }

        public void print(int value) {
            print("#" + value);
        }

        void fail() {
            setError();
        }
    }

    static void printAll(PrintStream out) {
        out.print(true);
        out.print('\u00E9');
        out.print(Integer.MIN_VALUE);
        out.print(Long.MAX_VALUE);
        out.print(new char[] {'a', '\u0416'});
        out.print((String) null);
        out.print((Object) null);
        out.print(new Integer(7));
        out.print('\uD83D');
        out.print("\uDE00");
        out.println();
        out.println(false);
        out.println('c');
        out.println(0);
        out.println(Long.MIN_VALUE);
        out.println(new char[0]);
        out.println((String) null);
        out.println((Object) "text");
        out.write(0x141);
        out.write(bytes("00420a00"), 1, 2);
        out.flush();
    }

    protected String attempt(int step) throws Exception {
        DataStreams.Sink sink = new DataStreams.Sink();
        Marking out = new Marking(sink);
        PrintStream broken = new PrintStream(new Broken());
        switch (step) {
        case 0: printAll(out); return hex(sink.bytes.toByteArray());
        case 1: out.println(5); return sink.bytes.toString();
        case 2: return out.checkError() + sink.log;
        case 3: out.fail(); return "" + out.checkError();
        case 4: out.close(); out.close(); return out.checkError() + " " + sink.log.endsWith("close");
        case 5: out.close(); out.print("x"); return out.checkError() + " " + sink.bytes.size();
        case 6: out.close(); out.write(1); return "" + out.checkError();
        case 7: broken.print("x"); return "" + broken.checkError();
        case 8: broken.write(1); return "" + broken.checkError();
        case 9: broken.write(new byte[1], 0, 1); return "" + broken.checkError();
        case 10: broken.close(); return "" + broken.checkError();
        case 11: broken.print('!'); return "" + broken.checkError();
        case 12: out.print((char[]) null); return "printed";
        case 13: System.out.write(new byte[1], 1, 1); return "written";
        case 14: return "" + new PrintStream(null).checkError();
        case 15: return (System.out != System.err) + " " + System.err.checkError();
        default: return null;
        }
    }

    protected void run() throws IOException {
        attemptAll();
        printAll(System.out);
        System.out.write(bytes("d0960a"));
        System.out.println(new String(new char[300]).replace('\0', '\u20AC'));
    }
}
