import java.util.Scanner;

// Draws with nested loops, and asks for the cipher's mode first, as a word.
public class ModeFirst {
    public static void main(String[] args) {
        Scanner numbers = new Scanner(System.in);
        Scanner text = new Scanner(System.in);
        System.out.print("Rocket size: ");
        int size = numbers.nextInt();
        System.out.print("Number of boosters: ");
        drawRocket(size, numbers.nextInt());
        System.out.print("Do you want to encrypt or decrypt? ");
        String mode = text.nextLine().trim();
        System.out.print("Message: ");
        String msg = text.nextLine();
        System.out.print("Key: ");
        int key = numbers.nextInt();
        if (mode.equalsIgnoreCase("encrypt")) {
            System.out.println(encrypt(msg, key));
        } else if (mode.equalsIgnoreCase("decrypt")) {
            System.out.println(decrypt(msg, key));
        } else {
            System.out.println("Unknown choice.");
        }
    }

    public static void drawRocket(int size, int numBoosters) {
        int width = 2 * size + 2;
        for (int row = 0; row < width - 2; row++) {
            for (int j = row; j < width; j++) System.out.print(' ');
            for (int j = 0; j < row; j++) System.out.print('/');
            System.out.print("**");
            for (int j = 0; j < row; j++) System.out.print('\\');
            System.out.println();
        }
        row("  +", "=*", width - 2, "+");
        row(" //", " %", width - 2, "\\\\");
        row("//", " %", width - 1, "\\\\");
        row("+", "=*", width, "+");
        row("||", "~#", width - 1, "||");
        row("||", "~#", width - 1, "||");
        row("+", "=*", width, "+");
        for (int b = 1; b <= numBoosters; b++) {
            for (int r = 1; r <= width; r++) {
                boolean top = r <= size + 1;
                int teeth = top ? r : width + 1 - r;
                System.out.print('|');
                for (int side = 0; side < 2; side++) {
                    for (int j = teeth; j <= size; j++) System.out.print('.');
                    for (int j = 0; j < teeth; j++) System.out.print(top ? "/\\" : "\\/");
                    for (int j = teeth; j <= size; j++) System.out.print('.');
                }
                System.out.println('|');
            }
            row("+", "=*", width, "+");
        }
        row("//", "  /\\", size, "  \\\\");
    }

    static void row(String left, String middle, int count, String right) {
        System.out.print(left);
        for (int i = 0; i < count; i++) System.out.print(middle);
        System.out.println(right);
    }

    public static String encrypt(String msg, int key) {
        String out = "";
        for (int i = 0; i < msg.length(); i++) {
            int x = (int) msg.charAt(i) + key;
            while (x > 126) x -= 95;
            out = out + (char) x;
        }
        return out;
    }

    public static String decrypt(String msg, int key) {
        String out = "";
        for (int i = 0; i < msg.length(); i++) {
            int x = (int) msg.charAt(i) - key;
            while (x < 32) x += 95;
            out = out + (char) x;
        }
        return out;
    }
}
