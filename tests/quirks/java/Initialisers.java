/** Uses a class from a second thread while the first is in its static initialiser.
 *
 * The initialiser has just run the same instruction itself, so that is linked already. */
public class Initialisers extends Probe {
    static boolean isDone;

    static void initialise(int way) {
        use(way);
        new Thread(new User(way)).start();
        try {
            Thread.sleep(100);
        } catch (InterruptedException e) {
        }
        use(way);
        isDone = true;
        if (way == 8)
            throw new RuntimeException();
    }

    static class Read { static int field; static { initialise(0); } }
    static class Written { static long field; static { initialise(1); } }
    static class Called { static void call() {} static { initialise(2); } }
    static class Made { static { initialise(3); } }
    static class Named { static { initialise(4); } }
    static class Base { static { initialise(5); } }
    static class Derived extends Base {}
    interface Constants { int FIELD = initialiseInterface(); }
    static class Preempted {
        static int field;
        static {
            use(7);
            new Thread(new User(7)).start();
            for (int step = 0; step < 3000000; step++)
                field++;
            isDone = true;
        }
    }
    static class Failing { static int field; static { initialise(8); } }

    static int initialiseInterface() {
        initialise(6);
        return 0;
    }

    static int use(int way) {
        switch (way) {
        case 0: return Read.field;
        case 1: Written.field = 1; break;
        case 2: Called.call(); break;
        case 3: new Made(); break;
        case 4:
            try {
                Class.forName("Initialisers$Named");
            } catch (ClassNotFoundException e) {
                say("not found");
            }
            break;
        case 5:
            if (Thread.currentThread() == first)
                new Base();
            else
                new Derived();
            break;
        case 6: return Constants.FIELD;
        case 7: return Preempted.field;
        case 8: return Failing.field;
        }
        return 0;
    }

    static class User implements Runnable {
        final int way;

        User(int way) {
            this.way = way;
        }

        public void run() {
            try {
                use(way);
                System.out.print(isDone ? "waited " : "ahead ");
            } catch (Error failure) {
                threw("second", failure);
            }
        }
    }

    static Thread first;

    protected void probe() throws Exception {
        first = Thread.currentThread();
        for (int way = 0; way <= 8; way++) {
            isDone = false;
            try {
                use(way);
            } catch (Error failure) {
                threw("first", failure);
            }
            Thread.sleep(100);
        }
        new User(8).run();
    }
}
