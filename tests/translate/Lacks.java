import com.nokia.mid.ui.DeviceControl;
import javax.microedition.midlet.MIDlet;

/** Games that mention what the handset or a port lacks. test_command.c packs each alone with this class. */
public abstract class Lacks extends MIDlet {
    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}

    static boolean has(String name) {
        try {
            return Class.forName(name) != null;
        } catch (ClassNotFoundException e) {
            return false;
        }
    }

    public static class AsksForThePackage extends Lacks {
        protected void startApp() {
            if (has("com.nokia.mid.ui.FullCanvas")) DeviceControl.setLights(0, 100);
        }
    }

    public static class AsksForTheProfiles extends Lacks {
        protected void startApp() {
            if (!System.getProperty("microedition.profiles").equals("MIDP-1.0"))
                DeviceControl.setLights(0, 100);
        }
    }

    public static class CatchesTheError extends Lacks {
        protected void startApp() {
            try {
                DeviceControl.setLights(0, 100);
            } catch (Throwable e) {
                notifyDestroyed();
            }
        }
    }

    /** The compiler adds a handler that makes an error of CLDC 1.1. */
    public static class HasAClassLiteral extends Lacks {
        protected void startApp() {
            System.out.println(Lacks.class.getName());
        }
    }

    public static class ViewsItsArray extends Lacks {
        Object array = new Lacks.Task[1];

        protected void startApp() {
            ((java.util.TimerTask[]) array)[0].cancel();
        }
    }

    static abstract class Task extends java.util.TimerTask {}

    public static class AsksForSomethingElse extends Lacks {
        protected void startApp() {
            if (has("com.samsung.util.Vibration")) notifyDestroyed();
            DeviceControl.setLights(0, 100);
        }
    }
}
