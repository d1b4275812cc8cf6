import javax.microedition.rms.*;

/** Stores, their names and their records. */
public class RecordStores extends Probe {
    protected void probe() throws Exception {
        say("stores " + RecordStore.listRecordStores());
        RecordStore store = RecordStore.openRecordStore("scores", true);
        say("same " + (store == RecordStore.openRecordStore("scores", false))
            + " " + store.getName());
        store.closeRecordStore();
        int room = store.getSize() + store.getSizeAvailable();
        byte[] data = "abcdef".getBytes();
        say("ids " + store.addRecord(data, 1, 3) + " " + store.addRecord(null, 0, 0));
        data[1] = store.getRecord(1)[0] = '!';
        say(new String(store.getRecord(1)) + " " + store.getRecord(2));
        store.setRecord(2, data, 4, 2);
        say(store.getRecord(2, data, 1) + " " + new String(data) + " " + store.getRecordSize(2));
        store.deleteRecord(1);
        say(store.getNumRecords() + " " + store.getNextRecordID() + " " + store.getVersion());
        say("dated " + (store.getLastModified() == System.currentTimeMillis()));
        say("room " + (store.getSize() + store.getSizeAvailable() == room));

        try { store.getRecord(1); } catch (Exception e) { threw("deleted", e); }
        try { store.getRecord(2, null, 0); } catch (Exception e) { threw("null buffer", e); }
        try { store.getRecord(2, data, 5); } catch (Exception e) { threw("small buffer", e); }
        try { store.addRecord(null, 0, 1); } catch (Exception e) { threw("null data", e); }
        try { store.addRecord(new byte[room], 0, room); } catch (Exception e) { threw("full", e); }
        try { RecordStore.deleteRecordStore("scores"); } catch (Exception e) { threw("open", e); }
        store.closeRecordStore();
        collect();
        try { store.getName(); } catch (Exception e) { threw("closed", e); }
        RecordStore.deleteRecordStore("scores");
        try { RecordStore.openRecordStore("scores", false); }
        catch (Exception e) { threw("gone", e); }
        try { RecordStore.openRecordStore(null, true); }
        catch (Exception e) { threw("null name", e); }
        oddNames();
    }

    private void oddNames() throws RecordStoreException {
        String[] names = {"/res/Game.sav", "..", "save", "Save"};
        for (int index = 0; index < names.length; index++) {
            RecordStore store = RecordStore.openRecordStore(names[index], true);
            store.addRecord(names[index].getBytes(), 0, names[index].length());
            store.closeRecordStore();
        }
        names = RecordStore.listRecordStores();
        for (int index = 0; index < names.length; index++) {
            RecordStore store = RecordStore.openRecordStore(names[index], false);
            say(names[index] + " holds " + new String(store.getRecord(1)));
        }
    }
}
