/** A test in same/, which prints the same on the phone and on the host's Java. */
public abstract class Program {
    protected abstract void run() throws Exception;

    /** Brackets its output with two lines, of which the second shows that it ran to its end. */
    static void perform(String name) {
        System.out.print("== begin ");
        System.out.println(name);
        try {
            ((Program) Class.forName(name).newInstance()).run();
            System.out.println("== end");
        } catch (Throwable failure) {
            failure.printStackTrace();
        }
    }

    /** On the host, one run does them all. */
    public static void main(String[] names) {
        for (int index = 0; index < names.length; index++)
            perform(names[index]);
        System.exit(0);
    }
}
