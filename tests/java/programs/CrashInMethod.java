// An uncaught exception is reported at the line that raised it, after each finally has run.
public class CrashInMethod {
    static int at(int[] values, int index) {
        return values[index];
    }

    static int total(int[] values) {
        int sum = 0;
        try {
            for (int i = 0; i <= values.length; i++) {
                sum += at(values, i);
                System.out.println("so far " + sum);
            }
        } catch (ArithmeticException e) {
            System.out.println("the wrong kind");
        } finally {
            System.out.println("stopped at " + sum);
        }
        return sum;
    }

    public static void main(String[] args) {
        int[] values = {4, 8, 15};
        System.out.print("Adding: ");
        System.out.println("total " + total(values));
    }
}
