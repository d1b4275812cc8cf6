import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Each comparison is in a method of its own. The size of what is drawn comes from the JAD. */
public class Game extends MIDlet {
    int size, limit = 7;

    protected void startApp() {
        size = Integer.parseInt(getAppProperty("Size"));
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                g.fillRect(atBoundary(), farFromBoundary(), size, skipped(false));
                unseen();
            }

            protected void keyPressed(int key) {
                size = onKey(key);
                repaint();
            }
        });
    }

    int atBoundary() {
        return size < limit ? 1 : 2;
    }

    int farFromBoundary() {
        return size > 100 ? 1 : 2;
    }

    int skipped(boolean looks) {
        return looks && size == limit ? 1 : 2;
    }

    int unseen() {
        return size <= limit ? 1 : 2;
    }

    int onKey(int key) {
        return key != Canvas.KEY_NUM5 ? 1 : 2;
    }

    int uncalled() {
        return size >= limit ? 1 : 2;
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
