import javax.microedition.lcdui.*;

/** A paint that fails in every frame with another message, and at last in another place. */
public class FloodingPaint extends Probe {
    int frame;

    protected void probe() throws Exception {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
                if (frame == 99)
                    throw new ArrayIndexOutOfBoundsException("another fault");
                g.setColor((new int[0])[frame]);
            }
        };
        show(canvas);
        while (frame < 99) {
            frame++;
            canvas.repaint();
            if (frame % 2 == 0)
                canvas.serviceRepaints();
            Thread.sleep(100);
        }
    }
}
