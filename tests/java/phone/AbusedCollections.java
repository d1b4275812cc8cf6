import java.util.Enumeration;
import java.util.Hashtable;
import java.util.Vector;
import javax.microedition.midlet.MIDlet;

/** Collections stay sound when a game spoils their fields, or changes them from a callback. */
public class AbusedCollections extends MIDlet {
    static class Spoilt extends Vector {
        Spoilt(Object[] data, int count) {
            elementData = data;
            elementCount = count;
        }
    }

    static void use(int which, Vector vector) {
        switch (which) {
        case 0: vector.addElement("a"); break;
        case 1: vector.insertElementAt("a", 0); break;
        case 2: vector.removeElementAt(0); break;
        case 3: vector.setElementAt("a", 4); break;
        case 4: vector.elementAt(4); break;
        case 5: vector.lastElement(); break;
        case 6: vector.copyInto(new Object[9]); break;
        case 7: vector.ensureCapacity(9); break;
        default: vector.removeAllElements();
        }
    }

    static void spoil(String title, Object[] data, int count) {
        System.out.print(title);
        for (int which = 0; which < 9; which++) {
            try {
                use(which, new Spoilt(data, count));
                System.out.print(" ok");
            } catch (NullPointerException failure) {
                System.out.print(" null");
            } catch (ArrayIndexOutOfBoundsException failure) {
                System.out.print(" index");
            } catch (ArrayStoreException failure) {
                System.out.print(" store");
            }
        }
        System.out.println();
    }

    /** All collide. The first to be compared empties the table, and fills it with numbers. */
    static class Meddler {
        static Hashtable table;

        public int hashCode() {
            return 3;
        }

        public boolean equals(Object other) {
            Hashtable victim = table;
            table = null;
            if (victim != null) {
                victim.clear();
                for (int number = 10; number < 30; number++)
                    victim.put(new Integer(number), "n");
            }
            return false;
        }
    }

    static class Agreeable extends Meddler {
        public boolean equals(Object other) {
            return !super.equals(other);
        }
    }

    static void meddle(int which) {
        Hashtable table = new Hashtable();
        table.put(new Meddler(), new Meddler());
        table.put(which == 0 ? new Agreeable() : new Meddler(), new Meddler());
        Meddler.table = table;
        Object result;
        switch (which) {
        case 0: result = table.remove(new Meddler()); break;
        case 1: result = table.get(new Meddler()); break;
        case 2: result = table.put(new Meddler(), "v"); break;
        default: result = new Boolean(table.contains("v"));
        }
        int count = 0;
        for (Enumeration keys = table.keys(); keys.hasMoreElements(); keys.nextElement())
            count++;
        System.out.println(result + ", size " + table.size() + ", keys " + count);
    }

    static void endless() {
        Vector vector = new Vector();
        vector.addElement(vector);
        try {
            vector.toString();
        } catch (VirtualMachineError failure) {
            System.out.println("it holds itself");
        }
        try {
            vector.ensureCapacity(Integer.MAX_VALUE);
        } catch (OutOfMemoryError failure) {
            System.out.println("too large, and still " + vector.size() + " of " + vector.capacity());
        }
    }

    protected void startApp() {
        spoil("no array:", null, 5);
        spoil("short array:", new Object[2], 5);
        spoil("greatest count:", new Object[2], Integer.MAX_VALUE);
        spoil("negative count:", new Object[2], -1);
        spoil("least count:", new Object[2], Integer.MIN_VALUE);
        spoil("narrow array:", new Integer[9], 5);
        for (int which = 0; which < 4; which++)
            meddle(which);
        endless();
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
