import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** The games of test_command.c: four MIDlets, two of which need more than MIDP 1.0. */
public class Pets extends MIDlet {
    protected void startApp() {
        Display.getDisplay(this).setCurrent(new Yard());
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    public static class Other extends Pets {}

    public static class Lights extends Pets {
        protected void startApp() {
            com.nokia.mid.ui.DeviceControl.setLights(0, 100);
        }
    }

    public static class Floats extends Pets {
        int size = 3;

        protected void startApp() {
            size = (int) (size * 1.5f);
        }
    }
}

class Yard extends Canvas {
    Pet[] pets = {new Pet(), new Dog()};

    protected void paint(Graphics g) {
        for (int i = 0; i < pets.length; i++)
            g.drawString(pets[i].sound(), 0, pets[i].legs(), Graphics.TOP | Graphics.LEFT);
    }
}

class Pet {
    int legs = 4, age;

    int legs() {
        return legs + age;
    }

    String sound() {
        return "\"*/ \\ ??/ %s $(shell touch escaped)\n";
    }
}

class Dog extends Pet {
    String sound() {
        return "woof";
    }
}
