import java.io.IOException;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.*;

/** The MIDlet and its menu. */
public class Shooter extends MIDlet implements CommandListener {
    private static final String[] ROWS = {"Play", "Help"};
    private static final String HELP = "Steer with 4 and 6, and fire with 5. "
        + "Let no saucer past. Rocks take two shots, or you can dodge them.";

    private final Display display = Display.getDisplay(this);
    private final List menu = new List("Shooter", Choice.IMPLICIT, ROWS, null);
    private final Alert help = new Alert("Help", HELP, null, null);
    private final Command back = new Command("Menu", Command.BACK, 1);
    private final Sky sky;

    public Shooter() throws IOException {
        sky = new Sky();
        sky.addCommand(back);
        sky.setCommandListener(this);
        menu.setCommandListener(this);
        help.setTimeout(5000);
    }

    protected void startApp() {
        display.setCurrent(menu);
    }

    protected void pauseApp() {
    }

    protected void destroyApp(boolean unconditional) {
    }

    public void commandAction(Command command, Displayable source) {
        if (command == back)
            display.setCurrent(menu);
        else if (menu.getSelectedIndex() == 0)
            display.setCurrent(sky);
        else
            display.setCurrent(help, menu);
    }
}
