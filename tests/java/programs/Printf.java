// Format strings, with their rounding and their failures.
public class Printf {
    public static void main(String[] args) {
        System.out.printf("[%d][%5d][%-5d][%05d][%+d][% d][%(d][%,d]%n", 1, 42, 42, -42, 7, 7, -7, 1234567890123L);
        System.out.printf("[%x][%X][%o][%04x][%x][%x]%n", 255, 255, 8, 10, -1, (byte) -1);
        System.out.printf("[%s][%8s][%-8s][%.2s][%S][%s][%s]%n", "abc", "abc", "abc", "abc", "abc", null, 1.0f);
        System.out.printf("[%c][%3c][%c][%b][%b][%B][%%]%n", 'x', 'y', 65, true, null, "text");
        System.out.printf("%2$s %1$s %s%n", "a", "b", "unused");
        double[] values = {0, -0.0, 0.5, 2.5, 0.125, 1.005, 2.675, 999.999, -0.001, 1234567.891, 1e20, Double.NaN, 1 / 0.0};
        for (double v : values) {
            System.out.printf("%f|%.0f|%.2f|%,12.1f|%-8.1f|%+09.2f|%.3e%n", v, v, v, v, v, v, v);
        }
        System.out.format("%.20f %.10f\n", 0.1, 0.1f);
        int width = 6;
        System.out.println(String.format("%" + width + "s$%.2f", "", 3.0));

        String[] faulty = {"%f", "%d %d", "%q", "100%", "%.2d", "%-d", "%05s"};
        for (String format : faulty) {
            try {
                System.out.println(String.format(format, 1));
            } catch (IllegalArgumentException e) {
                System.out.println(e);
            }
        }
        try {
            // The text before the faulty conversion is already out.
            System.out.printf("total: %d%n", 2.5);
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
