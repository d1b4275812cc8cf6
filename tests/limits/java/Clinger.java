import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** An animation whose destroyApp does what the property Ending says. clinger/main.c is its twin. */
public class Clinger extends MIDlet {
    private int color = 0x404040;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(color++);
            g.fillRect(0, 0, getWidth(), getHeight());
            repaint();
        }

        protected void keyPressed(int key) {
            color += 0x100000;
            System.err.println("pressed");
        }
    };

    protected void startApp() {
        Display.getDisplay(this).setCurrent(canvas);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        String ending = getAppProperty("Ending");
        System.out.print("destroyApp");
        if ("throws".equals(ending))
            throw new IllegalStateException();
        if ("spins".equals(ending))
            for (int[] turns = {0};; turns[0]++)
                Integer.toString(turns[0]);
        try {
            if ("sleeps".equals(ending))
                Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException impossible) {
        }
    }
}
