import javax.microedition.midlet.MIDlet;

/** A MIDlet that ends itself is not asked to clean up. */
public class Farewell extends MIDlet {
    protected void startApp() {
        System.out.println(getAppProperty("MIDlet-Vendor"));
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        System.out.println("destroyApp");
    }
}
