import javax.microedition.midlet.MIDlet;

/** Runs one Program on the phone, in a thread of its own as a game would. */
public class ProgramMidlet extends MIDlet implements Runnable {
    protected void startApp() {
        new Thread(this).start();
    }

    public void run() {
        Program.perform(getAppProperty("Program"));
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
