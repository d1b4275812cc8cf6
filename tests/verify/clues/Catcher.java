import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Throws and catches one kind of exception for each digit that is pressed. */
public class Catcher extends MIDlet {
    static class Lost extends Exception {}

    static final Lost LOST = new Lost();
    static int[] none, one = new int[1];
    static Object text = "";
    static int zero;

    static int fail(int key) throws Exception {
        switch (key) {
        case '1': return none[0];
        case '2': return one[1];
        case '3': return 1 / zero;
        case '4': return ((Integer) text).intValue();
        case '5': throw LOST;
        case '6': return "".charAt(0);
        case '7': return Image.createImage("/absent.png").getWidth();
        case '8':
            synchronized (text) {
                return one[2];
            }
        }
        return 0;
    }

    static void attempt(int key) {
        try {
            fail(key);
        } catch (Exception failure) {
        }
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {}

            protected void keyPressed(int key) {
                attempt(key);
                for (int count = 0; key == '9' && count < 1000; count++)
                    attempt('2');
            }
        });
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
