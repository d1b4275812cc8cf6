import java.io.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** The original of test_saves.c: prints the latest save, and saves what follows from it. */
public class Saver extends MIDlet {
    String name = "\u00e9\0\ud83d\ude00";
    long time = -5000000000L;
    short level = -2;

    void load(byte[] data) throws IOException {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(data));
        name = in.readUTF();
        time = in.readLong();
        level = in.readShort();
        Twin.say(name);
        Twin.say(time);
        Twin.say(level);
    }

    protected void startApp() {
        try {
            RecordStore store = RecordStore.openRecordStore("progress", true);
            if (store.getNumRecords() > 0)
                load(store.getRecord(store.getNumRecords()));
            ByteArrayOutputStream bytes = new ByteArrayOutputStream();
            DataOutputStream out = new DataOutputStream(bytes);
            out.writeUTF(name + "\u041f");
            out.writeLong(time * 3);
            out.writeShort(level - 1);
            store.addRecord(bytes.toByteArray(), 0, bytes.size());
        } catch (Exception thrown) {
            throw new RuntimeException(thrown.toString());
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
