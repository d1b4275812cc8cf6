import java.io.*;
import javax.microedition.midlet.MIDlet;

/** Class.getResourceAsStream. Beside java.lang.String stands the resource /java/lang/level.bin. */
public class ResourceStreams extends MIDlet {
    static void show(Object asker, String name) throws IOException {
        InputStream in = asker.getClass().getResourceAsStream(name);
        byte[] bytes = new byte[20];
        System.out.println(name + ": " + (in == null ? null : new String(bytes, 0, in.read(bytes))));
    }

    void findNames() throws IOException {
        show(this, "level.bin");
        show("", "level.bin");
        show("", "/level.bin");
        show("", "top.bin");
        show("", "../../level.bin");
        show("", "./level.bin");
        show(this, "//java/./util/..//lang/level.bin");
        show(this, "/../level.bin");
        show(this, "/Level.bin");
        show(this, "/java");
        show(this, "");
        show(this, "/ResourceStreams.class");
        String longName = new String(new char[5000]).replace('\0', 'a');
        System.out.println(getClass().getResourceAsStream(longName));
        try {
            show(this, null);
        } catch (NullPointerException expected) {
            System.out.println("no name");
        }
    }

    void readLarge() throws IOException {
        InputStream in = getClass().getResourceAsStream("/large.txt");
        byte[] bytes = new byte[40000];
        System.out.println(in.available() + " " + in.read(bytes, 0, 40000) + " " + in.read());
        System.out.println((char) bytes[39998] + " " + in.markSupported());
        in.reset();
        System.out.println(in.skip(30003) + " " + in.available());
        in.mark(0);
        System.out.println(in.skip(50000));
        in.reset();
        in.close();
        in.close();
        System.out.println(new DataInputStream(in).readShort() == 0x3334);
        System.out.println((char) getClass().getResourceAsStream("/large.txt").read());
    }

    protected void startApp() {
        try {
            findNames();
            readLarge();
        } catch (IOException failure) {
            System.out.println(failure);
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
