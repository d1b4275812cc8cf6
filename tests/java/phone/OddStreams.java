import java.io.*;
import javax.microedition.midlet.MIDlet;

/** Where CLDC's streams differ from a desktop's, and streams that misbehave. */
public class OddStreams extends MIDlet {
    static class Deciphering extends DataInputStream {
        Deciphering(byte[] bytes) {
            super(new ByteArrayInputStream(bytes));
        }

        public int read() throws IOException {
            return super.read() ^ 1;
        }

        Deciphering wrapItself() {
            in = this;
            return this;
        }
    }

    static class Enciphering extends DataOutputStream {
        Enciphering(OutputStream target) {
            super(target);
            if (target == null)
                out = new PrintStream(this);
        }

        public void write(int value) throws IOException {
            super.write(value ^ 1);
        }
    }

    /** Claims to have read or skipped `count` bytes, whatever it was asked. */
    static class Boaster extends InputStream implements Runnable {
        volatile int count;

        Boaster(int count) {
            this.count = count;
        }

        public int read() { return count; }
        public int read(byte[] into, int offset, int length) { return count; }
        public long skip(long wanted) { return count; }
        public void run() { count = 1; }
    }

    /** Blocks in every read, and closes the reader above it. */
    static class Saboteur extends InputStream {
        Reader reader = new InputStreamReader(this);

        public int read() throws IOException {
            reader.close();
            Thread.yield();
            return new byte[] {'s'}[0];
        }
    }

    static void overrideSingleBytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new Enciphering(bytes).writeInt(0x40424446);
        int deciphered = new Deciphering(bytes.toByteArray()).readInt();
        System.out.println(bytes + " " + Integer.toHexString(deciphered));
    }

    static void markReader() throws IOException {
        byte[] face = "\uD83D\uDE00!".getBytes("UTF-8");
        Reader reader = new InputStreamReader(new ByteArrayInputStream(face), "UTF-8");
        reader.read();
        reader.mark(2);
        reader.skip(2);
        reader.reset();
        System.out.println(reader.markSupported() + " " + reader.ready() + " "
            + Integer.toHexString(reader.read()) + (char) reader.read());
    }

    static void boast() throws IOException {
        DataInputStream in = new DataInputStream(new Boaster(Integer.MAX_VALUE));
        in.readFully(new byte[4], 1, 2);
        System.out.println(in.skipBytes(5) + " " + in.readUnsignedByte());
        try {
            new DataInputStream(new Boaster(-9)).readFully(new byte[1]);
        } catch (EOFException expected) {
            System.out.println("ended");
        }
    }

    /** The loop is the library's, and must still give other threads their turn. */
    static void spin() throws IOException {
        Boaster empty = new Boaster(0);
        new Thread(empty).start();
        new DataInputStream(empty).readFully(new byte[1]);
        System.out.println("filled at last");
    }

    static void wrapItself(int way) throws IOException {
        try {
            if (way == 0)
                new Deciphering(new byte[0]).wrapItself().readInt();
            else if (way == 1)
                new Deciphering(new byte[0]).wrapItself().readFully(new byte[1]);
            else if (way == 2)
                new Enciphering(null).writeInt(1);
            else
                new Enciphering(null).writeUTF("x");
        } catch (VirtualMachineError expected) {
            System.out.println("too deep " + way);
        }
    }

    protected void startApp() {
        try {
            overrideSingleBytes();
            markReader();
            boast();
            spin();
            for (int way = 0; way < 4; way++)
                wrapItself(way);
            char[] chars = new char[3];
            System.out.println(new Saboteur().reader.read(chars) + new String(chars));
            System.err.println("not among the output");
        } catch (IOException failure) {
            System.out.println(failure);
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
