import java.util.Enumeration;
import java.util.Stack;
import java.util.Vector;

/** Vector and Stack in ordinary use, and their exceptions. */
public class Vectors extends Program {
    static Vector of(String letters) {
        Vector vector = new Vector();
        for (int index = 0; index < letters.length(); index++)
            vector.addElement(letters.charAt(index) == '-' ? null : letters.substring(index, index + 1));
        return vector;
    }

    static void growth(Vector vector) {
        StringBuffer line = new StringBuffer("capacity " + vector.capacity());
        for (int index = 0; index < 24; index++) {
            vector.addElement(new Integer(index));
            line.append(' ').append(vector.capacity());
        }
        vector.ensureCapacity(-1);
        line.append(" / ").append(vector.capacity());
        vector.ensureCapacity(vector.capacity() + 1);
        line.append(' ').append(vector.capacity());
        vector.ensureCapacity(500);
        line.append(' ').append(vector.capacity());
        vector.trimToSize();
        line.append(' ').append(vector.capacity());
        System.out.println(line + " " + vector);
    }

    static final int INDEXED_CALLS = 13;

    static Object callWithIndex(int which, Vector vector, int index) {
        switch (which) {
        case 0: return vector.elementAt(index);
        case 1: vector.setElementAt("x", index); return "set";
        case 2: vector.insertElementAt("x", index); return "inserted";
        case 3: vector.removeElementAt(index); return "removed";
        case 4: vector.setSize(index); return "sized";
        case 5: return new Integer(vector.indexOf("a", index));
        case 6: return new Integer(vector.indexOf(null, index));
        case 7: return new Integer(vector.lastIndexOf("a", index));
        case 8: return new Integer(vector.lastIndexOf(null, index));
        case 9: return new Integer(new Vector(index).capacity());
        case 10: return new Integer(new Vector(index, index).capacity());
        case 11: return index < 1 ? vector.firstElement() : vector.lastElement();
        default: return copy(vector, index < 0 ? null : new String[index]);
        }
    }

    static String copy(Vector vector, Object[] array) {
        vector.copyInto(array);
        String text = "copied";
        for (int index = 0; index < array.length; index++)
            text += " " + array[index];
        return text;
    }

    static void everyIndex(String letters) {
        for (int which = 0; which < INDEXED_CALLS; which++) {
            for (int index = -1; index <= letters.length() + 1; index++) {
                Vector vector = of(letters);
                Object result;
                try {
                    result = callWithIndex(which, vector, index);
                } catch (RuntimeException failure) {
                    result = failure.getClass();
                }
                System.out.println(which + " at " + index + ": " + result + " " + vector);
            }
        }
    }

    static void searches() {
        String[] wanted = {"a", "b", "z", null};
        for (int index = 0; index < wanted.length; index++) {
            Vector vector = of("ab-a-");
            System.out.println(vector.contains(wanted[index]) + " " + vector.indexOf(wanted[index]) + " "
                    + vector.lastIndexOf(wanted[index]) + " " + vector.removeElement(wanted[index]) + " " + vector);
        }
    }

    static void emptying() {
        Vector vector = of("abcd");
        vector.setSize(1);
        vector.setSize(3);
        System.out.println(vector + " " + vector.size() + " " + vector.isEmpty());
        vector.removeAllElements();
        System.out.println(vector + " " + vector.size() + " " + vector.isEmpty() + " " + vector.capacity());
        vector.setSize(11);
        System.out.println(vector + " " + vector.capacity());
    }

    static void enumerating() {
        Vector vector = of("abc-");
        Enumeration all = vector.elements();
        System.out.println(all.nextElement());
        vector.removeElementAt(0);
        vector.addElement("d");
        while (all.hasMoreElements())
            System.out.println(all.nextElement());
        try {
            all.nextElement();
        } catch (RuntimeException failure) {
            System.out.println(failure.getClass());
        }
    }

    static void stack() {
        Stack stack = new Stack();
        System.out.println(stack.empty() + " " + stack.capacity());
        System.out.println(stack.push("a") + " " + stack.push(null) + " " + stack.push("a") + " " + stack.push("b"));
        System.out.println(stack.search("a") + " " + stack.search("b") + " " + stack.search(null) + " " + stack.search("z"));
        while (!stack.empty())
            System.out.println(stack.peek() + " " + stack.pop() + " " + stack);
        for (int which = 0; which < 2; which++) {
            try {
                System.out.println(which == 0 ? stack.peek() : stack.pop());
            } catch (RuntimeException failure) {
                System.out.println(failure.getClass());
            }
        }
    }

    protected void run() {
        growth(new Vector());
        growth(new Vector(0));
        growth(new Vector(3, 5));
        growth(new Vector(3, -5));
        everyIndex("");
        everyIndex("a-a");
        searches();
        emptying();
        enumerating();
        stack();
        try {
            copy(of("ab"), new Integer[2]);
        } catch (RuntimeException failure) {
            System.out.println(failure.getClass());
        }
    }
}
