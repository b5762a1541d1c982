import static java.util.Locale.US;

import java.util.Locale;
import java.util.Scanner;

public class Locales {
    public static void main(String[] args) {
        Locale.setDefault(Locale.US);
        Locale here = US;
        System.out.println(here + " " + (here == Locale.US) + " " + here.equals(US) + " " + here.toString());
        System.out.println(String.format(Locale.US, "%,.2f and %s", 1234.567, here));
        System.out.printf(here, "%d%%%n", 5).format(US, "no arguments%n");
        System.out.println("Title".toUpperCase(Locale.US) + "Title".toLowerCase(Locale.US));
        Scanner in = new Scanner("1,000.5 2.5").useLocale(Locale.US);
        in.useLocale(here);
        System.out.println(in.nextDouble() + in.nextDouble());
        here = null;
        System.out.println(String.format(here, "%,.1f", 1234.56));
        System.out.println("a".toUpperCase(here));
    }
}
