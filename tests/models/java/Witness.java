import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Draws what the timing models differ in, so that a run's hash depends on all of it. */
public class Witness extends MIDlet implements Runnable {
    private final Vector lines = new Vector();
    private boolean isDown;
    private int steps, stepsWithKey, ticks;
    private long stepTime;

    private final Canvas canvas = new Canvas() {
        protected void keyPressed(int code) { isDown = true; }

        protected void keyReleased(int code) { isDown = false; }

        protected void paint(Graphics g) {
            g.setColor(0xFFFFFF);
            g.fillRect(0, 0, getWidth(), getHeight());
            g.setColor(0x123456);
            g.drawString(steps + " " + stepsWithKey + " " + stepTime + " " + ticks, 0, 0, 0);
            for (int line = 0; line < lines.size(); line++)
                g.drawString((String) lines.elementAt(line), 0, (line + 1) * g.getFont().getHeight(), 0);
        }
    };

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    private void askTheLibrary() throws Exception {
        RecordStore store = RecordStore.openRecordStore("order", true);
        store.addRecord(null, 0, 0);
        store.addRecord(null, 0, 0);
        lines.addElement("mow \u5c71\u03a9 " + store.enumerateRecords(null, null, false).nextRecordId());
        String title = "title";
        lines.addElement(System.getProperty("microedition.locale") + " " + (new Form(title).getTitle() == title));
        try {
            lines.addElement(new String(new byte[] {65}, "GB2312"));
        } catch (java.io.UnsupportedEncodingException unknown) {
            lines.addElement("no GB2312");
        }
    }

    private void startTimer() {
        Timer timer = new Timer();
        timer.schedule(new TimerTask() { public void run() { ticks++; } }, 100, 100);
        timer.schedule(new TimerTask() { public void run() { throw new RuntimeException(); } }, 250);
    }

    public void run() {
        try {
            askTheLibrary();
            startTimer();
            for (long until = System.currentTimeMillis() + 30; System.currentTimeMillis() < until;)
                for (int lap = 0; lap < 5000000; lap++)
                    steps ^= lap;
            for (steps = 0;; steps++) {
                long began = System.currentTimeMillis();
                stepsWithKey += isDown ? 1 : 0;
                canvas.repaint();
                canvas.serviceRepaints();
                stepTime = System.currentTimeMillis() - began;
                Thread.sleep(steps / 10 % 4 * 30);
            }
        } catch (Exception unexpected) {
            notifyDestroyed();
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
