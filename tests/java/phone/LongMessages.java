/** The message of an exception that the library throws quotes the game's text whole. */
public class LongMessages extends Probe {
    static void check(String call, Throwable failure, String text) {
        say(call + ": " + (failure.getMessage().indexOf(text) >= 0 ? "whole" : "cut"));
    }

    protected void probe() {
        StringBuffer buffer = new StringBuffer();
        while (buffer.length() < 700)
            buffer.append('\u0416');
        String text = buffer.toString();
        try {
            Integer.parseInt(text);
        } catch (NumberFormatException failure) {
            check("parseInt", failure, text);
        }
        try {
            text.getBytes(text);
        } catch (java.io.UnsupportedEncodingException failure) {
            check("getBytes", failure, text);
        }
        try {
            Class.forName(text);
        } catch (ClassNotFoundException failure) {
            check("forName", failure, text);
        }
        try {
            javax.microedition.lcdui.Image.createImage(text);
        } catch (java.io.IOException failure) {
            check("createImage", failure, text);
        }
    }
}
