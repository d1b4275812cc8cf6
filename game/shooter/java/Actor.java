import javax.microedition.lcdui.*;

/** A figure that shows one frame of a strip. MIDP 1.0 has no Sprite, so each game had this. */
class Actor {
    final int width, height;
    int x, y, frame;

    Actor(int width, int height) {
        this.width = width;
        this.height = height;
    }

    void setPosition(int x, int y) {
        this.x = x;
        this.y = y;
    }

    /** Makes the clip a window of one frame, and slides the strip behind it. */
    void draw(Graphics g, Image strip) {
        int clipX = g.getClipX(), clipY = g.getClipY();
        int clipWidth = g.getClipWidth(), clipHeight = g.getClipHeight();
        g.clipRect(x, y, width, height);
        g.drawImage(strip, x - frame * width, y, Graphics.TOP | Graphics.LEFT);
        g.setClip(clipX, clipY, clipWidth, clipHeight);
    }

    boolean isCollidingWith(int px, int py) {
        return x <= px && px <= x + width && y <= py && py <= y + height;
    }

    /** The four-corner test. */
    boolean isCollidingWith(Actor other) {
        int right = other.x + other.width, bottom = other.y + other.height;
        return isCollidingWith(other.x, other.y) || isCollidingWith(right, other.y)
            || isCollidingWith(other.x, bottom) || isCollidingWith(right, bottom);
    }

    /** The four-edge test. */
    static boolean isIntersectingRect(int ax, int ay, int aw, int ah,
                                      int bx, int by, int bw, int bh) {
        return !(by + bh < ay || by > ay + ah || bx + bw < ax || bx > ax + aw);
    }
}
