import java.io.IOException;
import javax.microedition.lcdui.*;

/** Draws PNGs with a tRNS colour on what an earlier paint left. test_port.c looks at the pixels. */
public class ColorKeys extends Probe {
    private Image gray, color;

    protected void probe() throws IOException, InterruptedException {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
                say(gray == null ? "background" : "images");
                if (gray == null) {
                    g.setColor(0x00FF00);
                    g.fillRect(0, 0, getWidth(), getHeight());
                } else {
                    g.drawImage(gray, 0, 0, 0);
                    g.drawImage(color, 2, 0, 0);
                }
            }
        };
        show(canvas);
        gray = Image.createImage("/images/gray-key.png"); // clear, then 808080
        color = Image.createImage("/images/color-key.png"); // clear, then 0000FF
        canvas.repaint();
        canvas.serviceRepaints();
    }
}
