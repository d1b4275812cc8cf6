import javax.microedition.lcdui.*;

/** Every way to make an Image, with files as they are found in games. */
public class ImageLoading extends Probe {
    private static void describe(String what, Image image) {
        say(what + " " + image.getWidth() + "x" + image.getHeight() + " " + image.isMutable());
    }

    protected void probe() throws Exception {
        describe("resource", Image.createImage("/images/gray-key.png"));
        describe("no slash", Image.createImage("images/gray-key.png"));
        Image blank = Image.createImage(3, 4);
        describe("blank", blank);
        Image copy = Image.createImage(blank);
        describe("copy", copy);
        describe("copy of the copy", Image.createImage(copy));
        say("a new Graphics each time " + (blank.getGraphics() != blank.getGraphics()));
        try { copy.getGraphics(); } catch (Exception e) { threw("immutable", e); }

        byte[] pack = new byte[200];
        int size = getClass().getResourceAsStream("/images/color-key.png").read(pack, 7, 150);
        describe("from a pack", Image.createImage(pack, 7, size));
        describe("bytes after its end", Image.createImage(pack, 7, 193));
        pack[7 + 29] ^= 1; // the header's checksum
        pack[7 + size - 13] ^= 1; // the pixels' checksum
        describe("wrong checksums", Image.createImage(pack, 7, size));

        try { Image.createImage(pack, 0, 200); } catch (Exception e) { threw("garbage", e); }
        try { Image.createImage(pack, 7, 194); } catch (Exception e) { threw("range", e); }
        try { Image.createImage(null, 0, 0); } catch (Exception e) { threw("null bytes", e); }
        try { Image.createImage((String) null); } catch (Exception e) { threw("null name", e); }
        try { Image.createImage((Image) null); } catch (Exception e) { threw("null image", e); }
        try { Image.createImage("/absent.png"); } catch (Exception e) { threw("missing", e); }
        try { Image.createImage(0, 1); } catch (Exception e) { threw("empty", e); }
    }
}
