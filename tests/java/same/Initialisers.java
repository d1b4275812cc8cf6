/** A thread waits for another's static initialiser, and a class may make itself by name. */
public class Initialisers extends Program {
    static class Slow implements Runnable {
        static final Thread first = new Thread(new Slow()), second = new Thread(new Reader());
        static int[] table;
        static int seen;

        static {
            first.start();
            second.start();
            try {
                Thread.sleep(50);
            } catch (InterruptedException e) {
            }
            table = new int[] {7, 8};
        }

        public void run() {
            seen = table[0];
        }
    }

    static class Reader implements Runnable {
        static int seen;

        public void run() {
            seen = Slow.table[1];
        }
    }

    static class Secret {
        private Secret() {}

        static Object make() throws Exception {
            return Class.forName("Initialisers$Secret").newInstance();
        }
    }

    protected void run() throws Exception {
        Slow.first.join();
        Slow.second.join();
        System.out.println(Slow.seen + " " + Reader.seen);
        System.out.println(Secret.make().getClass());
    }
}
