// Widening, narrowing and numeric promotion.
public class Casts {
    public static void main(String[] args) {
        int[] ints = {127, 128, 255, 256, -129, 32768, 65536, -1, 16777217};
        for (int i : ints) {
            System.out.println((byte) i + " " + (short) i + " " + (int) (char) i + " " + (float) i);
        }
        double[] doubles = {3.99, -3.99, -0.0, 300.7, 1e10, -1e10, 1e30, Double.NaN, Double.NEGATIVE_INFINITY};
        for (double d : doubles) {
            System.out.println((byte) d + " " + (short) d + " " + (int) (char) d + " " + (int) d + " " + (long) d);
        }
        long big = 123456789012345678L;
        float asFloat = big;
        double asDouble = big;
        System.out.println((int) big + " " + asFloat + " " + asDouble + " " + (long) asFloat);

        // A long becomes a float in one rounding, not by way of double.
        long awkward = (1L << 60) + (1L << 36) + 1;
        System.out.println((long) (float) awkward + " " + (long) (float) (double) awkward);

        byte b = 100;
        short s = 30000;
        System.out.println((b + b) + " " + (byte) (b + b) + " " + s * s + " " + -b + " " + ~b);
        int seven = 7, two = 2;
        System.out.println((double) seven / two + " " + (double) (seven / two) + " " + seven / 2f);
        System.out.println((int) 2.9 * 2.9 + " " + (int) (2.9 * 2.9) + " " + (int) -2.9 + " " + ((seven) - two));
        int odd = 16777217;
        float even = 16777216f;
        System.out.println((odd == even) + " " + (odd == (double) even));
        System.out.println((0.1f == 0.1) + " " + (0.5f == 0.5) + " " + (double) 0.1f + " " + (float) 1e40);
    }
}
