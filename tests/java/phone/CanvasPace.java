import javax.microedition.lcdui.*;

/** Game loops run at the phone's speed, which lengthens a short step, however they wait and paint. */
public class CanvasPace extends Probe {
    private static class Field extends Canvas {
        boolean isDown;

        protected void paint(Graphics g) {}
        protected void keyPressed(int code) { isDown = true; }
        protected void keyReleased(int code) { isDown = false; }
    }

    private final Field field = new Field();

    private void loop(String what, int paints, boolean collects, int sleep) throws Exception {
        long start = 0;
        for (int step = -10; step < 60; step++) {
            if (step == 0) // by now the phone knows what kind of loop this is
                start = System.currentTimeMillis();
            for (int paint = 0; paint < paints; paint++) {
                field.repaint();
                field.serviceRepaints();
            }
            if (collects)
                System.gc();
            if (sleep > 0)
                Thread.sleep(sleep);
        }
        say(what + " " + (System.currentTimeMillis() - start + 30) / 60);
    }

    protected void probe() throws Exception {
        show(field);
        boolean isSeen = false;
        for (int step = 0; step < 20; step++) {
            isSeen |= field.isDown;
            field.repaint();
            Thread.sleep(50);
        }
        say("a tap is seen " + isSeen);
        loop("no sleep", 1, false, 0);
        loop("System.gc", 1, true, 0);
        loop("two paints", 2, false, 40);
    }
}
