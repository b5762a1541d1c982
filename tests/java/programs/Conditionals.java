// The type of a conditional expression depends on both branches.
public class Conditionals {
    static String type(byte x) { return "byte " + x; }
    static String type(short x) { return "short " + x; }
    static String type(char x) { return "char " + x; }
    static String type(int x) { return "int " + x; }
    static String type(long x) { return "long " + x; }
    static String type(float x) { return "float " + x; }
    static String type(double x) { return "double " + x; }

    public static void main(String[] args) {
        boolean yes = args.length == 0;
        int variable = 0;
        final int constant = 0;
        byte b = 1;
        short s = 2;
        System.out.println(type(yes ? 1 : 2.0));
        System.out.println(type(yes ? 1L : 2f));
        System.out.println(type(yes ? 1 : 2L));
        System.out.println(type(yes ? 'a' : variable));
        System.out.println(type(yes ? 'a' : constant));
        System.out.println(type(yes ? 'a' : 70000));
        System.out.println(type(yes ? 98 : 'a'));
        System.out.println(type(yes ? b : s));
        System.out.println(type(yes ? b : 100));
        System.out.println(type(yes ? b : 200));
        System.out.println(type(yes ? b : 'a'));
        Integer boxed = 3;
        Double other = 4.0;
        System.out.println(yes ? boxed : other);
        System.out.println(yes ? 1 : "one");
        System.out.println("got " + (yes ? null : 0));
        for (int mark = 55; mark < 100; mark += 15) {
            System.out.println(mark >= 85 ? 'A' : mark >= 70 ? 'B' : 'C');
        }
    }
}
