// The everyday methods of String.
public class StringMethods {
    public static void main(String[] args) {
        String s = "Hello, World";
        System.out.println(s.length() + " " + s.charAt(7) + " " + s.substring(7) + " " + s.substring(0, 4) + s.substring(12));
        System.out.println(s.indexOf('o') + " " + s.indexOf('o', 5) + " " + s.indexOf("lo") + " " + s.indexOf("z"));
        System.out.println(s.indexOf("") + " " + s.indexOf("l", -4) + " " + s.indexOf("l", 99) + " " + s.indexOf(87));
        System.out.println(s.lastIndexOf('l') + " " + s.lastIndexOf("l", 9) + " " + s.lastIndexOf(""));
        System.out.println(s.toUpperCase() + s.toLowerCase() + "straße".toUpperCase());
        System.out.println(s.contains("o, W") + " " + s.startsWith("Hell") + " " + s.endsWith("D"));
        System.out.println(s.equals(null) + " " + "a".equals('a') + " " + s.equalsIgnoreCase("hELLO, wORLD"));
        System.out.println("apple".compareTo("banana") + " " + "app".compareTo("apple") + " " + "a".compareTo("B"));
        System.out.println("a".compareToIgnoreCase("B") + " " + "".compareTo(""));
        System.out.println(s.replace('l', 'L') + s.replace("o", "") + "aaa".replace("aa", "b") + "ab".replace("", "-"));
        String padded = " \t two words \n";
        System.out.println("[" + padded.trim() + "][" + padded.strip() + "][" + padded.stripLeading() + "][" + padded.stripTrailing() + "]");
        System.out.println("".isEmpty() + " " + " ".isEmpty() + " " + " \t".isBlank());
        System.out.println("=-".repeat(3) + "x".repeat(0) + "a".concat("b"));
        System.out.println(String.join(", ", "a", "b", "c") + String.join("/", new String[] {"d", "e"}) + String.join("-"));
        System.out.println(String.valueOf(1) + String.valueOf(2.0) + String.valueOf('c') + String.valueOf(true));
        System.out.println(s.hashCode() + " " + "".hashCode() + " " + "%d%%".formatted(5));

        for (int i = 0; i < 5; i++) {
            try {
                switch (i) {
                    case 0 -> s.charAt(12);
                    case 1 -> "".charAt(0);
                    case 2 -> s.substring(5, 2);
                    case 3 -> s.substring(13);
                    default -> s.repeat(-1);
                }
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
    }
}
