import javax.microedition.midlet.MIDlet;

/** Makes an object of a class whose name is nowhere in the code. */
public class Reflection extends MIDlet {
    protected void startApp() {
        try {
            ((Mover) Class.forName("Level" + 1 / "1".length()).newInstance()).move();
        } catch (Exception e) {
            throw new RuntimeException(e.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class Level1 implements Mover {
    static Object made = new Object();

    Level1() {}

    Level1(int notForNewInstance) {}

    public void move() {}
}
