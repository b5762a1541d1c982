import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;

// Runs the cipher before the rocket, and looks letters up in an alphabet.
public class Reader {
    static BufferedReader in = new BufferedReader(new InputStreamReader(System.in));

    static String ask(String question) throws IOException {
        System.out.println(question);
        return in.readLine();
    }

    public static void main(String[] args) throws IOException {
        String msg = ask("Type your secret message:");
        String mode = ask("(E)ncrypt or (D)ecrypt?");
        int key = Integer.parseInt(ask("Shift by how much?"));
        if (mode.toUpperCase().startsWith("E")) {
            System.out.println("Encrypted message:\n" + encrypt(msg, key));
        } else {
            System.out.println("Decrypted message:\n" + decrypt(msg, key));
        }
        int boosters = Integer.parseInt(ask("How many boosters should the rocket have?"));
        int size = Integer.parseInt(ask("What size should it be?"));
        drawRocket(size, boosters);
        System.out.println("Lift off!");
    }

    static String alphabet() {
        String letters = "";
        for (char c = ' '; c <= '~'; c++) {
            letters += c;
        }
        return letters;
    }

    static String translate(String msg, String from, String to) {
        char[] letters = msg.toCharArray();
        for (int i = 0; i < letters.length; i++) {
            int at = from.indexOf(letters[i]);
            if (at != -1) {
                letters[i] = to.charAt(at);
            }
        }
        return new String(letters);
    }

    static String rotated(int key) {
        return alphabet().substring(key % 95) + alphabet().substring(0, key % 95);
    }

    public static String encrypt(String msg, int key) {
        return translate(msg, alphabet(), rotated(key));
    }

    public static String decrypt(String msg, int key) {
        return translate(msg, rotated(key), alphabet());
    }

    public static void drawRocket(int size, int numBoosters) {
        int n = size * 2;
        for (int i = 0; i < n; i++) {
            System.out.printf("%" + (n + 2) + "s**%s%n", "/".repeat(i), "\\".repeat(i));
        }
        String band = "+" + "=*".repeat(n + 2) + "+";
        String unit = "||" + "~#".repeat(n + 1) + "||";
        System.out.printf("  +%s+%n", "=*".repeat(n));
        System.out.printf(" //%s\\\\%n//%s\\\\%n", " %".repeat(n), " %".repeat(n + 1));
        System.out.printf("%s%n%s%n%s%n%s%n", band, unit, unit, band);
        while (numBoosters-- > 0) {
            for (int dots = size; dots >= 0; dots--) {
                boosterRow(dots, "/\\".repeat(size + 1 - dots));
            }
            for (int dots = 0; dots <= size; dots++) {
                boosterRow(dots, "\\/".repeat(size + 1 - dots));
            }
            System.out.println(band);
        }
        System.out.println("//  " + "/\\  ".repeat(size) + "\\\\");
    }

    static void boosterRow(int dots, String teeth) {
        System.out.println("|" + ".".repeat(dots) + teeth + ".".repeat(2 * dots) + teeth + ".".repeat(dots) + "|");
    }
}
