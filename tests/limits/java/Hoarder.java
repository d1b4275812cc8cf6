import java.io.*;
import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Piles up the kind of thing that the locale names until it is stopped, and says what stopped it. */
public class Hoarder extends MIDlet implements Runnable {
    private final String kind = System.getProperty("microedition.locale");
    private final String text = new String(new char[4000]).replace('\0', 'x');
    private final byte[] bytes = new byte[4000];
    private final Timer timer = new Timer();
    private final Vector kept = new Vector();
    private final List list = new List("", List.IMPLICIT);
    private final Form form = new Form("");
    private RecordStore store;
    private byte[] spare = new byte[1 << 20]; // given up to make room for the answer

    protected void startApp() {
        try {
            store = RecordStore.openRecordStore("hoard", true);
            for (int count = 0;; count++)
                addOne(count);
        } catch (Throwable limit) {
            spare = null;
            System.out.print(limit);
        }
        notifyDestroyed();
    }

    private void addOne(int count) throws Exception {
        if (kind.equals("arrays"))
            kept.addElement(new int[1000]);
        else if (kind.equals("images"))
            kept.addElement(Image.createImage(200, 200));
        else if (kind.equals("rows"))
            list.append(text, null);
        else if (kind.equals("items"))
            form.append(text);
        else if (kind.equals("titles"))
            retitle();
        else if (kind.equals("boxes"))
            kept.addElement(new TextBox("", text, 65535, TextField.ANY));
        else if (kind.equals("commands"))
            form.addCommand(new Command("", Command.OK, -count));
        else if (kind.equals("tasks"))
            timer.schedule(new Task(), 1000000 - count % 1000);
        else if (kind.equals("threads"))
            new Thread(this).start();
        else if (kind.equals("calls"))
            Display.getDisplay(this).callSerially(this);
        else if (kind.equals("frames"))
            addOne(count);
        else if (kind.equals("records"))
            store.addRecord(bytes, 0, bytes.length);
        else if (kind.equals("stores"))
            RecordStore.openRecordStore("" + count, true);
        else if (kind.equals("listeners"))
            store.addRecordListener(new Listener());
        else if (kind.equals("enumerations"))
            enumerate(count);
        else
            throw new IllegalArgumentException(kind);
    }

    /** Forms that were made small, and grow later. */
    private void retitle() {
        if (kept.isEmpty())
            for (int index = 0; index < 1000; index++)
                kept.addElement(new Form(""));
        StringBuffer title = new StringBuffer();
        while (title.length() < 40000)
            title.append(text);
        String whole = title.toString();
        for (int index = 0; index < kept.size(); index++)
            ((Form) kept.elementAt(index)).setTitle(whole);
    }

    /** They grow with the store, long after they were made. */
    private void enumerate(int count) throws RecordStoreException {
        if (count < 500)
            store.enumerateRecords(null, null, true);
        else
            store.addRecord(null, 0, 0);
    }

    static class Task extends TimerTask {
        public void run() {}
    }

    static class Listener implements RecordListener {
        public void recordAdded(RecordStore store, int id) {}

        public void recordChanged(RecordStore store, int id) {}

        public void recordDeleted(RecordStore store, int id) {}
    }

    /** Never returns, so that threads and serial calls pile up behind it. */
    public synchronized void run() {
        try {
            wait();
        } catch (InterruptedException never) {
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
