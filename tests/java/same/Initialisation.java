/** When classes are initialised, and what is left of one whose initialiser throws. */
public class Initialisation extends Program {
    static int say(String what) {
        System.out.println(what);
        return what.length();
    }

    interface Marked { int MARK = say("Marked"); }

    static class Base {
        static int shared = say("Base");
        int early = say("Base's field");
        Base() { show(); }
        void show() {}
    }

    static class Derived extends Base implements Marked {
        static final String CONSTANT = "constant";
        static int own = say("Derived");
        int late = 5;
        void show() { say("late is " + late); }
    }

    static class Hen { static int age = Egg.age + 1; }
    static class Egg { static int age = Hen.age + 10; }
    static class Broken { static int value = 1 / say(""); }
    static class Heir extends Broken {}
    static class Fatal { static { if (say("Fatal") > 0) throw new OutOfMemoryError(); } }
    static class Named { static { say("Named"); } }
    static abstract class Vague {}
    static class Fussy { Fussy(int value) {} }
    static class Shy { private Shy() {} }
    static class Angry { Angry() throws Exception { throw new java.io.IOException(); } }

    private static void make(String name) {
        try {
            say(Class.forName(name).newInstance().getClass().toString());
        } catch (Throwable thrown) {
            say(name + ": " + thrown.getClass().getName());
        }
    }

    protected void run() throws Exception {
        say(Derived.CONSTANT + new Derived[1].length + ((Object) this instanceof Derived));
        say("shared " + Derived.shared);
        new Derived().show();
        say("mark " + Derived.MARK);
        say(Hen.age + " " + Egg.age);
        String[] names = {"Broken", "Broken", "Heir", "Fatal", "Fatal", "Named", "Named", "Vague",
                          "Fussy", "Shy", "Angry", "Marked", "Absent"};
        for (int i = 0; i < names.length; i++)
            make("Initialisation$" + names[i]);
        make("java/lang/Object");
        make("java.lang.Object");
        make("[[I");
        make("[LAbsent;");
        make("");
        Class marked = Class.forName("Initialisation$Marked");
        say(marked + " " + marked.isInterface() + " " + marked.isInstance(null));
    }
}
