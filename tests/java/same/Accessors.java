import java.io.ByteArrayOutputStream;

/** A Java compiler reaches another class's private members through methods that it makes up. The
 * translator puts their bodies in place of the calls. */
public class Accessors extends Cases {
    static class Safe {
        private int value = 1;
        private byte small = 127;
        private long wide = 2;
        private String text = "a";
        private int[] data = {1, 2};
        private Safe next;

        private Safe() {}
        private int pair(int a, int b) { return value * 100 + a * 10 + b; }
        private static int second(int a, int b) { return b; }
    }

    static class Heir extends Safe {
        int pair(int a, int b) { return -1; }
    }

    static class Read { private static int value = note(11); }
    static class Written { private static int value = note(12); }
    static class Called { static { note(13); } private static int twice(int a) { return 2 * a; } }

    static class Stream extends ByteArrayOutputStream {
        public String toString() { return "own"; }

        class Inside {
            int look() { return count++ * 100 + buf[0] * 10 + Stream.super.toString().length(); }
        }
    }

    static Safe safe, none;

    static int swap() {
        safe.value += 5;
        safe = new Safe();
        return note(3);
    }

    long attempt(int number) {
        Safe first = safe = new Safe(), walker = first;
        int i = 1;
        switch (number) {
        case 0: safe.value = swap(); return first.value * 10 + safe.value;
        case 1: safe.value += swap(); return first.value * 10 + safe.value;
        case 2: return safe.value + swap() * 10 + first.value * 100;
        case 3: return safe.pair(swap(), note(4));
        case 4: return safe.value++ * 100 + ++safe.value * 10 + safe.value--;
        case 5: return safe.small++ + (safe.small += 200) + (safe.wide <<= 33) + safe.wide--;
        case 6: safe.text += note(5); return (safe.text += safe.text).hashCode();
        case 7: safe.data[i++] += safe.data[--i] + swap(); return first.data[1];
        case 8: walker.next = walker = new Safe(); return first.next == walker && walker.next == null ? 1 : 0;
        case 9: return Safe.second(note(6), note(7)) + safe.pair(i++, i++);
        case 10: return ((Safe) new Heir()).pair(1, 2);
        case 11: none.value = note(8); return 0;
        case 12: return none.pair(note(9), note(10));
        case 13: i = none.value; return 0;
        case 14: return note(1) + Read.value;
        case 15: Written.value = note(2); return Written.value;
        case 16: return Called.twice(note(3));
        case 17: { Stream stream = new Stream(); stream.write(7); return stream.new Inside().look() + stream.size(); }
        default: return NO_MORE;
        }
    }
}
