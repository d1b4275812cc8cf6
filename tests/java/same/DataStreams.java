import java.io.*;

/** DataInputStream and DataOutputStream, over the library's streams and over a game's own. */
public class DataStreams extends StreamProgram {
    /** Gives a byte at a time, and notes what else it is asked. */
    static class Trickle extends InputStream {
        InputStream source;
        String log = "";

        Trickle(byte[] bytes) {
            source = new ByteArrayInputStream(bytes);
        }

        public int read() throws IOException { return source.read(); }
        public int read(byte[] b, int at, int n) throws IOException { return source.read(b, at, 1); }
        public long skip(long count) throws IOException { return source.skip(1); }
        public int available() { return -7; }
        public void mark(int limit) { log += "mark" + limit; }
        public void reset() { log += " reset"; }
        public void close() { log += " close"; }
    }

    static class Sink extends OutputStream {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String log = "";

        public void write(int value) { bytes.write(value); }
        public void flush() { log += " flush"; }
        public void close() { log += " close"; }
    }

    static class Switching extends DataInputStream {
        Switching(InputStream first, InputStream second) throws IOException {
            super(first);
            readByte();
            in = second;
        }
    }

    static class Redirected extends DataOutputStream {
        Redirected(OutputStream target) {
            super(null);
            out = target;
        }
    }

    static void writeAll(DataOutput out) throws IOException {
        out.writeBoolean(true);
        out.writeBoolean(false);
        out.writeByte(0x180);
        out.write(-2);
        out.writeShort(0x18001);
        out.writeShort(-2);
        out.writeChar(0xFFFE);
        out.writeInt(0x80FF007F);
        out.writeLong(0x8102030485060788L);
        out.writeUTF("");
        out.writeUTF("\0\u0001\u007F\u0080\u07FF\u0800\uFFFF\uD83D\uDE00");
        out.writeChars("a\u0416");
        out.write(bytes("0102"));
        out.write(bytes("03040506"), 1, 2);
    }

    static String readAll(DataInput in) throws IOException {
        byte[] rest = new byte[4];
        String text = in.readBoolean() + " " + in.readBoolean() + " " + in.readByte() + " "
            + in.readUnsignedByte() + " " + in.readShort() + " " + in.readUnsignedShort() + " "
            + (int) in.readChar() + " " + in.readInt() + " " + in.readLong() + " " + in.readUTF()
            + units(DataInputStream.readUTF(in)) + in.skipBytes(-1) + in.skipBytes(2);
        in.readFully(rest);
        in.readFully(rest, 0, 1);
        return text + " " + hex(rest) + " " + in.skipBytes(9);
    }

    static DataInputStream over(String hex) {
        return new DataInputStream(new ByteArrayInputStream(bytes(hex)));
    }

    static String roundTrip(int length) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        String text = new String(new char[length]) + "x";
        new DataOutputStream(bytes).writeUTF(text);
        InputStream in = new ByteArrayInputStream(bytes.toByteArray());
        return bytes.size() + " " + new DataInputStream(in).readUTF().equals(text);
    }

    protected String attempt(int step) throws Exception {
        ByteArrayOutputStream all = new ByteArrayOutputStream();
        writeAll(new DataOutputStream(all));
        byte[] into = new byte[3];
        Sink sink = new Sink();
        Trickle trickle = new Trickle(all.toByteArray());
        DataInputStream in = new DataInputStream(trickle);
        DataOutputStream out = new Redirected(sink);
        switch (step) {
        case 0: return hex(all.toByteArray());
        case 1: writeAll(out); return hex(sink.bytes.toByteArray());
        case 2: return readAll(new DataInputStream(trickle.source));
        case 3: return readAll(in);
        case 4: in.mark(5); in.reset(); in.close(); return trickle.log;
        case 5: return in.available() + " " + in.markSupported() + " " + over("").markSupported();
        case 6: return in.skip(2) + " " + in.read(into) + in.read(into, 2, 1) + " " + hex(into);
        case 7: return over("").read() + " " + over("").read(into) + " " + over("02").readBoolean();
        case 8: return "" + over("").readBoolean();
        case 9: return "" + over("").readByte();
        case 10: return "" + over("").readUnsignedByte();
        case 11: return "" + over("00").readShort();
        case 12: return "" + over("00").readUnsignedShort();
        case 13: return "" + over("00").readChar();
        case 14: return "" + over("000000").readInt();
        case 15: return "" + over("00000000000000").readLong();
        case 16: over("0000").readFully(into); return "filled";
        case 17: over("").readFully(into, 3, 0); return "filled";
        case 18: over("00").readFully(into, 0, -1); return "filled";
        case 19: over("00000000").readFully(into, 1, 3); return "filled";
        case 20: in.readFully(null); return "filled";
        case 21: return over("000241").readUTF();
        case 22: return over("000180").readUTF();
        case 23: return over("0001c280").readUTF();
        case 24: return over("0002c241").readUTF();
        case 25: return over("0003e080c0").readUTF();
        case 26: return over("0004f09f9880").readUTF();
        case 27: return units(over("000300c181").readUTF());
        case 28: return DataInputStream.readUTF(null);
        case 29: return roundTrip(32767);
        case 30: return roundTrip(32768);
        case 31: return "" + new DataInputStream(null).readInt();
        case 32: return "" + new Switching(over("0102"), over("0304")).readShort();
        case 33: out.flush(); out.close(); return sink.log;
        case 34: out.writeUTF(null); return "written";
        case 35: out.writeChars(null); return "written";
        case 36: out.write(into, 2, 2); return "written";
        case 37: new DataOutputStream(null).writeInt(1); return "written";
        default: return null;
        }
    }

    protected void run() {
        attemptAll();
    }
}
