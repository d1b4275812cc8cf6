/** Names that C, its headers, <midp/java.h> or the translator's own files have a use for. */
public class ClashingNames extends Program {
    int auto = 1, register = 2, signed = 3, struct = 4, union = 5, typedef = 6, inline = 7, bool = 8, NULL = 9;
    int errno = 10, unix = 11, linux = 12, asm = 13, typeof = 14, base = 15, object = 16, type = 17, core = 18;
    int a$b = 19, a_b = 20, aB = 21, $ = 22, _ = 23, __LINE__ = 24, _Bool = 25, \u00e9 = 26, \u4e2d = 27, \u6587 = 28;
    static int is_ready = note(29), isReady = 30, runtime = 31, phone = 32, INT32_MAX = 33, AT = 34;

    static int note(int value) { return value; }

    static int sizeof(int app, int self, int result, int int32_t) {
        int java_try = app + 1, java_index = self + 1, javaArray = 0, call = result, setjmp = 2, clashing_names_note = 3;
        int[] java_array = {1, 2, 3, 4}, java_pointer = java_array;
        try {
            java_array[java_index] = java_pointer[javaArray] + Integer.parseInt("1" + result);
            int32_t += note(clashing_names_note) / java_try;
        } catch (RuntimeException CAUGHT) {
            call = -1;
        }
        int midp_math_abs = Math.abs(int32_t), java_format = ("" + call).length(), App = 1, MIDP_OK = 2, int8_t = (byte) call;
        return java_array[java_index] + midp_math_abs + java_format + setjmp + App + MIDP_OK + int8_t;
    }

    static int init() { return 1; }
    static int initialise() { return 2; }
    static int New() { return 3; }
    static int Class() { return 4; }
    static int callbacks() { return 5; }
    static int getX() { return 6; }
    static int get_x() { return 7; }
    static int getX(int x) { return 8; }
    static int getX(long x) { return 9; }
    static int get_x_2() { return 10; }

    protected void run() {
        System.out.println(auto + register * signed - struct * union + typedef * inline - bool * NULL);
        System.out.println(errno + unix * linux - asm * typeof + base * object - type * core);
        System.out.println(a$b + a_b * aB - $ * _ + __LINE__ * _Bool - \u00e9 * \u4e2d + \u6587);
        System.out.println(is_ready + isReady * runtime - phone * INT32_MAX + AT);
        System.out.println(sizeof(1, 2, 3, 4) + " " + sizeof(-1, 0, 5, 6));
        System.out.println("" + init() + initialise() + New() + Class() + callbacks() + getX() + get_x() + getX(1)
                           + getX(1L) + get_x_2());
        Object[] objects = {new App(), new FILE(), new main(), new suite(), new library(), new TRY(), new MidpImage(),
                            new JavaClass(), new java_(), new midp(), new int32_t(), new stdint(), new Missing(), new pthread()};
        for (int index = 0; index < objects.length; index++)
            System.out.println(objects[index].getClass().getName() + " " + objects[index].hashCode());
    }
}

class App { static int App = 1; public int hashCode() { return App; } }
class FILE extends App { int App = 2, base = 1; public int hashCode() { return App + base + super.hashCode(); } }
class main { int main = 3; public int hashCode() { return main; } }
class suite { static int name() { return 4; } public int hashCode() { return name(); } }
class library { static int classes() { return 5; } public int hashCode() { return classes(); } }
class TRY { public int hashCode() { return 6; } }
class MidpImage { int getWidth() { return 7; } public int hashCode() { return getWidth(); } }
class JavaClass { public int hashCode() { return 8; } }
class java_ { static int format() { return 9; } public int hashCode() { return format(); } }
class midp { static int main() { return 10; } public int hashCode() { return main(); } }
class int32_t { public int hashCode() { return 11; } }
class stdint { public int hashCode() { return 12; } }
class Missing { public int hashCode() { return 13; } }
class pthread { static int create() { return 14; } public int hashCode() { return create(); } }
