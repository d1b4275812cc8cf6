import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.rms.RecordStore;

/** Makes garbage of every kind ten times a second, for as long as it runs. */
public class Litter extends Probe {
    private final Object[] recent = new Object[64];
    private int steps;

    private class Field extends Canvas {
        protected void paint(Graphics g) {
            g.setFont(Font.getFont(0, steps & 3, 0));
            g.drawString("step " + steps, 0, 0, 0);
        }
    }

    private static class Ring extends TimerTask {
        final int[][] grid = new int[8][32];
        final Ring self = this;

        public void run() {}
    }

    private void step(Timer timer) throws Exception {
        Hashtable table = new Hashtable();
        Vector vector = new Vector();
        Form form = new Form("form " + steps);
        Image image = Image.createImage(16, 16);
        image.getGraphics().drawLine(0, 0, 9, 9);
        form.append(new StringItem("item", "text"));
        form.addCommand(new Command("command", Command.OK, 1));
        vector.addElement(new Object[] {form, image, new Field(), new Random(), new Ring()});
        table.put(("key" + steps).substring(1), vector);
        recent[steps % recent.length] = table;
        timer.schedule(new Ring(), 1);
        new Thread(new Ring()).start();
        RecordStore.openRecordStore("litter", true).closeRecordStore();
        try {
            synchronized (table) {
                recent[-steps - 1] = vector;
            }
        } catch (RuntimeException e) {
            vector.addElement(e);
        }
    }

    protected void probe() throws Exception {
        Canvas field = new Field();
        Timer timer = new Timer();
        show(field);
        for (;; steps++) {
            step(timer);
            if (steps % 10 == 0) field.repaint();
            if (steps % 6000 == 0) say(steps / 600 + " minutes");
            Thread.sleep(100);
        }
    }
}
