import java.util.Hashtable;
import java.util.TimerTask;

/** Ways for a value to arrive, or to change, that no one instruction shows. */
public class UnseenPaths extends Cases {
    static boolean yes = true;
    static int[] data;

    // Two of the game's classes meet as their library superclass, and are used as their interface.
    interface Job { int size(); }
    static class Small extends TimerTask implements Job { int size = 1; public void run() {} public int size() { return size; } }
    static class Large extends TimerTask implements Job { int other, size = 2; public void run() {} public int size() { return size; } }
    static class Plain implements Job { public int size() { return 3; } }

    static int sizeOf(int kind) {
        Job job;
        if (kind == 0) job = new Small();
        else job = new Large();
        int first = job.size();
        if (kind == 2) job = new Plain();
        return 10 * first + job.size();
    }

    static class Clears { static { data = null; } Clears(int first) {} }

    static class ThrowsItself extends Exception {
        int[] own;

        ThrowsItself() throws ThrowsItself {
            if (yes) throw this;
            own = new int[1];
        }
    }

    static class Fails {
        static int[] table;

        static {
            survivor = new Fails();
            if (yes) throw new RuntimeException();
            table = new int[1];
        }

        int first() { return table[0]; }
    }

    static Fails survivor;

    static int useSurvivor() {
        try {
            new Fails();
        } catch (Throwable failed) {
        }
        try {
            return survivor.first();
        } catch (Throwable unusable) {
            return -1;
        }
    }

    static class Key { public int hashCode() { return 1; } }
    static class Clearer extends Thread { public void run() { watched = null; } }
    static int[] watched = new int[1];

    /** The library calls the game back between the check and the use. */
    static int lookUpBesideAThread() throws InterruptedException {
        Hashtable table = new Hashtable();
        Key key = new Key();
        table.put(key, key);
        Thread clearer = new Clearer();
        clearer.start();
        int sum = 0;
        try {
            for (int i = 0; i < 3000000; i++)
                if (watched != null) {
                    table.get(key);
                    sum += watched[0];
                }
        } catch (NullPointerException raced) {
        }
        clearer.join();
        return sum;
    }

    long attempt(int number) throws Exception {
        switch (number) {
        case 0: case 1: case 2: return sizeOf(number);
        case 3: data = new int[1]; new Clears(data[0]); return 0;
        case 4: try { new ThrowsItself(); } catch (ThrowsItself thrown) { return thrown.own[0]; } return 0;
        case 5: return useSurvivor();
        case 6: return lookUpBesideAThread();
        default: return NO_MORE;
        }
    }
}
