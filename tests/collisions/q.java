import javax.microedition.lcdui.*;

/** As an obfuscator leaves a class. Its y comes first, and only the drawing shows that. */
class q {
    int a, b, c, d;
    static Image e;

    boolean a(q q) {
        return a + c >= q.a && b + d >= q.b && q.a + q.c >= a && q.b + q.d >= b;
    }

    void a(Graphics g) {
        a(g, (b >> 8) - 4, a >> 8);
    }

    static void a(Graphics g, int i, int j) {
        g.drawImage(e, i, j, 0);
    }
}
