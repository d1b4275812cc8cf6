import javax.microedition.lcdui.*;

/** An Actor whose size depends on its class. */
abstract class Figure {
    int x, y;

    abstract int getActorWidth();

    int getActorHeight() {
        return 5;
    }

    int getX() {
        return x;
    }

    boolean hits(Figure b) {
        return getX() < b.getX() + b.getActorWidth() && b.getX() < getX() + getActorWidth()
            && y < b.y + b.getActorHeight() && b.y < y + getActorHeight();
    }

    static class Plain extends Figure {
        int getActorWidth() {
            return 3;
        }
    }

    static class Pictured extends Figure {
        final Image image = Image.createImage(7, 2);

        int getActorWidth() {
            return image.getWidth();
        }

        int getActorHeight() {
            return image.getHeight();
        }
    }
}
