import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("What size rocket would you like to build?");
        int size = Integer.parseInt(in.nextLine());
        System.out.println("How many boosters?");
        int numBoosters = Integer.parseInt(in.nextLine());
        drawRocket(size, numBoosters);

        System.out.println("What is your message?");
        String msg = in.nextLine();
        System.out.println("What is your key?");
        int key = in.nextInt();
        System.out.println("type 1 for encrypt or 2 for decrypt?");
        if (in.nextInt() == 1) {
            System.out.println("Your message encrypted is: " + encrypt(msg, key));
        } else {
            System.out.println("Your message decrypted is: " + decrypt(msg, key));
        }
    }

    public static void drawRocket(int size, int numBoosters) {
        drawSpacecraft(size);
        drawAdapter(size);
        drawInstrumentUnit(size);
        for (int i = 0; i < numBoosters; i++) {
            drawBooster(size);
        }
        System.out.println("//" + "  /\\".repeat(size) + "  \\\\");
    }

    static void drawSpacecraft(int size) {
        for (int i = 0; i < 2 * size; i++) {
            System.out.println(" ".repeat(2 * size + 2 - i) + "/".repeat(i) + "**" + "\\".repeat(i));
        }
        System.out.println("  +" + "=*".repeat(2 * size) + "+");
    }

    static void drawAdapter(int size) {
        System.out.println(" //" + " %".repeat(2 * size) + "\\\\");
        System.out.println("//" + " %".repeat(2 * size + 1) + "\\\\");
        drawBand(size);
    }

    static void drawInstrumentUnit(int size) {
        for (int i = 0; i < 2; i++) {
            System.out.println("||" + "~#".repeat(2 * size + 1) + "||");
        }
        drawBand(size);
    }

    static void drawBooster(int size) {
        for (int i = 0; i <= size; i++) {
            drawBoosterRow(size, i, "/\\");
        }
        for (int i = size; i >= 0; i--) {
            drawBoosterRow(size, i, "\\/");
        }
        drawBand(size);
    }

    static void drawBoosterRow(int size, int i, String shape) {
        String dots = ".".repeat(size - i);
        String half = dots + shape.repeat(i + 1) + dots;
        System.out.println("|" + half + half + "|");
    }

    static void drawBand(int size) {
        System.out.println("+" + "=*".repeat(2 * size + 2) + "+");
    }

    public static String encrypt(String msg, int key) {
        String result = "";
        for (int i = 0; i < msg.length(); i++) {
            result += (char) ((msg.charAt(i) - 32 + key) % 95 + 32);
        }
        return result;
    }

    public static String decrypt(String msg, int key) {
        return encrypt(msg, 95 - key % 95);
    }
}
