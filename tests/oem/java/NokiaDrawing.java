import com.nokia.mid.ui.DirectGraphics;
import com.nokia.mid.ui.DirectUtils;
import com.nokia.mid.ui.FullCanvas;
import javax.microedition.lcdui.Command;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;

/** Each call of DirectGraphics, with arguments that all differ so that none can be swapped. */
public class NokiaDrawing extends Probe {
    private static final int RED = 0xFFFF0000, BLUE = 0xFF0000FF;
    private static final int ARGB = DirectGraphics.TYPE_INT_8888_ARGB;
    private DirectGraphics direct;

    /** Prints the picture, and begins a new one that only the DirectGraphics keeps alive. */
    private void next() {
        if (direct != null) {
            int[] pixels = new int[21];
            direct.getPixels(pixels, 1, 5, 0, 0, 5, 4, ARGB);
            StringBuffer text = new StringBuffer();
            for (int index = 0; index < 20; index++) {
                int pixel = pixels[index + 1];
                text.append(index > 0 && index % 5 == 0 ? " " : "");
                text.append(pixel == 0 ? '_' : pixel == RED ? 'r' : pixel == BLUE ? 'b' : '?');
            }
            say(text.toString());
        }
        direct = DirectUtils.getDirectGraphics(DirectUtils.createImage(5, 4, 0).getGraphics());
        collect();
    }

    private void drawShapes() {
        direct.fillTriangle(1, 0, 4, 3, 1, 3, RED);
        direct.drawTriangle(0, 1, 0, 3, 0, 2, BLUE);
        next();
        int[] xs = {9, 0, 4, 4, 0}, ys = {9, 9, 1, 1, 3, 3};
        direct.fillPolygon(xs, 1, ys, 2, 4, RED);
        direct.drawPolygon(xs, 1, ys, 2, 4, BLUE);
        next();
        direct.drawImage(DirectUtils.createImage(3, 1, RED), 2, 4, Graphics.BOTTOM | Graphics.RIGHT,
                DirectGraphics.ROTATE_90);
        next();
    }

    private void drawArrays() {
        int flip = DirectGraphics.FLIP_HORIZONTAL, rgb332 = DirectGraphics.TYPE_BYTE_332_RGB;
        direct.drawPixels(new int[] {0, RED, 0, BLUE}, true, 1, 9, 2, 0, 3, 1, flip, ARGB);
        direct.drawPixels(new short[] {0, 0x0F00, 0x000F}, false, 1, 9, 0, 3, 2, 1, 0,
                DirectGraphics.TYPE_USHORT_4444_ARGB);
        direct.drawPixels(new byte[] {0, -32, 3, 3}, new byte[] {0, 1, 0, 1}, 1, 9, 0, 2, 3, 1,
                flip, rgb332);
        short[] shorts = new short[3];
        direct.getPixels(shorts, 1, 9, 0, 3, 2, 1, DirectGraphics.TYPE_USHORT_444_RGB);
        byte[] bytes = new byte[3], mask = new byte[3];
        direct.getPixels(bytes, mask, 1, 9, 0, 2, 2, 1, rgb332);
        say(shorts[1] + " " + shorts[2] + " " + bytes[1] + " " + mask[1] + " " + mask[2]);
        try {
            direct.drawPixels(shorts, true, 0, 3, 0, 0, 3, 2, 0, direct.getNativePixelFormat());
        } catch (RuntimeException failure) {
            threw("too few", failure);
        }
        next();
    }

    /** A PNG file of one red pixel, after a byte that is skipped. */
    private void createFromBytes() {
        byte[] png = {0, -119, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13, 73, 72, 68, 82, 0, 0, 0, 1,
            0, 0, 0, 1, 8, 2, 0, 0, 0, -112, 119, 83, -34, 0, 0, 0, 12, 73, 68, 65, 84, 120, -100,
            99, -8, -49, -64, 0, 0, 3, 1, 1, 0, -55, -2, -110, -17, 0, 0, 0, 0, 73, 69, 78, 68,
            -82, 66, 96, -126};
        Image image = DirectUtils.createImage(png, 1, png.length - 1);
        say("mutable " + image.isMutable());
        direct.drawImage(image, 1, 0, 0, DirectGraphics.FLIP_VERTICAL);
        next();
    }

    protected void probe() throws Exception {
        next();
        drawShapes();
        drawArrays();
        createFromBytes();
        FullCanvas canvas = new FullCanvas() {
            protected void paint(Graphics g) {
                DirectGraphics screen = DirectUtils.getDirectGraphics(g);
                screen.setARGBColor(0x800000FF);
                g.fillRect(0, 0, getWidth(), getHeight());
                say(getWidth() + "x" + getHeight() + " alpha " + screen.getAlphaComponent());
            }
        };
        try {
            canvas.addCommand(new Command("Menu", Command.SCREEN, 1));
        } catch (RuntimeException failure) {
            threw("command", failure);
        }
        show(canvas);
    }
}
