import javax.microedition.lcdui.*;

/** Each class below shows its screen's size in one way, or only seems to. None is run. */
abstract class Drawing extends Canvas {
}

class Fills extends Drawing {
    protected void paint(Graphics g) {
        g.fillRect(0, 0, 240, 320);
        g.setClip(0, 0, 1000, 1000);
        g.drawString("Hello", getWidth() / 2, 0, 0);
    }
}

class FillsSmall extends Drawing {
    protected void paint(Graphics g) {
        g.fillRect(0, 0, 128, 128);
    }
}

class Overdraws extends Drawing {
    protected void paint(Graphics g) {
        g.fillRect(0, 0, 128, 135);
    }
}

class CentresABoard extends Drawing {
    protected void paint(Graphics g) {
        g.translate(getWidth() / 2 - 64, getHeight() / 2 - 64);
        g.fillRect(0, 0, 128, 128);
    }
}

class HasFields {
    int width = 176, height = 220;
}

class HasBuffer {
    Image buffer = Image.createImage(208, 208);
}

class DrawsFar extends Drawing {
    protected void paint(Graphics g) {
        g.drawLine(0, 20, 230, 20);
        g.drawString("Score", 4, 290, Graphics.TOP | Graphics.LEFT);
        g.fillRect(0, 0, 2000, 2000);
    }
}

class ScrollsAMap extends Drawing {
    protected void paint(Graphics g) {
        g.translate(getWidth() - 300, 0);
        g.fillRect(200, 200, 100, 100);
    }
}

class Probes {
    Class find() throws ClassNotFoundException {
        return Class.forName("javax.microedition.media.Manager");
    }
}
