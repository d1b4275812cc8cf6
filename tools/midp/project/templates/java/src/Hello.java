import java.io.IOException;
import java.io.InputStream;
import javax.microedition.lcdui.Display;
import javax.microedition.lcdui.Form;
import javax.microedition.midlet.MIDlet;

/** Shows the text of a resource. Put your own source in its place. */
public class Hello extends MIDlet {
    private final Form form = new Form("Hello");

    public Hello() throws IOException {
        InputStream input = getClass().getResourceAsStream("/hello.txt");
        StringBuffer text = new StringBuffer();
        for (int next = input.read(); next >= 0; next = input.read()) {
            text.append((char) next);
        }
        input.close();
        form.append(text.toString());
    }

    protected void startApp() {
        Display.getDisplay(this).setCurrent(form);
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
