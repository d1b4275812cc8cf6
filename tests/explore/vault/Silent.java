import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Swallows the failure to load its title, and so lives on with no screen. */
public class Silent extends MIDlet {
    protected void startApp() {
        try {
            Image.createImage("/title.png");
            Display.getDisplay(this).setCurrent(new Form("Silent"));
        } catch (java.io.IOException failure) {
        }
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
