import java.io.DataInputStream;
import java.io.InputStream;
import javax.microedition.lcdui.Canvas;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Graphics;
import javax.microedition.lcdui.Image;
import javax.microedition.midlet.MIDlet;

/** Reads an entry in the way that the property Way names, and swallows a failure as games do. */
public class Reader extends Base {
    private Image picture;

    protected void startApp() {
        try {
            read(getAppProperty("Way") == null ? "image" : getAppProperty("Way"));
            System.out.println("read");
        } catch (Throwable failure) {
            System.out.println(failure.getClass().getName());
        }
        Display.getDisplay(this).setCurrent(new Canvas() {
            protected void paint(Graphics g) {
                if (picture != null) g.drawImage(picture, 0, 0, 0);
            }
        });
    }

    private void read(String way) throws Exception {
        InputStream stream = getClass().getResourceAsStream("picture.png");
        if (way.equals("image")) picture = Image.createImage("/picture.png");
        if (way.equals("byte")) stream.read();
        if (way.equals("array")) stream.read(new byte[8]);
        if (way.equals("data")) new DataInputStream(stream).readInt();
        if (way.equals("skip")) stream.skip(4);
        if (way.equals("available")) stream.available();
        if (way.equals("clip")) Clip.load();
        if (way.equals("class")) Level.load();
        if (way.equals("name")) Class.forName("Plugin");
    }
}

abstract class Base extends MIDlet {
    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class Clip {
    static void load() throws Exception {
        new com.samsung.util.AudioClip(1, "/picture.png");
    }
}

class Level {
    static void load() {}
}

class Plugin {}
