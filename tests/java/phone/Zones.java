import java.util.Calendar;
import java.util.Date;
import java.util.Random;
import java.util.TimeZone;
import javax.microedition.midlet.MIDlet;

/** The clock, a game's own zone and calendar, and what CLDC leaves out of Calendar. */
public class Zones extends MIDlet {
    static final int HOUR = 3600000;

    /** Two hours east, and three in July. */
    static class Eastern extends TimeZone {
        public int getOffset(int era, int year, int month, int day, int dayOfWeek, int millis) {
            System.out.println("getOffset " + era + " " + year + " " + month + " " + day + " " + dayOfWeek + " " + millis);
            return month == Calendar.JULY ? 3 * HOUR : 2 * HOUR;
        }

        public int getRawOffset() {
            return 2 * HOUR;
        }

        public boolean useDaylightTime() {
            return true;
        }
    }

    static class Own extends Calendar {
        protected long getTimeInMillis() {
            return super.getTimeInMillis() + 1;
        }

        protected void setTimeInMillis(long time) {
            super.setTimeInMillis(time * 1000);
        }
    }

    static void clock() {
        long now = System.currentTimeMillis();
        System.out.println("now " + (new Date().getTime() - now) + " " + (Calendar.getInstance().getTime().getTime() - now)
                + " " + (new Own().getTime().getTime() - now) + " " + (new Random().nextLong() == new Random(now).nextLong()));
    }

    static void ownZone() {
        Calendar calendar = Calendar.getInstance(new Eastern());
        calendar.setTime(new Date(0));
        System.out.println("hour " + calendar.get(Calendar.HOUR_OF_DAY));
        calendar.set(Calendar.MONTH, Calendar.JULY);
        System.out.println("hours since 1970 " + calendar.getTime().getTime() / HOUR);
        System.out.println("hour " + calendar.get(Calendar.HOUR_OF_DAY));
        calendar.setTimeZone(TimeZone.getDefault());
        System.out.println("in GMT " + calendar.get(Calendar.DATE) + " " + calendar.get(Calendar.HOUR_OF_DAY));
    }

    static void fields() {
        Calendar calendar = new Own();
        calendar.setTime(new Date(7));
        calendar.set(Calendar.DAY_OF_WEEK, Calendar.MONDAY);
        System.out.println("own " + calendar.getTime().getTime() + " " + calendar.get(Calendar.DAY_OF_WEEK));
        StringBuffer known = new StringBuffer("fields");
        for (int field = 0; field < 17; field++) {
            try {
                calendar.get(field);
                known.append(' ').append(field);
            } catch (ArrayIndexOutOfBoundsException failure) {
                known.append(" -");
            }
        }
        System.out.println(known);
    }

    /** Whatever the time wraps to, the fields come back in range. */
    static void extremes(int value) {
        Calendar calendar = Calendar.getInstance();
        calendar.setTime(new Date(Long.MIN_VALUE));
        calendar.set(Calendar.YEAR, value);
        calendar.set(Calendar.MONTH, value);
        calendar.set(Calendar.DATE, value);
        for (int field = Calendar.MILLISECOND; field >= Calendar.AM_PM; field--)
            calendar.set(field, value);
        int month = calendar.get(Calendar.MONTH);
        System.out.println("in range " + (month >= 0 && month < 12));
    }

    static void offsets() {
        int[][] days = {{1, 2000, 1, 29, 3, 24 * HOUR - 1}, {0, 1, 0, 1, 1, 0}, {2, 2000, 0, 1, 1, 0},
                {1, 2000, 12, 1, 1, 0}, {1, 2000, -1, 1, 1, 0}, {1, 2001, 1, 29, 1, 0}, {1, 2000, 0, 0, 1, 0},
                {1, 2000, 0, 1, 8, 0}, {1, 2000, 0, 1, 1, 24 * HOUR}};
        StringBuffer line = new StringBuffer("offsets");
        for (int index = 0; index < days.length; index++) {
            int[] day = days[index];
            try {
                line.append(" " + TimeZone.getDefault().getOffset(day[0], day[1], day[2], day[3], day[4], day[5]));
            } catch (IllegalArgumentException failure) {
                line.append(" -");
            }
        }
        System.out.println(line);
    }

    protected void startApp() {
        String[] ids = TimeZone.getAvailableIDs();
        System.out.println(ids.length + " " + ids[0] + " " + ids[1] + " " + TimeZone.getTimeZone("Asia/Tokyo").getID()
                + " " + new Eastern().getID());
        clock();
        ownZone();
        fields();
        extremes(Integer.MAX_VALUE);
        extremes(Integer.MIN_VALUE);
        offsets();
        notifyDestroyed();
    }

    protected void pauseApp() {}

    protected void destroyApp(boolean unconditional) {}
}
