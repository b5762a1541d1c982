// Overflow, division, shifts and bitwise operators.
public class IntegerArithmetic {
    public static void main(String[] args) {
        int max = Integer.MAX_VALUE, min = Integer.MIN_VALUE;
        System.out.println((max + 1) + " " + (min - 1) + " " + max * 2 + " " + -min + " " + min / -1 + " " + min % -1);
        long least = Long.MIN_VALUE;
        System.out.println((least - 1) + " " + least / -1 + " " + least % -1);
        int days = 365;
        long wrong = days * 24 * 60 * 60 * 1000;
        long right = days * 24L * 60 * 60 * 1000;
        System.out.println(wrong + " " + right);

        for (int a : new int[] {7, -7}) {
            for (int b : new int[] {2, -2}) {
                System.out.println(a + " and " + b + ": " + a / b + " " + a % b);
            }
        }
        int n = -77;
        for (int by : new int[] {0, 1, 31, 32, 33, 64, -1}) {
            System.out.println((n << by) + " " + (n >> by) + " " + (n >>> by));
            System.out.println(((long) n << by) + " " + ((long) n >> by) + " " + ((long) n >>> by));
        }
        long distance = 35;
        System.out.println(1 << distance);
        byte small = -8;
        System.out.println((small >>> 1) + " " + (small & 0xFF));
        System.out.println((n & 29) + " " + (n | 29) + " " + (n ^ 29) + " " + ~n);
        System.out.println(1 + 2 << 3 & 0xFF | 4 ^ 5);
        System.out.println(10 - 4 - 3 + " " + 100 / 10 / 5 + " " + - -n + " " + 2 * 7 % 4);

        long zero = 0;
        try {
            System.out.println(5 % zero);
        } catch (ArithmeticException e) {
            System.out.println(e);
        }
    }
}
