import java.util.Scanner;

public class Menu {
    public static void main(String[] args) {
        Scanner console = new Scanner(System.in);
        while (true) {
            System.out.println("1) Draw a rocket\n2) Encrypt a message\n3) Decrypt a message\n0) Exit");
            int choice = console.nextInt();
            if (choice == 0) {
                return;
            } else if (choice == 1) {
                System.out.print("Enter the size: ");
                int size = console.nextInt();
                System.out.print("Enter the number of boosters: ");
                drawRocket(size, console.nextInt());
            } else if (choice == 2 || choice == 3) {
                System.out.print("Enter the key: ");
                int key = console.nextInt();
                console.nextLine();
                System.out.print("Enter the text: ");
                String msg = console.nextLine();
                System.out.println("Result: \"" + (choice == 2 ? encrypt(msg, key) : decrypt(msg, key)) + "\"");
            }
        }
    }

    static String times(String piece, int count) {
        return count <= 0 ? "" : piece + times(piece, count - 1);
    }

    static String band(int size) {
        return "+" + times("=*", 2 * size + 2) + "+\n";
    }

    static String nose(int size) {
        String rows = "";
        for (int i = 0; i < size * 2; i++) {
            rows += times(" ", size * 2 + 2 - i) + times("/", i) + "**" + times("\\", i) + "\n";
        }
        return rows + "  " + band(size - 1);
    }

    static String booster(int size) {
        String upper = "", lower = "";
        for (int i = 0; i <= size; i++) {
            String dots = times(".", size - i);
            upper = upper + "|" + times(dots + times("/\\", i + 1) + dots, 2) + "|\n";
            lower = "|" + times(dots + times("\\/", i + 1) + dots, 2) + "|\n" + lower;
        }
        return upper + lower + band(size);
    }

    public static void drawRocket(int size, int numBoosters) {
        System.out.print(nose(size));
        System.out.print(" //" + times(" %", 2 * size) + "\\\\\n//" + times(" %", 2 * size + 1) + "\\\\\n" + band(size));
        System.out.print(times("||" + times("~#", 2 * size + 1) + "||\n", 2) + band(size));
        System.out.print(times(booster(size), numBoosters));
        System.out.println("//" + times("  /\\", size) + "  \\\\");
    }

    static String shift(String msg, int amount) {
        StringBuilder shifted = new StringBuilder();
        for (char c : msg.toCharArray()) {
            shifted.append(c < ' ' || c > '~' ? c : (char) (' ' + Math.floorMod(c - ' ' + amount, 95)));
        }
        return shifted.toString();
    }

    public static String encrypt(String msg, int key) {
        return shift(msg, key);
    }

    public static String decrypt(String msg, int key) {
        return shift(msg, -key);
    }
}
