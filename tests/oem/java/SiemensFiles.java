import com.siemens.mp.io.File;

/** Adds a byte to a file, and another after a second. It prints each new length. */
public class SiemensFiles extends Probe {
    protected void probe() throws Exception {
        File file = new File();
        int descriptor = file.open("a:\\\"odd\"\nname");
        for (int count = 0; count < 2; count++) {
            file.seek(descriptor, file.length(descriptor));
            file.write(descriptor, new byte[] {1, 2}, 1, 1);
            say("" + file.length(descriptor));
            Thread.sleep(1000);
        }
        file.close(descriptor);
    }
}
