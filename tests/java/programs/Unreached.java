import static java.lang.Math.*;
import static java.util.concurrent.TimeUnit.*;

import java.awt.geom.Point2D;
import java.io.*;
import java.text.ParseException;
import java.util.*;
import javax.swing.JOptionPane;

/** Valid Java that is full of what is unsupported, none of which the run comes to. */
public class Unreached {
    static Map<String, Integer> scores;
    static Point2D.Double corner;

    static class Sizes {
        static final int TWICE = 2 * Sizes.BITS;
        static final int BITS = Integer.SIZE;
        final File home = new File(".");

        Sizes() { this(new File("a")); }

        Sizes(File file) {}
    }

    enum Unit {
        ONE(java.math.BigInteger.ONE);

        Unit(java.math.BigInteger size) {}
    }

    static double returns() {
        return new Random().nextGaussian();
    }

    static Set<String> returnsUnsupported(boolean empty) {
        if (empty) return null;
        var names = new HashSet<String>();
        for (String name : names) names.add(name);
        return names;
    }

    static int assigns(File file) {
        int size, other = Integer.bitCount(1), third = other;
        size = (int) file.length();
        int inTest;
        if ((inTest = scores.size()) > 0) size++;
        return size + inTest + third;
    }

    static int leavesLoops(Deque<String> queue) {
        outer:
        while (true) {
            do {
                if (queue.isEmpty()) break outer;
            } while (true);
        }
        for (Iterator<String> each = queue.iterator(); ; each.next()) {
            if (!each.hasNext()) return 1;
        }
    }

    static int throwsChecked() throws ParseException {
        try (Scanner in = new Scanner(new File("scores"))) {
            return in.nextInt();
        } catch (FileNotFoundException e) {
            try {
                new FileWriter("log").close();
                SECONDS.sleep(1);
            } catch (IOException | InterruptedException again) {
                throw new ParseException("", 0);
            }
        }
        throw new MissingResourceException("", "", "");
    }

    static int finallyNeverEnds() {
        try {
            Thread.sleep(1);
        } finally {
            throw new EmptyStackException();
        }
    }

    static int constants(int n) {
        final int bytes = Integer.BYTES;
        byte small = bytes, smaller = Sizes.TWICE;
        switch (n) {
            case bytes: return small;
            case Sizes.TWICE: return smaller;
        }
        return 1 + switch (n) {
            case 0 -> Integer.bitCount(n);
            default -> Long.bitCount(n);
        };
    }

    static void show(File file) {}

    static void show(File[] files) {}

    static void show(String text) throws ParseException {
        System.out.println(text);
    }

    public static void main(String[] args) {
        try {
            show("before " + abs(-1));
            if (args.length > 0) JOptionPane.showMessageDialog(null, returnsUnsupported(true));
            Integer.parseInt("x");
        } catch (ParseException | StackOverflowError e) {
            System.out.println(e.getMessage());
        } catch (NumberFormatException e) {
            System.out.println("after");
        }
    }
}
