import java.util.*;

/** The original of the first half of test_collections.c. */
class Vectors extends Twin {
    static int value(Object element) {
        return element == null ? -9 : ((Integer) element).intValue();
    }

    /** It inserts at no negative index, where the host grows the Vector before it throws. */
    static int use(Vector vector, Object element, int index) {
        switch (pick(19)) {
        case 0: return value(vector.elementAt(index));
        case 1: return value(vector.firstElement());
        case 2: return value(vector.lastElement());
        case 3: return vector.indexOf(element);
        case 4: return vector.indexOf(element, index);
        case 5: return vector.lastIndexOf(element);
        case 6: return vector.lastIndexOf(element, index);
        case 7: return vector.contains(element) ? 1 : 0;
        case 8: return vector.removeElement(element) ? 1 : 0;
        case 9: vector.insertElementAt(element, index < 0 ? 999 : index); return 0;
        case 10: vector.setElementAt(element, index); return 0;
        case 11: vector.removeElementAt(index); return 0;
        case 12: vector.setSize(index); return 0;
        case 13: vector.ensureCapacity(index); return 0;
        case 14: vector.trimToSize(); return 0;
        case 15: return vector.isEmpty() ? 1 : 0;
        default: vector.addElement(element); return 0;
        }
    }

    static int useStack(Stack stack, Object element) {
        switch (pick(7)) {
        case 0: return value(stack.peek());
        case 1: return value(stack.pop());
        case 2: return stack.search(element);
        case 3: return stack.empty() ? 1 : 0;
        case 4: stack.removeAllElements(); return 0;
        default: stack.push(element); return 0;
        }
    }

    static void run() {
        for (int round = 0; round < 200; round++) {
            boolean isStack = round % 4 == 0;
            Vector vector = isStack ? new Stack() : new Vector(round % 7, round % 3);
            for (int step = 0; step < 40; step++) {
                int number = pick(5), index = pick(vector.size() + 3) - 1;
                Object element = number == 4 ? null : new Integer(number);
                try {
                    say(isStack ? useStack((Stack) vector, element) : use(vector, element, index));
                } catch (RuntimeException thrown) {
                    say(thrown);
                }
                say(vector.capacity());
            }
            for (Enumeration all = vector.elements(); all.hasMoreElements();)
                say(value(all.nextElement()));
        }
    }
}
