/** Seeded choices and printing, as in twin.c. On the host it runs Streams or Vectors. */
public class Twin {
    static final String[] WORDS = {
        "", "a", "Aa", "BB", "\0", "\u00e9t\u00e9", "\u041f\u0440\u0438", "\ud83d\ude00", "\ud800!", "\uffff"
    };
    static final int[] EDGES = {0, 1, -1, 127, 128, 255, 256, 32767, 32768, 65535, 0x7fffffff, 0x80000000};
    static int state = 1;
    static boolean isExact;

    static int next() {
        return state = state * 1664525 + 1013904223;
    }

    static int pick(int count) {
        return (next() >>> 8) % count;
    }

    static int number() {
        return pick(2) == 0 ? EDGES[pick(EDGES.length)] : next();
    }

    static void say(long value) {
        System.out.println(value);
    }

    static void say(boolean value) {
        say(value ? 1 : 0);
    }

    static void say(String text) {
        say(text.length());
        say(text.hashCode());
    }

    /** Versions of Java differ in which kind of IndexOutOfBoundsException they throw. */
    static void say(Exception thrown) {
        boolean isIndex = thrown instanceof IndexOutOfBoundsException;
        if (isExact)
            System.out.println(thrown);
        else
            System.out.println(isIndex ? "index" : thrown.getClass().getName());
    }

    public static void main(String[] arguments) {
        if (arguments[0].equals("streams"))
            Streams.run();
        else
            Vectors.run();
    }
}
