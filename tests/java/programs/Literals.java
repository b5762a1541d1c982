// Every way of writing a primitive value.
public class Literals {
    public static void main(String[] args) {
        System.out.println(0 + " " + 007 + " " + 017 + " " + 0x1F + " " + 0XaB + " " + 0b1010);
        System.out.println(1_000_000 + " " + 1__0 + " " + 0_17 + " " + 0xFF_FF);
        System.out.println(-2147483648 + " " + 2147483647);
        System.out.println(0xFFFFFFFF + " " + 0x80000000 + " " + 037777777777);
        System.out.println(0xFFFFFFFFL + " " + 0x8000000000000000L + " " + 10l);
        System.out.println(-9223372036854775808L + " " + 9223372036854775807L);
        System.out.println(1. + " " + .5 + " " + 1e3 + " " + 1E-3 + " " + 1.e+2 + " " + 09.5);
        System.out.println(1f + " " + 1d + " " + 2.5F + " " + 1e10f + " " + 1_0.2_5);
        System.out.println(0x1f + " " + 0x1d + " " + (0x1e-1));
        System.out.println(4.9e-324 + " " + 1.4e-45f + " " + 3.4028235e38f);

        char[] escapes = {'\b', '\t', '\n', '\f', '\r', '\s', '\"', '\'', '\\', '\0', '\101', '\377', '\u00e9', '"'};
        for (char c : escapes) {
            System.out.print((int) c + " ");
        }
        System.out.println();

        System.out.println(Byte.MIN_VALUE + " " + Byte.MAX_VALUE);
        System.out.println(Short.MIN_VALUE + " " + Short.MAX_VALUE);
        System.out.println(Integer.MIN_VALUE + " " + Integer.MAX_VALUE);
        System.out.println(Long.MIN_VALUE + " " + Long.MAX_VALUE);
        System.out.println(Float.MIN_VALUE + " " + Float.MAX_VALUE);
        System.out.println(Double.MIN_VALUE + " " + Double.MAX_VALUE);
        System.out.println((int) Character.MIN_VALUE + " " + (int) Character.MAX_VALUE);
        System.out.println(true + " " + false + " " + null);
    }
}
