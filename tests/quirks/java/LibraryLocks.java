import java.io.*;
import java.util.*;

/** Makes each call while another thread holds a lock, and prints those that waited. */
public class LibraryLocks extends Probe {
    static final String X = "x";

    static class Call extends Thread {
        final Stack v = new Stack();
        final Enumeration elements = v.elements();
        final Hashtable h = new Hashtable();
        final StringBuffer b = new StringBuffer(X);
        final Random r = new Random();
        final ByteArrayInputStream in = new ByteArrayInputStream(new byte[8]);
        final DataInputStream data = new DataInputStream(in);
        final ByteArrayOutputStream out = new ByteArrayOutputStream();
        final PrintStream p = new PrintStream(out);
        final Thread thread = new Thread();
        final Object guard = new Object();
        final Reader reader = new Reader(guard) {
            public int read(char[] units, int offset, int length) { return length; }
            public void close() {}
        };
        final Writer writer = new Writer(guard) {
            public void write(char[] units, int offset, int length) {}
            public void flush() {}
            public void close() {}
        };
        int number;

        /** Returns the lock that is tried with that call, and makes the call if `calls`. */
        Object step(boolean calls) throws Exception {
            switch (number) {
            case 0: if (calls) v.addElement(X); return v;
            case 1: if (calls) v.copyInto(new Object[9]); return v;
            case 2: if (calls) v.elementAt(0); return v;
            case 3: if (calls) v.elements(); return v;
            case 4: if (calls) v.ensureCapacity(1); return v;
            case 5: if (calls) v.firstElement(); return v;
            case 6: if (calls) v.lastElement(); return v;
            case 7: if (calls) v.indexOf(X); return v;
            case 8: if (calls) v.lastIndexOf(X); return v;
            case 9: if (calls) v.contains(X); return v;
            case 10: if (calls) v.insertElementAt(X, 0); return v;
            case 11: if (calls) v.removeAllElements(); return v;
            case 12: if (calls) v.removeElement(X); return v;
            case 13: if (calls) v.removeElementAt(0); return v;
            case 14: if (calls) v.setElementAt(X, 0); return v;
            case 15: if (calls) v.setSize(1); return v;
            case 16: if (calls) v.toString(); return v;
            case 17: if (calls) v.trimToSize(); return v;
            case 18: if (calls) elements.nextElement(); return v;
            case 19: if (calls) v.push(X); return v;
            case 20: if (calls) v.pop(); return v;
            case 21: if (calls) v.peek(); return v;
            case 22: if (calls) v.search(X); return v;
            case 23: if (calls) h.clear(); return h;
            case 24: if (calls) h.contains(X); return h;
            case 25: if (calls) h.containsKey(X); return h;
            case 26: if (calls) h.elements(); return h;
            case 27: if (calls) h.keys(); return h;
            case 28: if (calls) h.get(X); return h;
            case 29: if (calls) h.put(X, X); return h;
            case 30: if (calls) h.remove(X); return h;
            case 31: if (calls) h.toString(); return h;
            case 32: if (calls) b.append(1); return b;
            case 33: if (calls) b.append(X); return b;
            case 34: if (calls) b.insert(0, true); return b;
            case 35: if (calls) b.charAt(0); return b;
            case 36: if (calls) b.setCharAt(0, 'a'); return b;
            case 37: if (calls) b.getChars(0, 1, new char[1], 0); return b;
            case 38: if (calls) b.delete(0, 1); return b;
            case 39: if (calls) b.deleteCharAt(0); return b;
            case 40: if (calls) b.setLength(1); return b;
            case 41: if (calls) b.ensureCapacity(1); return b;
            case 42: if (calls) b.reverse(); return b;
            case 43: if (calls) b.toString(); return b;
            case 44: if (calls) new String(b); return b;
            case 45: if (calls) r.setSeed(1); return r;
            case 46: if (calls) r.nextInt(); return r;
            case 47: if (calls) r.nextLong(); return r;
            case 48: if (calls) in.read(); return in;
            case 49: if (calls) in.read(new byte[1]); return in;
            case 50: if (calls) in.skip(1); return in;
            case 51: if (calls) in.available(); return in;
            case 52: if (calls) in.reset(); return in;
            case 53: if (calls) in.close(); return in;
            case 54: if (calls) data.readInt(); return in;
            case 55: if (calls) new InputStreamReader(in).read(); return in;
            case 56: if (calls) data.mark(1); return data;
            case 57: if (calls) data.reset(); return data;
            case 58: if (calls) out.write(1); return out;
            case 59: if (calls) out.write(new byte[1]); return out;
            case 60: if (calls) out.reset(); return out;
            case 61: if (calls) out.toByteArray(); return out;
            case 62: if (calls) out.close(); return out;
            case 63: if (calls) new DataOutputStream(out).writeInt(1); return out;
            case 64: if (calls) p.print(1); return out;
            case 65: if (calls) p.print(1); return p;
            case 66: if (calls) p.print(v); return p;
            case 67: if (calls) p.println(); return p;
            case 68: if (calls) p.println(X); return p;
            case 69: if (calls) p.write(1); return p;
            case 70: if (calls) p.flush(); return p;
            case 71: if (calls) p.close(); return p;
            case 72: if (calls) reader.skip(1); return guard;
            case 73: if (calls) writer.write(1); return guard;
            case 74: if (calls) writer.write(X); return guard;
            case 75: if (calls) thread.start(); return thread;
            case 76: if (calls) Calendar.getInstance(); return Class.forName("java.util.Calendar");
            case 77: if (calls) TimeZone.getDefault(); return Class.forName("java.util.TimeZone");
            case 78: if (calls) TimeZone.getTimeZone("GMT"); return Class.forName("java.util.TimeZone");
            // CLDC does not synchronise the rest.
            case 79: if (calls) v.size(); return v;
            case 80: if (calls) v.isEmpty(); return v;
            case 81: if (calls) v.capacity(); return v;
            case 82: if (calls) v.empty(); return v;
            case 83: if (calls) elements.hasMoreElements(); return v;
            case 84: if (calls) h.size(); return h;
            case 85: if (calls) h.isEmpty(); return h;
            case 86: if (calls) b.length(); return b;
            case 87: if (calls) b.capacity(); return b;
            case 88: if (calls) in.mark(1); return in;
            case 89: if (calls) data.readInt(); return data;
            case 90: if (calls) out.size(); return out;
            case 91: if (calls) thread.isAlive(); return thread;
            }
            return null;
        }

        public void run() {
            try {
                step(true);
            } catch (Exception failure) {
                threw("call " + number, failure);
            }
        }
    }

    /** Null after the last call. */
    static String attempt(int number) throws Exception {
        Call call = new Call();
        call.number = number;
        call.v.push(X);
        Object lock = call.step(false);
        if (lock == null)
            return null;
        boolean waited;
        synchronized (lock) {
            call.start();
            Thread.sleep(10);
            waited = call.isAlive();
        }
        call.join();
        return waited ? "waits" : "goes ahead";
    }

    protected void probe() throws Exception {
        String last = null, outcome;
        int number = 0;
        for (; (outcome = attempt(number)) != null; number++) {
            if (outcome != last)
                say("from " + number + ": " + outcome);
            last = outcome;
        }
        say(number + " calls");
    }
}
