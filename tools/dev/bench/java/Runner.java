import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Runs the kernel whose number is the locale. With any other locale it shows one frame. */
public class Runner extends MIDlet {
    protected void startApp() {
        char kernel = System.getProperty("microedition.locale").charAt(0);
        if (Character.isDigit(kernel)) {
            Kernels.run(kernel - '0');
            notifyDestroyed();
            return;
        }
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                g.setColor(0x204080);
                g.fillRect(0, 0, getWidth(), getHeight());
                g.setColor(0xFFFFFF);
                g.drawString("Width " + getWidth(), 4, 4, Graphics.TOP | Graphics.LEFT);
            }
        });
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
