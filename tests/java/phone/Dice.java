import java.util.Random;
import javax.microedition.midlet.MIDlet;

/** The first numbers for the seed 42. test_trace.c reads its trace. */
public class Dice extends MIDlet {
    protected void startApp() {
        Random random = new Random(42);
        System.out.println(random.nextInt() + " " + random.nextLong());
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
