import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/**
 * Saves as many games did, by deleting its two stores and writing them again. Each record is the
 * letter in the resource /build and the number of the save. At its start it prints what it finds.
 *
 * Key 1 quits through its own destroyApp, key 2 saves, and key 3 fails. The property Rest is how
 * long a save rests after deleting, and Ending is how destroyApp behaves.
 */
public class Saver extends MIDlet implements Runnable {
    private static final int RECORDS = 15;
    private int number, build, color, steps;
    private boolean isOver;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(0x204080 + color++ % 64 + (number << 8));
            g.fillRect(0, 0, getWidth(), getHeight());
            if (is("prints"))
                System.out.println("frame");
        }

        protected void keyPressed(int key) {
            color += key;
            if (key == KEY_NUM1) {
                destroyApp(true);
                notifyDestroyed();
            } else if (key == KEY_NUM2) {
                save(false);
            } else if (key == KEY_NUM3 || key == KEY_NUM4) {
                throw new IllegalStateException("key " + (char) key);
            }
        }
    };

    private boolean is(String ending) {
        return ending.equals(getAppProperty("Ending"));
    }

    private static void rest(long milliseconds) {
        try {
            Thread.sleep(milliseconds);
        } catch (InterruptedException impossible) {
        }
    }

    private String describe(String name) {
        try {
            RecordStore store = RecordStore.openRecordStore(name, false);
            int count = store.getNumRecords();
            byte[] last = count > 0 ? store.getRecord(count) : new byte[] {'?', 0};
            store.closeRecordStore();
            number = last[1];
            return count + " of " + (char) last[0] + last[1];
        } catch (RecordStoreException missing) {
            return "none";
        }
    }

    private void write(String name, int count, boolean misbehaves) throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore(name, true);
        for (int id = 1; id <= count; id++) {
            store.addRecord(new byte[] {(byte) build, (byte) number}, 0, 2);
            if (id == 8 && misbehaves && is("sleeps"))
                rest(Long.MAX_VALUE);
            if (id == 8 && misbehaves && is("spins")) {
                System.out.println("spinning");
                for (int[] turns = {0};; turns[0]++)
                    Integer.toString(turns[0]);
            }
        }
        store.closeRecordStore();
    }

    private void save(boolean misbehaves) {
        String rest = getAppProperty("Rest");
        String[] names = RecordStore.listRecordStores();
        number++;
        try {
            for (int index = 0; names != null && index < names.length; index++)
                RecordStore.deleteRecordStore(names[index]);
            System.out.println("deleted");
            if (misbehaves && is("throws"))
                throw new IllegalStateException();
            if (rest != null)
                rest(Long.parseLong(rest));
            write("levels", RECORDS, misbehaves);
            write("options", 1, false);
            System.out.println("saved " + number);
        } catch (RecordStoreException failure) {
            throw new RuntimeException("could not save");
        }
    }

    public void run() {
        if (is("consumes")) {
            try {
                RecordStore.deleteRecordStore("options");
            } catch (RecordStoreException impossible) {
            }
        }
        for (; !isOver; rest(100), steps++)
            canvas.repaint();
        save(false);
    }

    protected void startApp() {
        try {
            build = getClass().getResourceAsStream("/build").read();
        } catch (java.io.IOException impossible) {
        }
        System.out.println("found " + describe("levels") + ", " + describe("options"));
        Display.getDisplay(this).setCurrent(canvas);
        new Thread(this).start();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        if (is("notifies"))
            notifyDestroyed();
        isOver = is("delegates");
        if (isOver)
            rest(200);
        else if (!is("nothing"))
            save(true);
        System.err.println("destroyed after " + steps + " steps");
    }
}
