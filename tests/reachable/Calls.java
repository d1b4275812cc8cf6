import java.util.*;
import javax.microedition.lcdui.*;
import javax.microedition.midlet.MIDlet;

/** Calls methods in every way but by reflection. Each method that can be called does run. */
public class Calls extends MIDlet {
    public Calls() {
        helper();
    }

    private void helper() {}

    static void uncalled() {
        calledOnlyByUncalled();
        new Triangle();
    }

    static void calledOnlyByUncalled() {}

    protected void startApp() {
        Shape shape = new Square();
        shape.area();
        shape = makeLater();
        shape.area();
        new Unrelated().toString();
        Mover mover = new Walker();
        mover.move();
        int sum = Child.inherited + Constants.TABLE.length + Folded.CONSTANT;
        Tools.work(sum);
        new Hashtable().put(new Key(), this);
        new Thread(new Job()).start();
        new Timer().schedule(new Tick(), 1);
        Display.getDisplay(this).setCurrent(new View());
    }

    private Shape makeLater() {
        return new Circle();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}

abstract class Shape {
    static Object madeFirst = new Object();

    int area() {
        return 0;
    }

    int perimeter() {
        return 0;
    }
}

class Square extends Shape {
    int area() {
        return 1;
    }

    int perimeter() {
        return 4;
    }
}

class Ellipse extends Shape {
    int area() {
        return 2;
    }
}

class Circle extends Ellipse {
    int area() {
        return super.area();
    }
}

class Triangle extends Shape {
    int area() {
        return 3;
    }
}

/** Its methods have the names of others that are called, as an obfuscator's do. */
class Unrelated {
    int area() {
        return 4;
    }

    public void move() {}
}

interface Mover {
    void move();
}

class Legs {
    public void move() {}
}

class Walker extends Legs implements Mover {}

class Swimmer implements Mover {
    public void move() {}
}

class Parent {
    static int inherited = "parent".length();
}

class Child extends Parent {
    static int own = "child".length();
}

interface Constants {
    int[] TABLE = {1};
}

class Folded {
    static final int CONSTANT = 1;
    static Object other = new Object();
}

class Tools {
    static Object made = new Object();

    static void work(int count) {
        if (count > 0) work(count - 1);
    }
}

class Key {
    public int hashCode() {
        return 1;
    }
}

class Job implements Runnable {
    public void run() {}
}

class Tick extends TimerTask {
    public void run() {}
}

class View extends Canvas {
    protected void paint(Graphics g) {}

    protected void keyPressed(int key) {}

    protected void keyPressed(long notAnOverride) {}
}
