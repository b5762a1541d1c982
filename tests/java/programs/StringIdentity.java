// Constant strings are shared; strings made while running are not.
public class StringIdentity {
    static final String PREFIX = "he";
    static final int TWO = 1 + 1;

    static String greeting() {
        return "hello";
    }

    public static void main(String[] args) {
        String hello = "hello";
        String part = "he";
        final String fixed = "he";
        final String late;
        late = "he";
        System.out.println(hello == greeting());
        System.out.println(hello == "he" + "llo");
        System.out.println(hello == PREFIX + "llo");
        System.out.println(hello == fixed + 'l' + "lo");
        System.out.println(hello == part + "llo");
        System.out.println(hello == late + "llo");
        System.out.println("a2true1.5" == "a" + TWO + (TWO > 1) + 1.5);
        System.out.println(hello == (TWO == 2 ? "hel" : "x") + "lo");
        System.out.println(hello == new String("hello"));
        System.out.println(hello == (part + "llo").intern());
        System.out.println(hello == hello + "");

        // A method that changes nothing returns the same string.
        System.out.println(hello == hello.trim());
        System.out.println(hello == hello.toLowerCase());
        System.out.println(hello == hello.substring(0));
        System.out.println(hello == hello.toString());
        System.out.println(hello == "HELLO".toLowerCase());

        String typed = new java.util.Scanner(System.in).nextLine();
        System.out.println((typed == hello) + " " + (typed != hello) + " " + typed.equals(hello));
        System.out.println("same? " + hello == hello);
    }
}
