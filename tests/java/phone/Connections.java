import javax.microedition.io.*;
import javax.microedition.midlet.MIDlet;

/** No name opens, in any of the seven ways. */
public class Connections extends MIDlet {
    static Object open(int way, String name, int mode) throws java.io.IOException {
        switch (way) {
        case 0: return Connector.open(name);
        case 1: return Connector.open(name, mode);
        case 2: return Connector.open(name, mode, true);
        case 3: return Connector.openInputStream(name);
        case 4: return Connector.openOutputStream(name);
        case 5: return Connector.openDataInputStream(name);
        default: return Connector.openDataOutputStream(name);
        }
    }

    /** Prints N for each way that does not find it, and I for each that calls it illegal. */
    static void show(String name, int mode) {
        for (int way = 0; way < 7; way++) {
            try {
                System.out.print(open(way, name, mode));
            } catch (ConnectionNotFoundException expected) {
                System.out.print('N');
            } catch (IllegalArgumentException expected) {
                System.out.print('I');
            } catch (java.io.IOException failure) {
                System.out.print(failure);
            }
        }
        System.out.println(" " + name + " " + mode);
    }

    protected void startApp() {
        show("http://scores.invalid/", Connector.READ_WRITE);
        show("file:level.bin", Connector.READ);
        show("sms:", Connector.WRITE);
        show("sms:", 0);
        show("sms:", 4);
        show("scores", Connector.READ);
        show(":scores", Connector.READ);
        show("", Connector.READ);
        show(null, Connector.READ);
        System.out.println(HttpConnection.POST + " " + HttpConnection.HTTP_NOT_FOUND);
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
