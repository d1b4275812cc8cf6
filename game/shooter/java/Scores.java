import java.io.*;
import javax.microedition.rms.*;

/** The best score and the number of games played, kept in one record. */
class Scores {
    int best;
    short games;

    void load() {
        try {
            RecordStore store = RecordStore.openRecordStore("scores", false);
            byte[] record = store.getRecord(1);
            store.closeRecordStore();
            DataInputStream in = new DataInputStream(new ByteArrayInputStream(record));
            best = in.readInt();
            games = in.readShort();
        } catch (Exception e) {
            best = games = 0;
        }
    }

    void add(int score) {
        best = Math.max(best, score);
        games++;
        try {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeInt(best);
            out.writeShort(games);
            write(bytes.toByteArray());
        } catch (Exception e) {
            // The phone is full. The score lasts until the game is closed.
        }
    }

    private static void write(byte[] record) throws RecordStoreException {
        RecordStore store = RecordStore.openRecordStore("scores", true);
        try {
            if (store.getNumRecords() == 0)
                store.addRecord(record, 0, record.length);
            else
                store.setRecord(1, record, 0, record.length);
        } finally {
            store.closeRecordStore();
        }
    }
}
