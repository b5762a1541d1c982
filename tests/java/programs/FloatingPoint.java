// How float and double compute and print.
public class FloatingPoint {
    public static void main(String[] args) {
        double[] doubles = {
            100, 0.1 + 0.2, 1.0 / 3, 4.35 * 100, 0.001, 0.00099, 9999999, 1e7, 12345678.9,
            1e21, 2e23, 1e23, 2e-3, -0.0, 1.23e-300, 9007199254740993.0,
        };
        for (double d : doubles) {
            System.out.println(d + " " + (float) d);
        }
        float floatSum = 0;
        double doubleSum = 0;
        for (int i = 0; i < 10; i++) {
            floatSum += 0.1;
            doubleSum += 0.1;
        }
        System.out.println(floatSum + " " + doubleSum + " " + floatSum * 1.1f + " " + floatSum * 1.1);

        double zero = 0;
        double nan = zero / zero;
        System.out.println(1 / zero + " " + -1 / zero + " " + 1 / -zero + " " + nan + " " + 1 % zero);
        System.out.println((nan == nan) + " " + (nan != nan) + " " + (nan < 1) + " " + (nan >= 1) + " " + !(nan > 1));
        System.out.println((zero == -zero) + " " + Double.isNaN(nan) + " " + Double.isInfinite(1 / zero));
        System.out.println(5.5 % 2 + " " + -5.5 % 2 + " " + 1.0 % 0.1 + " " + 5.25f % -2);
        float large = 16777216f;
        large++;
        double fraction = 0.1;
        fraction--;
        System.out.println(large + " " + fraction + " " + Double.MAX_VALUE * 2 + " " + Double.MIN_VALUE / 2);
    }
}
