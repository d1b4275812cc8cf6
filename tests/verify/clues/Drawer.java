import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Draws with values that come from fields in many ways. Each call's last number marks it. */
public class Drawer extends MIDlet {
    static int a = 1, b = 2, c = 3, d = 4, unused = 5;
    static long time = 6;
    static boolean flag = true;
    static byte[] row = {1, 2, 3, 4};
    static int[][] grid = new int[4][4];
    static Shape shape = new Square();

    interface Shape {
        int size();
    }

    static class Square implements Shape {
        int side;

        public int size() {
            return side;
        }
    }

    static int second(int first, long second) {
        return (int) second;
    }

    static int depth(int n) {
        return n <= 0 ? c : depth(n - 1);
    }

    static void box(Graphics g, int x, int mark) {
        g.fillRect(x, 0, 0, mark);
    }

    static void shiftedBox(Graphics g, int x, int mark) {
        box(g, x + d, mark);
    }

    static void pen(Graphics g, int color) {
        g.setColor(color);
    }

    static void values(Graphics g) {
        g.fillRect(a, b, 0, 101); g.fillRect(c, d, 0, 102);
        int local = unused;
        local = a * 2 - (b >> 1);
        local++;
        g.fillRect(local, 0, 0, 103);
        g.fillRect(flag ? a : Math.abs(b), 0, 0, 104);
        g.fillRect(row[a], 0, 0, 105);
        g.fillRect(grid[a][b], 0, 0, 106);
        g.fillRect(shape.size(), 0, 0, 107);
        g.fillRect(second(unused, time + 1), 0, 0, 108);
        box(g, unused, 109);
        shiftedBox(g, a, 110);
        g.fillRect(flag ? 1 : 2, g.getClipWidth(), 0, 111);
        g.fillRect(depth(2), 0, 0, 112);
        int[] copy = new int[1];
        g.fillRect(copy[0] = local = c, 0, 0, 113);
        try {
            local = d;
            local = row[9];
        } catch (RuntimeException failure) {
            local += a;
        }
        g.fillRect(local, 0, 0, 114);
        g.drawString(a + " of " + b, c, 115, 0);
        g.drawSubstring("text", a, 1, c, 116, 0);
    }

    static void states(Graphics g) {
        g.setColor(unused);
        pen(g, b);
        g.setClip(c, 0, 9, 9);
        g.clipRect(0, d, 9, 9);
        box(g, a, 117);
        g.translate(a, 0);
        g.fillRect(0, 0, 0, 118);
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                values(g);
                states(g);
            }
        });
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
