/** StringBuffer's growth, its conversions, and objects that misbehave in toString. */
public class StringBuffers extends Program {
    private StringBuffer buffer;

    /** Sets the buffer's length while it is being added to it. */
    private final class Meddler {
        private final int length;
        private final String name;

        Meddler(int length, String name) {
            this.length = length;
            this.name = name;
        }

        public String toString() {
            buffer.setLength(length);
            return name;
        }
    }

    protected void run() {
        grow();
        for (int which = 0; which < 21; which++) {
            buffer = new StringBuffer("start");
            try {
                System.out.print(change(which) == buffer);
            } catch (RuntimeException failure) {
                System.out.print(failure.getClass().getName());
            }
            System.out.println(" " + which + " " + buffer.toString().replace('\0', '~'));
        }
    }

    private void measure() {
        System.out.println(buffer.length() + " of " + buffer.capacity());
    }

    private void grow() {
        System.out.println(new StringBuffer().capacity() + " " + new StringBuffer("abc").capacity());
        buffer = new StringBuffer(0);
        for (int count = 0; count < 35; count++) {
            measure();
            buffer.append((char) ('A' + count));
        }
        int[] capacities = {Integer.MIN_VALUE, 0, 62, 63, 1000};
        for (int index = 0; index < capacities.length; index++) {
            buffer.ensureCapacity(capacities[index]);
            measure();
        }
        String before = buffer.toString();
        buffer.setLength(1);
        measure();
        buffer.append("changed");
        System.out.println(before + " " + buffer);
        buffer.setLength(1001);
        measure();
    }

    private StringBuffer change(int which) {
        switch (which) {
        case 0: return buffer.append(true).append(false).append('c').append(new char[] {'x', 'y'});
        case 1: return buffer.append(Integer.MIN_VALUE).append(Long.MIN_VALUE).append(0);
        case 2: return buffer.append((String) null).append((Object) null).append("");
        case 3: return buffer.append((Object) buffer).append('|').insert(1, (Object) buffer).append('|');
        case 4: return buffer.insert(2, (String) null).insert(0, Long.MAX_VALUE).insert(1, false);
        case 5: return buffer.append(new Meddler(2, "shrunk"));
        case 6: return buffer.append(new Meddler(40, "grown"));
        case 7: return buffer.append(new Meddler(5, null)).insert(1, new Meddler(9, null));
        case 8: return buffer.insert(4, new Meddler(2, "past the end"));
        case 9: return buffer.insert(30, new Meddler(40, "now inside"));
        case 10: return buffer.reverse();
        case 11: return buffer.append('s').reverse();
        case 12: return buffer.delete(0, 99).reverse();
        case 13: return buffer.append((char[]) null);
        case 14: return buffer.append(null, 0, 1);
        case 15: return buffer.insert(0, (char[]) null);
        case 16: return new StringBuffer(-1);
        case 17: return new StringBuffer((String) null);
        case 18: return buffer.delete(3, 2).deleteCharAt(0);
        case 19:
            buffer.setLength(-1);
            return buffer;
        default:
            buffer.setLength(2);
            buffer.setLength(6);
            return buffer;
        }
    }
}
