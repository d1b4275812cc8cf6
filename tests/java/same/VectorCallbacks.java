import java.util.Stack;
import java.util.Vector;

/** A Vector calls a subclass's methods, and its elements', and shares its fields. */
public class VectorCallbacks extends Program {
    static class Loud extends Stack {
        public void addElement(Object element) {
            System.out.println("addElement " + element);
            super.addElement(element);
        }

        public int indexOf(Object element, int from) {
            System.out.println("indexOf from " + from);
            return super.indexOf(element, from);
        }

        public int lastIndexOf(Object element, int from) {
            System.out.println("lastIndexOf from " + from);
            return super.lastIndexOf(element, from);
        }

        public void removeElementAt(int index) {
            System.out.println("removeElementAt " + index);
            super.removeElementAt(index);
        }
    }

    static class Open extends Vector {
        void show() {
            elementData = new String[] {"a", "b", "c"};
            elementCount = 2;
            capacityIncrement = 4;
            System.out.println(this + " " + capacity());
            try {
                setElementAt(new Integer(1), 0);
            } catch (ArrayStoreException failure) {
                System.out.println("only strings fit");
            }
            removeElementAt(0);
            System.out.println(elementCount + " " + elementData[0] + " " + elementData[1] + " " + elementData[2]);
            ensureCapacity(4);
            System.out.println(elementData.length);
        }
    }

    /** Equals nothing, not even itself, and does something to the Vector when it is asked. */
    static class Meddler {
        static final int NOTHING = 0, EMPTY = 1, GROW = 2, THROW = 3, SLEEP = 4;
        final Vector vector = new Vector(1);
        final int deed;

        Meddler(int deed) {
            this.deed = deed;
            vector.addElement(new Integer(1));
            vector.addElement(this);
            vector.addElement(null);
        }

        public boolean equals(Object other) {
            if (deed == EMPTY)
                vector.removeAllElements();
            if (deed == GROW && vector.size() < 6)
                vector.addElement(new Integer(vector.size()));
            if (deed == THROW)
                throw new IllegalStateException();
            try {
                if (deed == SLEEP)
                    Thread.sleep(1);
            } catch (InterruptedException failure) {
                System.out.println("interrupted");
            }
            System.out.println("equals " + other);
            return false;
        }

        public String toString() {
            return deed == NOTHING ? null : "meddler " + deed;
        }
    }

    protected void run() {
        Loud loud = new Loud();
        loud.push("a");
        loud.push("b");
        System.out.println(loud.contains("b") + " " + loud.indexOf("c") + " " + loud.search("a"));
        System.out.println(loud.removeElement("a") + " " + loud.pop());
        new Open().show();

        for (int deed = Meddler.NOTHING; deed <= Meddler.SLEEP; deed++) {
            for (int way = 0; way < 2; way++) {
                Meddler meddler = new Meddler(deed);
                try {
                    System.out.println(way == 0 ? meddler.vector.indexOf(meddler) : meddler.vector.lastIndexOf(meddler));
                } catch (IllegalStateException failure) {
                    System.out.println("thrown");
                }
                System.out.println(meddler.vector);
            }
        }
    }
}
