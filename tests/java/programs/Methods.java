// Overloads, variable arguments and recursion.
public class Methods {
    static String pick(int x) { return "int"; }
    static String pick(long x) { return "long"; }
    static String pick(double x) { return "double"; }
    static String pick(String x) { return "String"; }
    static String pick(int x, double y) { return "int, double"; }
    static String pick(double x, double y) { return "double, double"; }

    static String phase(long x) { return "widened"; }
    static String phase(Integer x) { return "boxed"; }
    static String phase(int... x) { return "varargs " + x.length; }

    static double mean(String label, double... values) {
        double sum = 0;
        for (double value : values) sum += value;
        System.out.print(label + " of " + values.length + ": ");
        return sum / values.length;
    }

    static double widened(int n) { return n; }
    static long factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }
    static int fibonacci(int n) { return n < 2 ? n : fibonacci(n - 1) + fibonacci(n - 2); }
    static boolean even(int n) { return n == 0 || odd(n - 1); }
    static boolean odd(int n) { return n != 0 && even(n - 1); }

    static void permute(String done, String left) {
        if (left.isEmpty()) {
            System.out.print(done + " ");
            return;
        }
        for (int i = 0; i < left.length(); i++) {
            permute(done + left.charAt(i), left.substring(0, i) + left.substring(i + 1));
        }
    }

    public static void main(String... args) {
        System.out.println(pick('a') + " " + pick((byte) 1) + " " + pick(1L) + " " + pick(1f) + " " + pick(null));
        System.out.println(pick(1, 2) + "; " + pick(1L, 2) + "; " + pick(Integer.valueOf(1)));
        System.out.println(phase(1) + ", " + phase(Integer.valueOf(1)) + ", " + phase() + ", " + phase(1, 'b'));
        System.out.println(mean("none"));
        System.out.println(mean("mixed", 1, 2.5f, 'a'));
        System.out.println(mean("array", new double[] {1, 2}));
        System.out.println(widened(3) + " " + factorial(20) + " " + factorial(21));
        System.out.println(fibonacci(18) + " " + Methods.even(501));
        permute("", "abc");
        System.out.println();
    }
}
