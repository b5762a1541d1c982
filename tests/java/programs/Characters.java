// Arithmetic on char, and the Character class.
public class Characters {
    public static void main(String[] args) {
        char c = 'a';
        System.out.println(c + 1);
        System.out.println((char) (c + 1));
        System.out.println(c + 'b' + "c" + c + 'b');
        System.out.println(+c);
        System.out.println(++c);
        System.out.println(c += 2);
        c *= 1.1;
        System.out.println(c);
        char zero = 0;
        zero--;
        System.out.println((int) zero + " " + ('7' - '0') + " " + ('a' < 'B') + " " + ('A' == 65.0));

        String secret = "";
        for (char letter : "xyzabc".toCharArray()) {
            secret += (char) ('a' + (letter - 'a' + 3) % 26);
        }
        System.out.println(secret);

        for (char x : "aZ7 \t_?éß".toCharArray()) {
            System.out.print(Character.isLetter(x) + " " + Character.isDigit(x) + " " + Character.isLetterOrDigit(x));
            System.out.print(" " + Character.isUpperCase(x) + " " + Character.isLowerCase(x));
            System.out.print(" " + Character.isWhitespace(x) + " " + Character.isAlphabetic(x));
            System.out.print(" " + Character.toUpperCase(x) + Character.toLowerCase(x));
            System.out.println(" " + Character.getNumericValue(x));
        }
        System.out.println(Character.toUpperCase(c + 1));
        System.out.println(Character.toString('q') + 1 + Character.compare('a', 'd'));
        System.out.println(Character.digit('f', 16) + " " + Character.forDigit(11, 16));
        char[] word = {'h', 'i'};
        System.out.println(word);
        System.out.println(new String(word) + String.valueOf(word));
    }
}
