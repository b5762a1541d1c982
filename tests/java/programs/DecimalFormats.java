import java.text.DecimalFormat;

// DecimalFormat rounds the exact binary value, with ties going to the even digit.
public class DecimalFormats {
    static final String[] PATTERNS = {
        "0", "#", "0.00", "#.##", "#.00", "0.0#", "000.0", "#,###", "#,##0.00", "$#,##0.00", "0.0%", "0.# kg",
    };

    static final double[] VALUES = {
        0, 0.5, 1.5, 2.5, 0.125, 0.375, 0.15, 2.675, 0.004, -0.004, -12.345, 999.999, 1234567.891, 1e15,
    };

    public static void main(String[] args) {
        for (String pattern : PATTERNS) {
            DecimalFormat format = new DecimalFormat(pattern);
            System.out.print(pattern + " ->");
            for (double value : VALUES) {
                System.out.print(" " + format.format(value));
            }
            System.out.println();
        }
        DecimalFormat money = new DecimalFormat("#,##0.00");
        System.out.println(money.format(42));
        System.out.println(money.format(Long.MAX_VALUE));
        System.out.println(money.format(19.99f));
        System.out.println(money.format(Double.NaN));
        System.out.println(money.format(1 / 0.0));
        System.out.println(Double.parseDouble(new DecimalFormat("#.#").format(2.0 / 3)));
    }
}
