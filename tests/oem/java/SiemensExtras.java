import com.siemens.mp.game.Sound;
import com.siemens.mp.io.File;
import javax.microedition.rms.RecordStore;

public class SiemensExtras extends Probe {
    protected void probe() throws Exception {
        Sound.playTone(1000, 100);
        File file = new File();
        File.debugWrite("a", "hello");
        say(File.copy("a", "d/b") + " " + File.rename("a", "d/c") + " " + File.exists("a"));
        say(File.isDirectory("d") + " " + File.list("d")[0] + " " + File.checkFileName("A:\\b"));
        int descriptor = file.open("d/b");
        File.truncate(descriptor, 4);
        byte[] bytes = new byte[9];
        say(new String(bytes, 1, file.read(descriptor, bytes, 1, 8)));
        say(File.delete("d/b") + " " + (File.spaceAvailable() > 0));
        say("stores " + (RecordStore.listRecordStores() != null));
    }
}
