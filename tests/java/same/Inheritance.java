/** What the linker and the verifier must find by walking up from a class. */
public class Inheritance extends Program {
    interface Table {
        int[] SQUARES = {0, 1, 4};
    }

    static class Figure {
        String name() {
            return "figure";
        }
    }

    static class Hero extends Figure implements Table {
        String name() {
            return "hero";
        }
    }

    static class Goblin extends Figure {}

    /** Where the two ways join, an array of either class becomes an array of Figure. */
    private static String firstOf(boolean heroes) {
        Figure[][] figures;
        if (heroes)
            figures = new Hero[][] {{new Hero()}};
        else
            figures = new Goblin[][] {{new Goblin()}};
        return figures[0][0].name();
    }

    protected void run() {
        System.out.println(firstOf(true) + " " + firstOf(false));
        System.out.println(Hero.SQUARES[2]);
        System.out.println(new ArrayIndexOutOfBoundsException(-3).getMessage());
        System.out.println(new StringIndexOutOfBoundsException(8).getMessage());
    }
}
