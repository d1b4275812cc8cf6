import java.util.*;
import javax.microedition.midlet.MIDlet;

/** The original of the second half of test_collections.c. The host's order is not a phone's. */
public class Tables extends MIDlet {
    final Object[] things = new Object[60];

    Object key(int kind) {
        int number = Twin.pick(things.length);
        if (kind == 0)
            return Twin.WORDS[number % Twin.WORDS.length] + number / Twin.WORDS.length;
        return kind == 1 ? new Integer((number - 30) * 1000003) : things[number];
    }

    void change(Hashtable table, int kind) {
        Object key = key(kind);
        int choice = Twin.pick(100);
        if (choice < 60)
            table.put(key, new Integer(choice));
        else if (choice < 75)
            Twin.say(Vectors.value(table.remove(key)));
        else if (choice < 85)
            Twin.say(Vectors.value(table.get(key)));
        else if (choice < 92)
            Twin.say(table.containsKey(key));
        else if (choice < 99)
            Twin.say(table.contains(new Integer(Twin.pick(60))));
        else
            table.clear();
        Twin.say(table.size());
    }

    protected void startApp() {
        for (int round = 0; round < 150; round++) {
            for (int index = 0; index < things.length; index++)
                things[index] = new Object();
            int kind = round % 3;
            Hashtable table = round % 2 == 0 ? new Hashtable() : new Hashtable(round % 5);
            for (int count = Twin.pick(60); count > 0; count--)
                change(table, kind);
            for (Enumeration all = table.elements(); all.hasMoreElements();)
                Twin.say(Vectors.value(all.nextElement()));
            for (Enumeration all = table.keys(); all.hasMoreElements();) {
                Object key = all.nextElement();
                change(table, kind);
                Twin.say(Vectors.value(table.get(key)));
            }
        }
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
