import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Prints its name, its Canvas's size and its locale. It then quits, unless it is called Stays. */
public class Teller extends MIDlet {
    protected void startApp() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {}
        };
        Display.getDisplay(this).setCurrent(canvas);
        String name = getAppProperty("MIDlet-Name");
        System.out.println(name + " " + canvas.getWidth() + "x" + canvas.getHeight() + " "
                + System.getProperty("microedition.locale"));
        if (!name.equals("Stays"))
            notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
