import java.io.*;
import java.util.*;
import javax.microedition.midlet.MIDlet;

/** What must fail alike in a JAR and in C, to the class, the message and the trace. */
public class Exact extends MIDlet {
    static final String NO_STRING = null;
    static final int CALL_COUNT = 36;

    /** The original of `make_call` in test_failures.c. */
    void makeCall(int call) throws IOException {
        StringBuffer buffer = new StringBuffer("abc");
        byte[] bytes = {0, 1, -1};
        char[] chars = {'a', 'b'};
        switch (call) {
        case 0: "abc".charAt(3); break;
        case 1: "abc".substring(2, 1); break;
        case 2: "abc".getChars(0, 3, chars, 0); break;
        case 3: "abc".getChars(0, 1, null, 0); break;
        case 4: "abc".getBytes("none"); break;
        case 5: "abc".getBytes(NO_STRING); break;
        case 6: new String(chars, 1, 2); break;
        case 7: new String((char[]) null, 0, 1); break;
        case 8: new String(bytes, -1, 1); break;
        case 9: new String(bytes, 0, 1, longText()); break;
        case 10: new StringBuffer(NO_STRING); break;
        case 11: buffer.setLength(-1); break;
        case 12: buffer.insert(4, "x"); break;
        case 13: buffer.delete(4, 9); break;
        case 14: buffer.deleteCharAt(3); break;
        case 15: buffer.setCharAt(-1, 'x'); break;
        case 16: Integer.parseInt(NO_STRING); break;
        case 17: Integer.parseInt(longText()); break;
        case 18: Long.parseLong("1", 37); break;
        case 19: new Vector(-1); break;
        case 20: oneElement().copyInto(new Object[0]); break;
        case 21: oneElement().copyInto(null); break;
        case 22: new Hashtable(-1); break;
        case 23: new Hashtable().put("key", null); break;
        case 24: new Hashtable().put(null, "value"); break;
        case 25: new ByteArrayOutputStream(-1); break;
        case 26: new ByteArrayInputStream(null, 0, 1); break;
        case 27: new ByteArrayInputStream(bytes, -1, 3).read(); break;
        case 28: new ByteArrayInputStream(bytes).read(null, 0, 1); break;
        case 29: new DataOutputStream(new ByteArrayOutputStream()).writeUTF(null); break;
        case 30: getClass().getResourceAsStream(null); break;
        case 31: System.arraycopy(null, 0, bytes, 0, 1); break;
        case 32: System.arraycopy(bytes, 1, bytes, 0, 3); break;
        case 33: Calendar.getInstance().get(3); break;
        case 34: bytes = new byte[call - 40]; break;
        default: new DataInputStream(new ByteArrayInputStream(bytes, -2, 4)).readInt();
        }
    }

    static String longText() {
        StringBuffer text = new StringBuffer();
        while (text.length() < 700)
            text.append('x');
        return text.toString();
    }

    static Vector oneElement() {
        Vector vector = new Vector();
        vector.addElement("element");
        return vector;
    }

    protected void startApp() {
        Twin.isExact = true;
        for (int call = 0; call < CALL_COUNT; call++) {
            Twin.say(call);
            try {
                makeCall(call);
            } catch (Exception thrown) {
                Twin.say(thrown);
            }
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public static class OfVectors extends Exact {
        protected void startApp() {
            Twin.isExact = true;
            Vectors.run();
            notifyDestroyed();
        }
    }

    public static class OfStreams extends Exact {
        protected void startApp() {
            Twin.isExact = true;
            Streams.run();
            notifyDestroyed();
        }
    }
}
