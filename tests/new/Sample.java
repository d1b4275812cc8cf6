import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.midlet.MIDlet;

/** One of each thing that a work list marks, and names that C cannot keep. */
public class Sample extends MIDlet {
    static final int LIMIT = 7;
    static int[] table = new int[LIMIT];
    int signed, a, a_1, cost$;
    boolean ready;

    void a() {}

    void a(int times) {}

    synchronized void locked() {}

    void block() {
        synchronized (table) {
            a = 1;
        }
    }

    void rest() {
        try {
            Thread.sleep(1);
        } catch (InterruptedException e) {
            System.gc();
        }
    }

    void spin() {
        while (true) {
            if (ready) {
                a();
            }
        }
    }

    void count() {
        for (int i = 0; i < LIMIT; i++) {
            table[i] = i;
        }
    }

    void calls() {
        while (ready) {
            a();
        }
    }

    int later(int x) {
        return (int) (x * 1.5f);
    }

    Object floats() {
        return new float[1];
    }

    Object doubles() {
        return new double[1][1];
    }

    void constant() {
        take(2.5f);
    }

    void take(float x) {}

    Object grid() {
        return new View[1][1];
    }

    Object cast(Object views) {
        return (View[]) views;
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(new View());
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class View extends Canvas {
    protected void paint(Graphics g) {
        g.drawLine(0, 0, getWidth(), 9);
    }
}

class Task extends java.util.TimerTask {
    public void run() {}
}

/** Families of methods, with names as an obfuscator gives them. */
interface Mover {
    void a(int step);
}

interface Sizer {
    int b();
}

class Base {
    void a() {}

    public void a(int step) {}

    public int b() {
        return 0;
    }

    private void c() {}
}

class Middle extends Base implements Mover, Sizer {
    int a;

    void a(long far) {}

    void c() {}
}

class Leaf extends Middle implements Runnable {
    int b;

    public void a(int step) {}

    void a() {}

    public int b() {
        return 1;
    }

    void run(int times) {}

    public void run() {}
}

class Stranger implements Mover {
    int a_2;

    public void a(int step) {}
}
