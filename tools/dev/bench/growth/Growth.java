import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.*;

/** Does so many of one kind of thing. The locale says which, as in "records-1000". */
public class Growth extends MIDlet implements Runnable, RecordComparator {
    private static final int TURNS = 5000;

    private final String order = System.getProperty("microedition.locale");
    private final String kind = order.substring(0, order.indexOf('-'));
    private final int count = Integer.parseInt(order.substring(kind.length() + 1));
    private final Graphics graphics = Image.createImage(8, 8).getGraphics();
    private final List list = new List("", List.IMPLICIT);
    private final Form form = new Form("");
    private final Timer timer = new Timer();
    private final Random random = new Random(1);
    private RecordStore store;
    private Object[] chain;

    protected void startApp() {
        Display.getDisplay(this).setCurrent(kind.equals("form") ? (Displayable) form : list);
        try {
            store = RecordStore.openRecordStore("main", true);
            for (int index = 0; index < count; index++)
                doOne(index);
            if (kind.equals("records"))
                store.enumerateRecords(null, this, false);
        } catch (Exception failure) {
            throw new RuntimeException(failure.toString());
        }
    }

    private void doOne(int index) throws Exception {
        if (kind.equals("objects"))
            chain = new Object[] {chain};
        else if (kind.equals("entries"))
            getClass().getResourceAsStream("/r" + index).read();
        else if (kind.equals("properties"))
            getAppProperty("p" + index).length();
        else if (kind.equals("classes"))
            ((Runnable) Class.forName("C$C" + index).newInstance()).run();
        else if (kind.equals("threads"))
            new Thread(this).start();
        else if (kind.equals("timers"))
            new Timer().schedule(new Task(TURNS), 0, 100);
        else if (kind.equals("tasks"))
            timer.schedule(new Task(1), random.nextInt() >>> 16);
        else if (kind.equals("records"))
            store.addRecord(new byte[] {(byte) random.nextInt()}, 0, 1);
        else if (kind.equals("saved"))
            store.getRecord(index + 1);
        else if (kind.equals("stores"))
            fill(RecordStore.openRecordStore("store " + index, true));
        else if (kind.equals("list"))
            list.append("Element " + index, null);
        else if (kind.equals("form"))
            form.append(new Gauge("Item " + index, true, 9, 0));
        else if (kind.equals("trace"))
            graphics.drawLine(0, 0, index & 7, 7);
        else
            throw new IllegalArgumentException(kind);
    }

    private static void fill(RecordStore store) throws RecordStoreException {
        int id = store.addRecord(null, 0, 0);
        for (int turn = 0; turn < 100; turn++)
            store.setRecord(id, null, 0, 0);
    }

    public int compare(byte[] first, byte[] second) {
        return first[0] == second[0] ? EQUIVALENT : first[0] < second[0] ? PRECEDES : FOLLOWS;
    }

    public void run() {
        try {
            for (int turn = 0; turn < TURNS; turn++)
                Thread.sleep(100);
        } catch (InterruptedException impossible) {
        }
    }

    private static class Task extends TimerTask {
        private int turns;

        Task(int turns) {
            this.turns = turns;
        }

        public void run() {
            if (--turns == 0)
                cancel();
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
