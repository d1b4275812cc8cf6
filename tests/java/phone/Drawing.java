import javax.microedition.lcdui.*;
import javax.microedition.rms.RecordStore;

/** Makes every drawing call. test_port.c has its port in C, which must leave the same trace. */
public class Drawing extends Probe {
    private Image icon;

    private class Field extends Canvas {
        protected void paint(Graphics g) {
            g.translate(1, 2);
            g.setClip(3, 4, 150, 160);
            g.setColor(10, 20, 30);
            g.drawLine(1, 2, 30, 40);
            g.drawRect(5, 6, 7, 8);
            g.fillRect(9, 10, 11, 12);
            g.drawRoundRect(13, 14, 25, 26, 7, 8);
            g.fillRoundRect(40, 41, 22, 23, 4, 5);
            g.drawArc(60, 61, 22, 23, 40, 150);
            g.fillArc(80, 81, 22, 23, 50, 160);
            g.drawImage(icon, 100, 20, Graphics.RIGHT | Graphics.BOTTOM);
            g.drawString("h\u00e9llo", 10, 110, 0);
            g.drawSubstring("h\u00e9llo", 1, 3, 50, 111, Graphics.HCENTER | Graphics.BASELINE);
            g.drawChar('\u042f', 70, 112, 0);
            g.drawChars(new char[] {'a', 'b', 'c'}, 1, 2, 90, 113, 0);
            try { g.drawString(null, 0, 0, 0); } catch (Exception e) { threw("painted", e); }
        }
    }

    protected void probe() throws Exception {
        icon = Image.createImage(8, 9);
        icon.getGraphics().fillRect(1, 2, 3, 4);
        show(new Field());
        Thread.sleep(2000);
        RecordStore.openRecordStore("port", true).addRecord(new byte[] {1, 2, 3}, 1, 2);
    }
}
