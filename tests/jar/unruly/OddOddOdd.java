import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/** Puts one word wherever a game can put text. The test replaces that word by controls. */
public class OddOddOdd extends MIDlet implements CommandListener {
    static final String WORD = "OddOddOdd";
    static int fieldOddOddOdd;

    protected void startApp() {
        Canvas canvas = new Canvas() {
            protected void paint(Graphics g) {
                g.drawString(WORD + getAppProperty("MIDlet-Name"), 0, 0, 0);
            }
        };
        canvas.addCommand(new Command(WORD, Command.OK, 1));
        canvas.setCommandListener(this);
        Display.getDisplay(this).setCurrent(canvas);
        print(System.out);
        print(System.err);
        try {
            RecordStore.openRecordStore(WORD, true).addRecord(null, 0, 0);
            Image.createImage(WORD);
        } catch (Exception exception) {
            exception.printStackTrace();
        }
    }

    /** A line feed is its right, but not the rest, even a byte at a time. */
    static void print(java.io.PrintStream stream) {
        stream.println(WORD.replace('\n', ' '));
        stream.write(0xC2);
        stream.write(0x9B);
        stream.println();
    }

    public void commandAction(Command command, Displayable shown) {
        fieldOddOddOdd++;
        failOddOddOdd();
    }

    void failOddOddOdd() {
        throw new IllegalStateException(WORD);
    }

    void neverOddOddOdd() {
        new AbsentOddOddOdd();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

class AbsentOddOddOdd {}
