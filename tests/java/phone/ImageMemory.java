import javax.microedition.lcdui.Image;

/** Pixels count towards the heap, and are given back when nothing can draw them or on them. */
public class ImageMemory extends Probe {
    private static final int SIDE = 1024;

    /** Of 4 MiB each, for the default heap. A translated game has twice as much. */
    private final boolean isTranslated = getAppProperty("Translated") != null;
    private final int tooMany = isTranslated ? 24 : 12;

    private void hoard(String what, boolean onlyGraphics) {
        Object[] kept = new Object[tooMany];
        try {
            for (int count = 0; count < tooMany; count++) {
                Image image = Image.createImage(SIDE, SIDE);
                kept[count] = onlyGraphics ? (Object) image.getGraphics() : image;
            }
        } catch (OutOfMemoryError failure) {
            // A translated game's collector may still find the array itself on the stack.
            for (int count = 0; isTranslated && count < tooMany; count++)
                kept[count] = null;
            kept = null;
            threw(what, failure);
        }
    }

    protected void probe() {
        hoard("images", false);
        hoard("their Graphics", true);
        for (int count = 0; count < tooMany; count++)
            Image.createImage(SIDE, SIDE).getGraphics();
        say("garbage is collected");
        try { Image.createImage(100000, 100000); } catch (Error e) { threw("enormous", e); }
    }
}
