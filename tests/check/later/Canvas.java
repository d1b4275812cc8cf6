package javax.microedition.lcdui;

public abstract class Canvas {
    public abstract void setTitle(String title);

    public abstract void repaint();
}
