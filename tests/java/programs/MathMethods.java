// Math, with the result type of each overload.
public class MathMethods {
    public static void main(String[] args) {
        for (double x : new double[] {2.5, 3.5, -2.5, -0.4, 0.49999999999999994, 1e19, Double.NaN}) {
            System.out.println(Math.round(x) + " " + Math.floor(x) + " " + Math.ceil(x) + " " + Math.rint(x) + " " + Math.signum(x));
        }
        int fromFloat = Math.round(2.5f);
        System.out.println(fromFloat + " " + Math.round(123456789) + " " + Math.round(3.14159 * 100) / 100.0);
        System.out.println(Math.abs(-3) + " " + Math.abs(-3L) + " " + Math.abs(-0.1f) + " " + Math.abs(-0.0));
        System.out.println(Math.abs(Integer.MIN_VALUE) + " " + Math.max('a', 'b') + " " + Math.max(1, 2L));
        System.out.println(Math.max(1, 0.5) + " " + Math.min(0.0, -0.0) + " " + Math.max(1, Double.NaN) + " " + Math.min(1, 2f));
        System.out.println(Math.pow(2, 10) + " " + Math.pow(2, -2) + " " + Math.pow(0, 0) + " " + Math.pow(-8, 1.0 / 3));
        System.out.println(Math.pow(10, 15) + " " + (int) Math.pow(2, 31) + " " + Math.pow(1, Double.NaN));
        System.out.println(Math.sqrt(2) + " " + Math.sqrt(-1) + " " + Math.cbrt(27) + " " + Math.hypot(3, 4));
        System.out.println(Math.floorDiv(-7, 2) + " " + Math.floorMod(-7, 3) + " " + Math.floorMod(7L, -3L));
        System.out.println(Math.PI + " " + Math.E + " " + Math.toRadians(180) + " " + Math.toDegrees(1));
        System.out.println(Math.log10(1000) + " " + Math.log(0) + " " + Math.exp(0));

        // The last digit of these may differ between machines.
        for (double x = 0.25; x < 1; x += 0.25) {
            System.out.printf("%.10f %.10f %.10f%n", Math.sin(x), Math.cos(x), Math.tan(x));
            System.out.printf("%.10f %.10f %.10f %.10f%n", Math.asin(x), Math.acos(x), Math.atan(x), Math.atan2(x, -1));
            System.out.printf("%.10f %.10f %.10f%n", Math.log(x), Math.exp(x), Math.pow(1.05, x));
        }
    }
}
