/** Two threads, each initialising a class that needs the other's. */
public class CrossedInitialisers extends Probe {
    static class Left {
        static int field;
        static {
            Thread.yield();
            Right.field++;
        }
    }

    static class Right {
        static int field;
        static {
            Thread.yield();
            Left.field++;
        }
    }

    protected void probe() {
        new Thread() {
            public void run() {
                Right.field++;
            }
        }.start();
        Left.field++;
        say("done");
    }
}
