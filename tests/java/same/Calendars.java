import java.util.Calendar;
import java.util.Date;
import java.util.Random;
import java.util.TimeZone;

/** Date, Calendar and GMT, in the years since the Gregorian calendar began. */
public class Calendars extends Program {
    static final int[] SETTABLE = {Calendar.YEAR, Calendar.MONTH, Calendar.DATE, Calendar.AM_PM, Calendar.HOUR,
            Calendar.HOUR_OF_DAY, Calendar.MINUTE, Calendar.SECOND, Calendar.MILLISECOND};
    static final long LEAP_DAY = 951832805006L;

    static Calendar at(long time) {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(new Date(time));
        return calendar;
    }

    static void show(Calendar calendar) {
        StringBuffer line = new StringBuffer();
        for (int index = 0; index < SETTABLE.length; index++)
            line.append(calendar.get(SETTABLE[index])).append(' ');
        System.out.println(line + "/ " + calendar.get(Calendar.DAY_OF_WEEK) + " " + calendar.getTime().getTime());
    }

    static void dates() {
        long[] times = {0, -1, LEAP_DAY, Long.MIN_VALUE, Long.MAX_VALUE};
        Date date = new Date();
        for (int index = 0; index < times.length; index++) {
            date.setTime(times[index]);
            System.out.println(date.getTime() + " " + date.hashCode() + " " + date.equals(new Date(-1)));
        }
        System.out.println(date.equals(null) + " " + date.equals(new Long(date.getTime())));
    }

    static void leniency() {
        int[] values = {-400, -1, 0, 1, 12, 24, 31, 60, 1000};
        for (int field = 1; field < SETTABLE.length; field++) {
            for (int index = 0; index < values.length; index++) {
                Calendar calendar = at(LEAP_DAY);
                calendar.set(SETTABLE[field], values[index]);
                show(calendar);
            }
        }
    }

    /** Nothing carries over until the next get. */
    static void severalFieldsAtOnce() {
        Random random = new Random(1);
        Calendar calendar = at(LEAP_DAY);
        for (int turn = 0; turn < 100; turn++) {
            for (int count = 0; count < 4; count++) {
                int field = SETTABLE[(random.nextInt() >>> 1) % SETTABLE.length];
                int value = random.nextInt() % 70;
                calendar.set(field, field == Calendar.YEAR ? 1970 + 3 * value : value);
            }
            show(calendar);
        }
    }

    static void comparing() {
        Calendar calendar = at(5), changed = at(9);
        changed.set(Calendar.MILLISECOND, 5);
        Object[] others = {at(4), at(5), at(6), changed, calendar, new Date(6), null};
        for (int index = 0; index < others.length; index++)
            System.out.println(calendar.before(others[index]) + " " + calendar.equals(others[index]) + " "
                    + calendar.after(others[index]));
    }

    static void zones() {
        String[] ids = {"GMT", "UTC", "Nowhere", ""};
        Calendar calendar = at(LEAP_DAY);
        for (int index = 0; index < ids.length; index++) {
            TimeZone zone = TimeZone.getTimeZone(ids[index]);
            calendar.setTimeZone(zone);
            System.out.println(calendar.getTimeZone().getID() + " " + Calendar.getInstance(zone).getTimeZone().getID()
                    + " " + zone.getRawOffset() + " " + zone.useDaylightTime() + " " + calendar.equals(at(LEAP_DAY)));
        }
        System.out.println(TimeZone.getDefault().getID());
    }

    static void fail(int which, Calendar calendar) {
        switch (which) {
        case 0: calendar.get(-1); break;
        case 1: calendar.get(17); break;
        case 2: calendar.set(-1, 0); break;
        case 3: calendar.set(17, 0); break;
        case 4: calendar.setTime(null); break;
        case 5: Calendar.getInstance(null); break;
        default: TimeZone.getTimeZone(null);
        }
    }

    protected void run() {
        dates();
        long[] times = {0, -1, 43199999, 43200000, LEAP_DAY, -2203891200001L, 4107542400000L, Long.MAX_VALUE};
        for (int index = 0; index < times.length; index++)
            show(at(times[index]));
        leniency();
        severalFieldsAtOnce();
        comparing();
        zones();
        for (int which = 0; which < 7; which++) {
            try {
                fail(which, at(0));
                System.out.println("no failure");
            } catch (RuntimeException failure) {
                System.out.println(failure.getClass());
            }
        }
    }
}
