import javax.microedition.midlet.MIDlet;

/** Where CLDC's text differs from that of later Java. */
public class OldStrings extends MIDlet {
    protected void startApp() {
        print("default encoding", new String(new byte[] {-23}).equals("\u00e9"));
        print("unmappable", new String("\u00e9\u0416".getBytes()).equals("\u00e9?"));
        print("sharp s stays", "\u00df".toUpperCase().equals("\u00df"));
        print("pairs are reversed", new StringBuffer("\ud83d\ude00").reverse().charAt(0) == 0xde00);
        print("pairs are not found", "\ud83d\ude00".indexOf(0x1f600) == -1);
        print("only ASCII digits", !Character.isDigit('\u0661'));
        for (int which = 0; which < 7; which++) {
            try {
                System.out.println(attempt(which));
            } catch (Throwable failure) {
                System.out.println(failure.getClass().getName());
            }
        }
        notifyDestroyed();
    }

    private static void print(String claim, boolean holds) {
        System.out.println(claim + ": " + holds);
    }

    private static String attempt(int which) throws Exception {
        StringBuffer buffer = new StringBuffer("kept");
        switch (which) {
        case 0: return "plus: " + Integer.parseInt("+1");
        case 1: return "modified UTF-8: " + (int) new String(new byte[] {-64, -128}, "UTF-8").charAt(0);
        case 2: return "overlong: " + (int) new String(new byte[] {-63, -127}, "UTF-8").charAt(0);
        case 3: return buffer.append(new char[1], 1, 1).toString();
        case 4: return "text".substring(5);
        case 5:
            "text".getChars(0, 4, new char[3], 0);
            return "copied";
        default:
            buffer.setLength(Integer.MAX_VALUE);
            return "lengthened";
        }
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
