import javax.microedition.rms.*;

/** Enumerations and listeners, also those that change the store under the phone's feet. */
public class RecordCallbacks extends Probe {
    private RecordStore store;

    private void add(String text) throws RecordStoreException {
        store.addRecord(text.getBytes(), 0, text.length());
    }

    private static class Alphabet implements RecordFilter, RecordComparator {
        public boolean matches(byte[] record) { return record != null; }
        public int compare(byte[] first, byte[] second) { return first[0] - second[0]; }
    }

    private class Listener implements RecordListener {
        public void recordAdded(RecordStore from, int id) { say("added " + id
            + " " + (from == store)); }
        public void recordChanged(RecordStore from, int id) { say("changed " + id); }

        public void recordDeleted(RecordStore from, int id) {
            say("deleted " + id);
            from.removeRecordListener(this);
            collect();
        }
    }

    private class Vandal implements RecordComparator {
        public int compare(byte[] first, byte[] second) {
            try {
                store.closeRecordStore();
                RecordStore.deleteRecordStore("letters");
                collect();
            } catch (RecordStoreException closedBefore) {
            }
            return first[0] - second[0];
        }
    }

    protected void probe() throws Exception {
        store = RecordStore.openRecordStore("letters", true);
        add("c");
        add("");
        add("a");
        RecordEnumeration all = store.enumerateRecords(new Alphabet(), new Alphabet(), true);
        store.addRecordListener(new Listener());
        store.addRecordListener(null);
        collect();
        add("b");
        say(all.numRecords() + " " + all.isKeptUpdated() + " " + all.hasNextElement());
        say(new String(all.nextRecord()) + all.nextRecordId() + all.nextRecordId()
            + " " + all.hasNextElement());
        all.reset();
        say(new String(all.previousRecord()) + all.previousRecordId()
            + " " + all.hasPreviousElement());
        all.keepUpdated(false);
        store.setRecord(4, new byte[] {'d'}, 0, 1);
        store.deleteRecord(2);
        add("e");
        int stale = all.numRecords();
        all.rebuild();
        say("rebuilt " + stale + " " + all.numRecords());
        all.destroy();
        try { all.reset(); } catch (Exception e) { threw("destroyed", e); }
        say("unfiltered " + store.enumerateRecords(null, null, false).nextRecordId());

        final RuntimeException mine = new RuntimeException();
        try {
            store.enumerateRecords(new RecordFilter() {
                public boolean matches(byte[] record) { throw mine; }
            }, null, false);
        } catch (RuntimeException e) {
            say("the filter's own exception " + (e == mine));
        }

        all = store.enumerateRecords(null, new Vandal(), false);
        say("sorted as it was " + all.nextRecordId() + all.nextRecordId());
        try { all.nextRecord(); } catch (Exception e) { threw("closed", e); }
    }
}
