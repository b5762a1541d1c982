import java.util.Random;
import java.util.Scanner;

public class RandomCombination {
    public static void main(String[] args) {
        Random random = new Random();
        int x = random.nextInt(40);
        int y = random.nextInt(40);
        int z = random.nextInt(40);
        System.out.println("(debug) combination: " + x + "-" + y + "-" + z);
        while (true) {
            int a = ask("first");
            int b = ask("second");
            int c = ask("third");
            if (a == x && b == y && c == z) {
                System.out.println("The lock is open.");
                return;
            }
            System.out.println("The lock stays shut.\n");
        }
    }

    static int ask(String which) {
        System.out.println("Enter the " + which + " number:");
        return new Scanner(System.in).nextInt();
    }
}
