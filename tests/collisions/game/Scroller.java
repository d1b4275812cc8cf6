import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** A hero walks past rocks, in 24.8 fixed point. The camera follows him over a floor of tiles, under
 *  a score, and each frame is drawn on an image first. The figures are the only red and green. */
public class Scroller extends MIDlet implements Runnable {
    static final int STEP = 50, ROCKS = 8, TOP = 20;

    final Thing hero = new Thing(0, 0, 12);
    final Thing[] rocks = new Thing[ROCKS];
    final Image buffer = Image.createImage(120, 80);
    final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            paintWorld(buffer.getGraphics());
            g.drawImage(buffer, 3, TOP, 0);
            g.setColor(0);
            g.fillRect(4, 4, 12, 12);
        }
    };

    static class Thing {
        int x, y, size;

        Thing(int x, int y, int size) {
            this.x = x << 8;
            this.y = y + 30 << 8;
            this.size = size << 8;
        }

        boolean hits(Thing b) {
            return x <= b.x + b.size && b.x <= x + size && y <= b.y + b.size && b.y <= y + size;
        }

        void draw(Graphics g, int camera) {
            g.fillRect((x >> 8) - camera, y >> 8, size >> 8, size >> 8);
        }
    }

    void paintWorld(Graphics g) {
        int camera = (hero.x >> 8) - 40;
        g.setColor(0x808080);
        for (int x = -(camera & 7); x < 120; x += 8)
            for (int y = 0; y < 80; y += 8)
                g.fillRect(x, y, 8, 8);
        g.setColor(0xff0000);
        for (int i = 0; i < ROCKS; i++)
            rocks[i].draw(g, camera);
        g.setColor(0x00ff00);
        hero.draw(g, camera);
    }

    public void run() {
        for (;;) {
            hero.x += 2 << 8;
            for (int i = 0; i < ROCKS; i++)
                hero.hits(rocks[i]);
            canvas.repaint();
            canvas.serviceRepaints();
            try {
                Thread.sleep(STEP);
            } catch (InterruptedException e) {
            }
        }
    }

    /** The first rock is out of his way. He overlaps the second without touching it first, and
     *  touches the third. */
    protected void startApp() {
        for (int i = 0; i < ROCKS; i++)
            rocks[i] = new Thing(i == 1 ? 81 : 30 + 50 * i, i == 0 ? -25 : 4, 8);
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
