import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** The MIDlets of suite.jar, in the order of its manifest. */
public abstract class Base extends MIDlet {
    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    void show() {
        Display.getDisplay(this).setCurrent(new Canvas() {
            int color = 0x00FF00;

            protected void paint(Graphics g) {
                g.setColor(color);
                g.fillRect(0, 0, getWidth(), getHeight());
            }

            protected void keyPressed(int key) {
                pressed(key);
                color ^= 0xFF;
                repaint();
            }
        });
    }

    void pressed(int key) {}

    void stumble() {
        try {
            Image.createImage("/title.png");
        } catch (java.io.IOException ignored) {
        }
    }

    public static class Printing extends Base {
        protected void startApp() {
            System.out.println("out \033[2J\233\tend");
            try {
                System.err.println(new byte[600000].length + " bytes fit");
            } catch (OutOfMemoryError error) {
                System.err.println("no room");
            }
            notifyDestroyed();
        }
    }

    public static class Showing extends Base {
        protected void startApp() {
            show();
        }
    }

    public static class Dying extends Base {
        public Dying() {
            throw new IllegalStateException("two\nlines");
        }

        protected void startApp() {}
    }

    public static class Late extends Base {
        protected void startApp() {
            stumble();
            try {
                Thread.sleep(8000);
            } catch (InterruptedException ignored) {
            }
            show();
        }
    }

    public static class GivingUp extends Base {
        protected void startApp() {
            stumble();
            notifyDestroyed();
        }
    }

    public static class Looping extends Base {
        protected void startApp() {
            show();
            for (;;) {
            }
        }
    }

    public static class Quitting extends Showing {
        void pressed(int key) {
            if (key == Canvas.KEY_NUM6) {
                notifyDestroyed();
            }
        }
    }
}
