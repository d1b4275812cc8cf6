import java.io.ByteArrayOutputStream;
import java.util.Hashtable;
import java.util.Vector;

/** Java evaluates from left to right, and C in any order. */
public class EvaluationOrder extends Cases {
    static int count;
    static int[] table, none;
    static byte small;
    static Box box, noBox;

    static class Box implements Runnable {
        int value = 5;
        long wide = 1;
        Box next;

        int add(int a, int b) { return value * 100 + a * 10 + b; }
        public void run() { small += 7; }
        public String toString() { return "box" + count++; }
        public int hashCode() { return count++; }
        public boolean equals(Object other) { return count++ < 0; }
    }

    static class Bytes extends ByteArrayOutputStream {
        int put(int value) {
            write(value);
            return 1;
        }

        int readAroundAWrite() {
            byte[] mine = buf;
            return pair(mine[0], put(9)) * 1000 + pair(put(8), mine[1]);
        }
    }

    static int pair(int a, int b) { return a * 10 + b; }
    static int bump() { return ++count; }
    static int fail() { throw new IllegalStateException(); }

    static int swapTable() {
        table = new int[] {10, 20, 30, 40};
        return 1;
    }

    static int swapBox() {
        box = new Box();
        box.value = 8;
        return 2;
    }

    static int runHere(Thread thread) {
        thread.run();
        return 1;
    }

    static int copyOver(int[] to) {
        System.arraycopy(to, 1, to, 0, 2);
        return 0;
    }

    static int fill(char[] to) {
        "xy".getChars(0, 2, to, 0);
        return 0;
    }

    long attempt(int number) {
        count = 1;
        small = 100;
        table = new int[] {1, 2, 3, 4};
        box = new Box();
        try {
            return number < 20 ? values(number) : number < 32 ? library(number - 20) : throwing(number - 32);
        } finally {
            note(count);
            note(table[0] + table[1] * 100 + table[2] * 10000);
        }
    }

    static long values(int number) {
        int i = 1;
        int[] old = table, local = table;
        Box first = box, walker = box;
        switch (number) {
        case 0: return pair(note(1), note(2)) - pair(note(3), note(4)) * note(5);
        case 1: return pair(count, bump()) * 100 + pair(bump(), count);
        case 2: return pair(i++, i++) * 100 + pair(i, i = 7) + i;
        case 3: i = i++; i += i++ + ++i; i -= i = 2; return i;
        case 4: count += bump(); count *= count++; return count <<= bump();
        case 5: table[i] = i = 2; table[i--] = i; return i;
        case 6: table[i++] += table[i++] * i; return i;
        case 7: table[0] = swapTable() + 50; return old[0];
        case 8: table[swapTable()] += 5; return old[1];
        case 9: table[1] += swapTable(); return pair(old[1], table[swapTable()]);
        case 10: local[(local = new int[] {2})[0]] = local.length; return old[2];
        case 11: box.value = swapBox(); return pair(first.value, box.value);
        case 12: box.value += swapBox(); return pair(first.value, box.value);
        case 13: return box.add(swapBox(), box.value);
        case 14: walker.next = walker = new Box(); return (first.next == walker ? 10 : 0) + (walker.next == null ? 1 : 0);
        case 15: small += small++ + (small = 90); return small >>>= 1;
        case 16: return box.wide++ + (box.wide <<= 33) + box.wide--;
        case 17: return i > 0 && pair(count, bump()) > 0 ? pair(bump(), count) : pair(count, bump());
        case 18: for (; pair(count, bump()) < 40; i = pair(i, i++)) note(i); return i;
        default: return new int[] {count, bump(), count}[note(0)] + (new int[note(2)][note(3)])[1].length;
        }
    }

    /** The library runs the game's code, and writes to its arrays. */
    static long library(int number) {
        Vector vector = new Vector();
        vector.addElement(new Box());
        char[] letters = {'a', 'b'};
        StringBuffer text = new StringBuffer("a");
        Thread thread = new Thread(box);
        Bytes bytes = new Bytes();
        switch (number) {
        case 0: log.append(count + " " + box + " " + count + " " + box + bump()); return 0;
        case 1: return pair(count, vector.indexOf(box)) * 100 + pair(vector.indexOf(box), count);
        case 2: return pair(count, new Hashtable().containsKey(box) ? 1 : 0);
        case 3: return pair(count, String.valueOf(box).length());
        case 4: return pair(small, runHere(thread)) * 1000 + pair(runHere(thread), small);
        case 5: return pair(table[0], copyOver(table)) * 100 + pair(copyOver(table), table[0]);
        case 6: return pair(letters[0], fill(letters));
        case 7: return pair(fill(letters), letters[0]);
        case 8: log.append(text.length() + "," + text.append('b').length() + "," + text.length()); return 0;
        case 9: log.append(new StringBuffer().append(letters).append(fill(letters)).append(letters).toString()); return 0;
        case 10: log.append(new StringBuffer().append((Object) text).append(text.append('c').length()).toString()); return 0;
        default: return bytes.readAroundAWrite();
        }
    }

    /** What comes before a throw has happened, and what comes after it has not. */
    static long throwing(int number) {
        int zero = count - 1, i = 0;
        switch (number) {
        case 0: return pair(bump(), fail());
        case 1: return pair(fail(), bump());
        case 2: return pair(none[0], count++);
        case 3: return pair(count++, none[0]);
        case 4: return none[bump()] = bump();
        case 5: return table[9] = bump();
        case 6: return table[9] += bump();
        case 7: return noBox.value = bump();
        case 8: return noBox.value += bump();
        case 9: return noBox.add(bump(), bump());
        case 10: return table[9] = 1 / zero;
        case 11: return pair(1 / zero, table[9]);
        case 12: return pair(table[9], noBox.value);
        case 13: return noBox.add(table[9], 1 % zero);
        case 14: return new int[-bump()][bump()].length;
        case 15: return ((String) null).indexOf(bump(), bump());
        case 16: return ((String) (Object) box).charAt(bump());
        case 17: return (((Object[]) new String[1])[bump()] = box) == box ? 1 : 0;
        case 18: return (((Object[]) new String[3])[bump()] = box) == box ? 1 : 0;
        case 19: table[0] = table[1] = table[count = 7] = 9; return 0;
        case 20:
            try {
                return pair(i = 3, none[i++]) + (i = 9);
            } catch (NullPointerException e) {
                return i;
            }
        default: return NO_MORE;
        }
    }
}
