/** The least that the other programs rely on. */
public class Greeting extends Program {
    protected void run() {
        try {
            System.out.println("hello, caf\u00e9 " + 6 * 7);
        } finally {
            System.out.println("goodbye");
        }
    }
}
