import java.util.Random;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** A square that walks right for each RIGHT, and leaves a print for each FIRE. */
public class Walker extends MIDlet implements Runnable {
    static int x;
    static long distance;
    static byte[] trail;
    static boolean shown;
    static Print print;
    static final Random random = new Random(7);
    Canvas canvas;

    static class Print {
        short age;
        int[] place = new int[2];
    }

    static class View extends Canvas {
        protected void paint(Graphics g) {
            shown = true;
            g.setColor(0xFFFFFF);
            g.fillRect(0, 0, 200, 200);
            g.setColor(0);
            g.fillRect(x % 32, 2, 4, 4);
        }

        protected void keyPressed(int key) {
            int action = getGameAction(key);
            if (action == RIGHT) {
                x++;
                distance -= 5000000000L;
                trail[x % 4] -= 100;
            }
            if (action == FIRE) {
                print = new Print();
                print.place[1] = x;
            }
        }
    }

    protected void startApp() {
        if (canvas != null)
            return;
        try {
            x = RecordStore.openRecordStore("steps", true).getNumRecords();
        } catch (RecordStoreException failure) {
            giveUp();
        }
        canvas = new View();
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    public void run() {
        trail = new byte[4];
        shown = false;
        canvas.repaint();
        while (!shown) {
        }
        System.gc();
        try {
            for (;;) {
                random.nextInt();
                if (print != null)
                    print.age++;
                canvas.repaint();
                Thread.sleep(250);
            }
        } catch (InterruptedException failure) {
            giveUp();
        }
    }

    void giveUp() {
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
