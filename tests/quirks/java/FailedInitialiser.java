/** An instruction that ran during a class's initialisation, and runs again after that failed. */
public class FailedInitialiser extends Probe {
    static class Failing {
        static int field = 1 / read();
    }

    static int read() {
        return Failing.field;
    }

    protected void probe() {
        for (int attempt = 0; attempt < 2; attempt++) {
            try {
                say("read " + read());
            } catch (Error failure) {
                threw("read", failure);
            }
        }
    }
}
