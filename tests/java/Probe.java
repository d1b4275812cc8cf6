import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Displayable;
import javax.microedition.midlet.MIDlet;

/** A test in phone/ that runs in a thread of its own, and prints what it finds. */
public abstract class Probe extends MIDlet implements Runnable {
    protected abstract void probe() throws Exception;

    static void say(String line) {
        System.out.println(line);
    }

    static void threw(String call, Throwable failure) {
        String name = failure.getClass().getName();
        say(call + ": " + name.substring(name.lastIndexOf('.') + 1));
    }

    final void show(Displayable next) throws InterruptedException {
        Display.getDisplay(this).setCurrent(next);
        Thread.sleep(100);
    }

    /** Makes enough garbage for a collection, which System.gc does not promise. */
    static void collect() {
        byte[] garbage = null;
        for (int count = 0; count < 4; count++)
            garbage = new byte[500000];
    }

    public final void run() {
        try {
            probe();
        } catch (Throwable failure) {
            failure.printStackTrace();
            threw("probe", failure);
        }
        notifyDestroyed();
    }

    protected void startApp() {
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
