import com.nokia.mid.ui.*;
import javax.microedition.lcdui.*;

/** Uses a Graphics as a DirectGraphics. */
public class DirectCasts extends Probe {
    static void use(Graphics g) {
        DirectGraphics direct = DirectUtils.getDirectGraphics(g);
        say((g instanceof DirectGraphics) + " " + (direct == (Object) g));
        if (g instanceof DirectGraphics)
            direct = (DirectGraphics) g;
        int[] pixel = new int[1];
        g.translate(3, 3);
        direct.setARGBColor(0xFFFF0000);
        g.fillRect(0, 0, 1, 1);
        direct.getPixels(pixel, 0, 1, 0, 0, 1, 1, DirectGraphics.TYPE_INT_8888_ARGB);
        say(Integer.toHexString(pixel[0]));
    }

    protected void probe() throws Exception {
        show(new FullCanvas() {
            protected void paint(Graphics g) {
                use(g);
            }
        });
        use(Image.createImage(8, 8).getGraphics());
    }
}
