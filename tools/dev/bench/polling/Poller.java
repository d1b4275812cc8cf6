import java.util.Vector;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Waits for ever in a busy loop. The locale is the number of the loop. */
public class Poller extends MIDlet implements Runnable {
    final Vector queue = new Vector();
    final int[] table = new int[8];
    final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) { painted = true; }
    };
    volatile boolean flag, painted;
    int laps;
    String status;

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Form("Waiting"));
        new Thread(this).start();
    }

    public void run() {
        switch (Integer.parseInt(System.getProperty("microedition.locale"))) {
        case 0: while (!flag) {} break;
        case 1: while (!canvas.isShown()) {} break;
        case 2: while (!flag) table[laps++ & 7] = laps; break;
        case 3: while (isQueueEmpty()) {} break;
        case 4: while (!flag) status = "Lap " + laps++; break;
        case 5: while (System.currentTimeMillis() > 0) {} break;
        case 6: while (!flag) Thread.yield(); break;
        case 7: Display.getDisplay(this).callSerially(this); break;
        case 8: waitForEachPaint(); break;
        case 9: drawOffScreen(); break;
        }
    }

    boolean isQueueEmpty() {
        synchronized (queue) { return queue.isEmpty(); }
    }

    void waitForEachPaint() {
        Display.getDisplay(this).setCurrent(canvas);
        while (!flag) {
            painted = false;
            canvas.repaint();
            while (!painted) laps++;
        }
    }

    void drawOffScreen() {
        Graphics g = Image.createImage(96, 64).getGraphics();
        while (!flag) {
            g.fillRect(0, 0, 96, 64);
            g.drawString("Paused", 48, 20, Graphics.TOP | Graphics.HCENTER);
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
