import javax.microedition.lcdui.*;

/** What a Graphics and a Font remember, and what they refuse. */
public class GraphicsState extends Probe {
    private Graphics g;

    private String clip() {
        return g.getClipX() + " " + g.getClipY() + " " + g.getClipWidth() + " " + g.getClipHeight();
    }

    protected void probe() {
        g = Image.createImage(40, 30).getGraphics();
        collect();
        say("clip " + clip());
        g.setClip(10, 10, 5, 6);
        g.translate(3, 4);
        say("translated " + clip());
        say("origin " + g.getTranslateX() + " " + g.getTranslateY());
        g.clipRect(8, 0, 100, 9);
        say("shrunk " + clip());
        colors();
        fonts();
        refusals();
    }

    private void colors() {
        g.setColor(0xFF010203);
        say(g.getRedComponent() + " " + g.getGreenComponent() + " " + g.getBlueComponent());
        g.setColor(0x12, 0x34, 0x56);
        say(Integer.toHexString(g.getColor()));
        g.setGrayScale(77);
        g.setStrokeStyle(Graphics.DOTTED);
        say("gray " + g.getGrayScale() + ", stroke " + g.getStrokeStyle());
    }

    private void fonts() {
        int style = Font.STYLE_BOLD | Font.STYLE_UNDERLINED;
        g.setFont(Font.getFont(Font.FACE_MONOSPACE, style, Font.SIZE_LARGE));
        collect();
        Font font = g.getFont();
        say("same font " + (font == Font.getFont(32, style, 16)));
        say(font.getFace() + " " + font.getStyle() + " " + font.getSize());
        say(font.isPlain() + " " + font.isBold() + " " + font.isItalic()
            + " " + font.isUnderlined());
        say("height " + font.getHeight() + " " + (font.getBaselinePosition() < font.getHeight()));
        g.setFont(null);
        font = g.getFont();
        say("default " + (font == Font.getDefaultFont()));

        int width = font.charWidth('W') + font.charWidth('\u042f');
        say("string " + (font.stringWidth("W\u042f") == width));
        say("substring " + (font.substringWidth("iW\u042fi", 1, 2) == width));
        say("chars " + (font.charsWidth("iW\u042fi".toCharArray(), 1, 2) == width));
        say("at the end " + font.substringWidth("ab", 2, 0));
        try { font.stringWidth(null); } catch (Exception e) { threw("stringWidth(null)", e); }
        try { font.substringWidth("ab", -1, 1); }
        catch (Exception e) { threw("before the start", e); }
        try { font.charsWidth(null, 0, 0); } catch (Exception e) { threw("charsWidth(null)", e); }
        try { Font.getFont(1, 0, 0); } catch (Exception e) { threw("no such face", e); }
    }

    private void refusals() {
        try { g.setColor(0, 256, 0); } catch (Exception e) { threw("colour", e); }
        try { g.drawImage(null, 0, 0, 0); } catch (Exception e) { threw("drawImage(null)", e); }
        try { g.drawString(null, 0, 0, 0); } catch (Exception e) { threw("drawString(null)", e); }
        try { g.drawString("a", 0, 0, Graphics.TOP); } catch (Exception e) { threw("anchor", e); }
        try { g.drawSubstring(null, 0, 0, 0, 0, 0); }
        catch (Exception e) { threw("drawSubstring(null)", e); }
        try { g.drawSubstring("ab", 1, Integer.MAX_VALUE, 0, 0, 0); }
        catch (Exception e) { threw("substring", e); }
        try { g.drawChars(new char[2], 1, 2, 0, 0, 0); } catch (Exception e) { threw("chars", e); }
    }
}
