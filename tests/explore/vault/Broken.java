import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Dies in startApp, before it has shown a screen. */
public class Broken extends MIDlet {
    int[] table;

    protected void startApp() {
        table[0] = 1;
        Display.getDisplay(this).setCurrent(new Form("Broken"));
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
