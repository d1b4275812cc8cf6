import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Shows Nokia's FullCanvas where there is one, and copies arrays if its JAD says so. */
public class Makers extends MIDlet implements Runnable {
    int odd = 1;

    static class Full extends com.nokia.mid.ui.FullCanvas {
        protected void paint(Graphics g) {
        }
    }

    protected void startApp() {
        try {
            Display.getDisplay(this).setCurrent((Displayable) Class.forName("Makers$Full").newInstance());
        } catch (Throwable missing) {
            Display.getDisplay(this).setCurrent(new Form("Plain"));
        }
        if ((odd += 2) < 4 && getAppProperty("Copies") != null)
            new Thread(this).start();
    }

    public void run() {
        byte[] bytes = new byte[1 << 20];
        try {
            for (;;) {
                System.arraycopy(bytes, 0, bytes, 1, bytes.length - 1);
                Thread.sleep(2);
            }
        } catch (InterruptedException never) {
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
