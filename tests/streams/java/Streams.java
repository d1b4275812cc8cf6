import java.io.*;

/** The original of test_streams.c. */
class Streams extends Twin {
    static final byte[] SAMPLE = {0, 2, -61, 40, -1, 5};

    static void write(DataOutputStream out) throws IOException {
        int value = number();
        switch (pick(10)) {
        case 0: out.write(value); break;
        case 1: out.writeBoolean(value < 0); break;
        case 2: out.writeByte(value); break;
        case 3: out.writeShort(value); break;
        case 4: out.writeChar(value); break;
        case 5: out.writeInt(value); break;
        case 6: out.writeLong((long) value * number()); break;
        case 7: out.writeChars(WORDS[pick(WORDS.length)]); break;
        case 8: out.write(SAMPLE); break;
        default: out.write(SAMPLE, pick(8) - 1, 2);
        }
    }

    static long read(DataInputStream in, byte[] buffer) throws IOException {
        int offset = pick(6) - 1, length = pick(5);
        switch (pick(18)) {
        case 0: return in.read();
        case 1: return in.readBoolean() ? 1 : 0;
        case 2: return in.readByte();
        case 3: return in.readUnsignedByte();
        case 4: return in.readShort();
        case 5: return in.readUnsignedShort();
        case 6: return in.readChar();
        case 7: return in.readInt();
        case 8: return in.readLong();
        case 9: return in.readUTF().hashCode();
        case 10: return in.read(buffer);
        case 11: return in.read(buffer, offset, length);
        case 12: return in.skip(offset);
        case 13: return in.skipBytes(offset);
        case 14: in.readFully(buffer); return 0;
        case 15: in.readFully(buffer, offset, length + 1); return 0;
        case 16: in.mark(0); return 0;
        default: in.reset(); return 0;
        }
    }

    static byte[] writeSome() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        out.writeUTF(WORDS[pick(WORDS.length)]);
        for (int count = pick(8); count > 0; count--) {
            try {
                write(out);
            } catch (RuntimeException thrown) {
                say(thrown);
            }
        }
        say(bytes.size());
        return bytes.toByteArray();
    }

    static void readSome(byte[] data) throws IOException {
        say(new DataInputStream(new ByteArrayInputStream(data)).readUTF());
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(data, pick(3), pick(30)));
        byte[] buffer = new byte[5];
        for (int count = 0; count < 8; count++) {
            try {
                say(read(in, buffer));
            } catch (Exception thrown) {
                say(thrown);
            }
            say(in.available());
        }
        sayBytes(buffer);
    }

    static void sayBytes(byte[] data) {
        for (int index = 0; index < data.length; index++)
            say(data[index]);
    }

    static void run() {
        try {
            for (int round = 0; round < 1500; round++) {
                byte[] data = writeSome();
                sayBytes(data);
                readSome(data);
            }
        } catch (IOException thrown) {
            throw new RuntimeException(thrown.toString());
        }
    }
}
