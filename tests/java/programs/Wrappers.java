// Boxing, and parsing with the number wrappers.
public class Wrappers {
    public static void main(String[] args) {
        Integer a = 127, b = 127, c = 128, d = 128;
        System.out.println((a == b) + " " + c.equals(d) + " " + (c == 128) + " " + (c <= d));
        Long five = 5L;
        Double half = 0.5, sameHalf = 0.5;
        Character letter = 'x';
        Boolean truth = true;
        System.out.println(five.equals(5) + " " + five.equals(5L) + " " + half.equals(sameHalf));
        a++;
        half *= 3;
        letter++;
        double widened = a;
        System.out.println(a + " " + b + " " + half + " " + letter + " " + !truth + " " + widened);
        System.out.println(half.intValue() + " " + a.doubleValue() + " " + a.compareTo(b) + " " + a.toString().length());
        Integer missing = null;
        try {
            int value = missing;
            System.out.println(value);
        } catch (NullPointerException e) {
            System.out.println("cannot unbox " + missing);
        }

        for (String text : new String[] {"42", "+7", "-007", " 1", "", "1.5", "2147483648", "1e2", "3f", "NaN", "ten"}) {
            try {
                System.out.println(Integer.parseInt(text));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
            try {
                System.out.println(Double.parseDouble(text));
            } catch (NumberFormatException e) {
                System.out.println(e.getMessage());
            }
        }
        System.out.println(Long.parseLong("-9000000000") + " " + Float.parseFloat("0.1") + " " + Integer.parseInt("ff", 16));
        System.out.println(Boolean.parseBoolean("TRUE") + " " + Boolean.parseBoolean("yes") + " " + Integer.valueOf("12"));
        System.out.println(Integer.toBinaryString(-5) + " " + Integer.toHexString(255) + " " + Integer.toString(-35, 2));
        System.out.println(Integer.compare(3, 9) + " " + Double.compare(0.0, -0.0) + " " + Integer.max(3, 9));
    }
}
