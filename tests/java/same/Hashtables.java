import java.util.Enumeration;
import java.util.Hashtable;

/** Hashtable, and the order of its keys. */
public class Hashtables extends Program {
    static class Key {
        final int number, hash;

        Key(int number, int hash) {
            this.number = number;
            this.hash = hash;
        }

        public int hashCode() {
            return hash;
        }

        public boolean equals(Object other) {
            if (number < 0)
                throw new IllegalStateException();
            return other instanceof Key && ((Key) other).number == number;
        }

        public String toString() {
            return "k" + number;
        }
    }

    static class Watched extends Hashtable {
        final boolean grows;

        Watched(int capacity, boolean grows) {
            super(capacity);
            this.grows = grows;
        }

        protected void rehash() {
            System.out.println("rehash at " + size());
            if (grows)
                super.rehash();
        }
    }

    /** Some collide, and some are negative. */
    static Key key(int number) {
        return new Key(number, number == 7 ? Integer.MIN_VALUE : number / 2 * 0x61c88647);
    }

    static String list(Enumeration all) {
        StringBuffer text = new StringBuffer();
        while (all.hasMoreElements())
            text.append(all.nextElement()).append(' ');
        return text.toString();
    }

    static void order(Hashtable table, int count) {
        for (int number = 0; number < count; number++) {
            table.put(key(number), new Integer(number));
            System.out.println(list(table.keys()));
        }
        for (int number = 0; number < count + 3; number += 3)
            System.out.println(table.remove(key(number)) + " " + table.size());
        System.out.println(table + " " + list(table.elements()));
        table.clear();
        System.out.println(table + " " + table.isEmpty() + " " + table.get(key(1)));
    }

    static void lookups() {
        Hashtable table = new Hashtable();
        System.out.println(table.put("Aa", "1") + " " + table.put("BB", "2") + " " + table.put("Aa", "3"));
        String[] words = {"Aa", "BB", "C#", "1", "3"};
        for (int index = 0; index < words.length; index++) {
            String word = new String(words[index]);
            System.out.println(table.get(word) + " " + table.containsKey(word) + " " + table.contains(word));
        }
        System.out.println(table + " " + table.size() + " " + table.isEmpty());
    }

    static void removingWhileEnumerating() {
        Hashtable table = new Hashtable();
        for (int number = 0; number < 8; number++)
            table.put(key(number), "v");
        for (Enumeration keys = table.keys(); keys.hasMoreElements();)
            System.out.println(table.remove(keys.nextElement()) + " " + table);
    }

    static Object fail(int which, Hashtable table) {
        switch (which) {
        case 0: return new Hashtable(-1);
        case 1: return table.put(null, "v");
        case 2: return table.put("k", null);
        case 3: return table.get(null);
        case 4: return table.remove(null);
        case 5: return new Boolean(table.containsKey(null));
        case 6: return new Boolean(table.contains(null));
        case 7: return table.put(new Key(1, 0), "v");
        case 8: return table.get(table.keys().nextElement());
        case 9: return new Boolean(table.contains("v"));
        case 10: return new Hashtable().keys().nextElement();
        default: return new Hashtable().elements().nextElement();
        }
    }

    protected void run() {
        order(new Hashtable(), 40);
        order(new Watched(0, true), 12);
        order(new Watched(4, true), 15);
        order(new Watched(2, false), 5);
        lookups();
        removingWhileEnumerating();
        Hashtable table = new Hashtable();
        table.put(new Key(-1, 0), new Key(-2, 0));
        for (int which = 0; which < 12; which++) {
            try {
                System.out.println(fail(which, table));
            } catch (RuntimeException failure) {
                System.out.println(which + " " + failure.getClass() + " " + table);
            }
        }
    }
}
