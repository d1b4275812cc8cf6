import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;
import javax.microedition.rms.RecordStore;

/**
 * The page's test games. The JAD's "Game" says which. Each counts the presses of FIRE, and fills the
 * screen with that count as its blue, and the code of any other key that is down as its red.
 */
public class Games extends MIDlet {
    private final String game = getAppProperty("Game");
    private int count, held;

    private final Canvas canvas = new Canvas() {
        protected void paint(Graphics g) {
            g.setColor(held & 0xFF, 0, count);
            g.fillRect(0, 0, getWidth(), getHeight());
        }

        protected void keyPressed(int code) {
            if (getGameAction(code) == FIRE) fire();
            else held = code;
            repaint();
        }

        protected void keyReleased(int code) {
            held = 0;
            repaint();
        }
    };

    protected void startApp() {
        try {
            RecordStore store = RecordStore.openRecordStore("count", false);
            count = store.getRecord(1)[0];
            store.closeRecordStore();
        } catch (Exception none) {
            count = 0;
        }
        if (game.equals("encodes")) encode();
        Display.getDisplay(this).setCurrent(canvas);
    }

    private static void encode() {
        String[][] samples = {
            {"GBK", "\u5c71"}, {"GB2312", "\u5c71"}, {"GB18030", "\u5c71"}, {"Big5", "\u5c71"},
            {"EUC-KR", "\uac00"}, {"MS949", "\uac00"}, {"Shift_JIS", "\u3042"}, {"EUC-JP", "\u3042"},
            {"windows-1251", "\u044f"}, {"KOI8-R", "\u044f"}, {"ISO-8859-2", "\u0142"},
        };
        for (int index = 0; index < samples.length; index++) {
            String encoding = samples[index][0], text = samples[index][1], line = encoding;
            try {
                byte[] bytes = text.getBytes(encoding);
                for (int at = 0; at < bytes.length; at++) line += " " + Integer.toHexString(bytes[at] & 0xFF);
                System.out.println(line + " " + new String(bytes, encoding).equals(text));
            } catch (java.io.UnsupportedEncodingException lacking) {
                System.out.println(line + " false");
            }
        }
    }

    private void fire() {
        count++;
        if (game.equals("saves at once")) save();
        if (game.equals("throws")) throw new RuntimeException(getAppProperty("MIDlet-Name"));
        if (game.equals("quits")) notifyDestroyed();
        if (game.equals("types")) type();
        if (game.equals("beeps")) AlertType.ALARM.playSound(Display.getDisplay(this));
        while (game.equals("runs away")) new StringBuffer().append(new byte[1 << 20]);
    }

    /** The count becomes the length of the text. */
    private void type() {
        final TextBox box = new TextBox("Name", "", 20, TextField.ANY);
        box.addCommand(new Command("OK", Command.OK, 1));
        box.setCommandListener(new CommandListener() {
            public void commandAction(Command command, Displayable screen) {
                count = box.size();
                Display.getDisplay(Games.this).setCurrent(canvas);
            }
        });
        Display.getDisplay(this).setCurrent(box);
    }

    private void save() {
        try {
            RecordStore store = RecordStore.openRecordStore("count", true);
            byte[] record = {(byte) count};
            if (store.getNumRecords() == 0) store.addRecord(record, 0, 1);
            else store.setRecord(1, record, 0, 1);
            store.closeRecordStore();
        } catch (Exception failure) {
            throw new RuntimeException(failure.toString());
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {
        System.out.println(count);
        if (game.equals("saves at the end")) save();
        while (game.equals("runs away")) new StringBuffer().append(new byte[1 << 20]);
    }
}
