// A class is initialised at its first use, from top to bottom.
public class InitialisationOrder {
    static int early = peek();
    static int late = note("late", 5);

    static {
        System.out.println("static block sees " + early + " and " + late);
    }

    static int peek() {
        return late;
    }

    static int note(String what, int value) {
        System.out.println("initialising " + what);
        return value;
    }

    static class Settings {
        static final int CONSTANT = 3;
        static final int COMPUTED = note("Settings.COMPUTED", 4);
    }

    static class Unused {
        static int never = note("Unused.never", 0);
    }

    static class Widget {
        static Widget first = new Widget();
        static int count = 10;
        int width = note("width", 2);

        {
            count++;
            System.out.println("instance block, count " + count);
        }

        int height = note("height", width * 2);

        Widget() {
            this(note("argument", 1));
            System.out.println("Widget()");
        }

        Widget(int extra) {
            System.out.println("Widget(int) " + (height + extra));
        }
    }

    public static void main(String[] args) {
        System.out.println("main");
        System.out.println(Settings.CONSTANT);
        Unused[] none = new Unused[2];
        System.out.println(Settings.COMPUTED + Settings.COMPUTED + none.length);
        new Widget(note("outer argument", 7));
        System.out.println(Widget.count);
    }
}
