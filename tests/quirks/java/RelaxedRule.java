import javax.microedition.lcdui.*;

/** Catches what MIDP 2.0 would not have thrown, and dies of it later. */
public class RelaxedRule extends Probe {
    protected void probe() throws Exception {
        try {
            new ImageItem(null, Image.createImage(1, 1), 0, null);
        } catch (IllegalArgumentException refused) {
            say(refused.getMessage());
            try {
                new Gauge(null, false, 0, 0);
            } catch (IllegalArgumentException other) {
                fail(other);
            }
            fail(refused);
        }
    }

    static void fail(final RuntimeException failure) throws InterruptedException {
        new Thread() {
            public void run() {
                throw failure;
            }
        }.start();
        Thread.sleep(10);
    }
}
