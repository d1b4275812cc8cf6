import java.util.Random;
import javax.microedition.midlet.MIDlet;

/** Tries tests on random boxes, and prints each answer. */
public class Trials extends MIDlet {
    private final Random random = new Random(1);

    private int upTo(int most) {
        return (random.nextInt() >>> 1) % (most + 1);
    }

    private Box box() {
        Box box = new Box();
        box.x = upTo(12) - 6;
        box.y = upTo(12) - 6;
        box.w = 1 + upTo(9);
        box.h = 1 + upTo(9);
        box.kind = upTo(1);
        return box;
    }

    private static void say(boolean answer) {
        System.out.print(answer ? "1" : "0");
    }

    private static Figure placed(Figure figure, Box box) {
        figure.x = box.x;
        figure.y = box.y;
        return figure;
    }

    private static void tryInline(Box a, Box b) {
        Inline.hits = 0;
        Inline.corners(a, b);
        say(Inline.hits > 0);
        Inline.heroX = a.x * 3;
        Inline.heroY = a.y * 3;
        Inline.xs[0] = b.x * 3;
        Inline.ys[0] = b.y * 3;
        Inline.hits = 0;
        Inline.parallelArrays();
        say(Inline.hits > 0);
    }

    private static void tryAll(Box a, Box b) {
        say(a.point(b.x, b.y));
        say(a.corners(b));
        say(a.cornersBothWays(b));
        say(!a.isApart(b));
        say(a.sharedPart(b));
        say(a.longs(b));
        say(a.code(b) == 7);
        say(a.halvedCentres(b));
        say(Box.arrays(new int[] {a.x, a.y, a.w, a.h},
                       new short[] {(short) b.x, (short) b.y, (short) b.w, (short) b.h}));
        say(Mistakes.starts(a, b));
        say(Mistakes.obstacles(a, b));
        say(placed(new Figure.Plain(), a).hits(placed(new Figure.Pictured(), b)));
        tryInline(a, b);
        Mistakes.map[1 + b.x / 6][1 + b.y / 6] ^= 1;
        a.x += 6;
        a.y += 6;
        say(Mistakes.thirds(a));
        // Neither of these comes to its boxes.
        a.guarded(null);
        a.guarded(b);
    }

    protected void startApp() {
        Mistakes.map = new byte[4][4];
        for (int i = 0; i < 300; i++)
            tryAll(box(), box());
        notifyDestroyed();
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }
}
