/** Arrays of every kind, what they are instances of, and System.arraycopy. */
public class ArraysAndCasts extends Program {
    static long total;
    long wide;
    int narrow;

    private static void print(Object what) {
        System.out.println(what instanceof Throwable ? what.getClass().getName() : what);
    }

    private void elements() {
        byte[] bytes = {127};
        char[] chars = {0};
        short[] shorts = {32767};
        int[] ints = {0, 1};
        long[] longs = {0xFFFFFFFFL};
        boolean[] flags = new boolean[2];
        print(++bytes[0] + " " + (int) --chars[0] + " " + ++shorts[0] + " " + longs[0]++);
        print(bytes[0] + " " + (int) chars[0] + " " + shorts[0] + " " + longs[0]);
        print((flags[1] ^= true) + " " + flags[0] + " " + (total = wide = narrow = -3) + wide++);
        int index = 0;
        ints[index++] = ints[index] = index += 4;
        print(ints[0] + " " + ints[1]);
    }

    private static Object misuse(int which) {
        int[] none = null;
        Object[] strings = new String[1];
        switch (which) {
        case 0: return "" + none[-1];
        case 1: return "" + none.length;
        case 2: return strings[-1];
        case 3: return strings[1] = new Object();
        case 4: return strings[0] = new Object();
        case 5: return strings[0] = null;
        case 6: return new long[-1];
        case 7: return new int[0][-1];
        case 8: return (Runnable[]) strings;
        case 9: return (String) (Object) none;
        case 10: return "" + (new long[1][2])[0][2];
        default: return "" + (new byte[2][3][])[1][2];
        }
    }

    private static void copy(Object from, int start, Object to, int end, int count) {
        try {
            System.arraycopy(from, start, to, end, count);
            print("copied");
        } catch (RuntimeException e) {
            print(e);
        }
    }

    private static void copies() {
        char[] text = "abcdef".toCharArray();
        copy(text, 0, text, 2, 4);
        copy(text, 3, text, 0, 3);
        print(new String(text));
        copy(text, 6, text, 6, 0);
        copy(text, 7, text, 0, 0);
        copy(text, 1, text, 1, 0x7FFFFFFF);
        copy(text, 0, text, 0, -1);
        copy(text, 0, new short[6], 0, 0);
        copy(new byte[1], 0, new boolean[1], 0, 1);
        copy("a", 0, "a", 0, 0);
        copy(null, 0, text, 0, 0);
        String[] strings = new String[3];
        copy(new Object[] {"a", text, "c"}, 0, strings, 0, 3);
        print(strings[0] + strings[1] + strings[2]);
    }

    protected void run() {
        elements();
        for (int which = 0; which < 12; which++) {
            try {
                print(misuse(which));
            } catch (RuntimeException e) {
                print(e);
            }
        }
        copies();
        Object[] all = {new Object(), "", new Thread(), new int[0], new int[0][], new long[0],
                        new Object[0], new Thread[0], new Runnable[0], new Thread[0][]};
        for (int i = 0; i < all.length; i++) {
            Object it = all[i];
            Class type = it.getClass();
            StringBuffer line = new StringBuffer(type + " " + type.isArray() + " ");
            for (int j = 0; j < all.length; j++)
                line.append(type.isInstance(all[j]) ? 'i' : '-')
                    .append(type.isAssignableFrom(all[j].getClass()) ? 'a' : '-');
            print(line + " " + (it instanceof Runnable) + (it instanceof Runnable[])
                  + (it instanceof Object[]) + (it instanceof Object[][]) + (it instanceof int[]));
        }
    }
}
