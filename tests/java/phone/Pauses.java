import javax.microedition.midlet.MIDlet;

/** A call pauses the MIDlet, it pauses and wakes itself, and it cannot leave through exit. */
public class Pauses extends MIDlet implements Runnable {
    private final long created = System.currentTimeMillis();
    private int starts;

    private void say(String what) {
        System.out.println((System.currentTimeMillis() - created) / 1000 + " s: " + what);
    }

    protected void startApp() {
        say("startApp");
        starts++;
        if (starts == 2)
            new Thread(this).start();
        if (starts == 3)
            leave();
    }

    public void run() {
        try {
            Thread.sleep(1000);
            say("notifyPaused");
            notifyPaused();
            Thread.sleep(1000);
            resumeRequest();
        } catch (InterruptedException failure) {
            failure.printStackTrace();
        }
    }

    private void leave() {
        try {
            System.exit(0);
        } catch (SecurityException refusal) {
            say("System.exit is refused");
        }
        try {
            Runtime.getRuntime().exit(0);
        } catch (SecurityException refusal) {
            say("Runtime.exit is refused");
        }
        notifyDestroyed();
    }

    protected void pauseApp() {
        say("pauseApp");
    }

    protected void destroyApp(boolean unconditional) {}
}
