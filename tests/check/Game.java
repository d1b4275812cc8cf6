import com.nokia.mid.ui.FullCanvas;
import java.util.Random;
import javax.microedition.lcdui.Canvas;
import javax.microedition.media.PlayerListener;
import javax.microedition.midlet.MIDlet;

/** Every test's JAR holds this class, and some of the others. */
public class Game extends MIDlet {
    protected void startApp() {
        System.out.println(FullCanvas.KEY_SOFTKEY1);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class Dice {
    int roll(Random random) {
        return random.nextInt(6) + random.nextInt(6);
    }
}

class Coin {
    boolean toss(Random random) {
        return random.nextBoolean() && random.nextInt(2) == 0;
    }
}

abstract class Board extends Canvas {}

class Caller {
    void call(Board board) {
        board.setTitle("");
        board.repaint();
    }
}

abstract class Listening extends Board implements PlayerListener {
    void own() {
        setTitle("");
        own();
    }
}

abstract class Full extends FullCanvas {}

abstract class Fuller extends Full {
    void draw() {
        repaint();
    }
}

class Literal {
    Class own = Literal.class;
}

class Halving {
    int half(int number) {
        return (int) (number * 0.5);
    }
}

class FloatArray {
    Object array = new float[1];
}

class DoubleGrid {
    Object grid = new double[1][1];
}

class Absent extends RuntimeException {}

class Catching {
    void attempt() {
        try {
            attempt();
        } catch (Absent failure) {
            return;
        }
    }
}

class Casting {
    boolean test(Object object) {
        return object instanceof Absent[][];
    }
}

/** The tests find the instruction that pushes this number, and change it. */
class Marked {
    int mark() {
        return 0x1234;
    }

    static int counter;

    void skip() {
        counter = 0x4321;
        throw new Absent();
    }
}

class Ring1 extends Ring2 {}

class Ring2 extends Ring3 {}

class Ring3 {}
