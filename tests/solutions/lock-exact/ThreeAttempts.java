import java.util.Scanner;

public class ThreeAttempts {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int lockFirst = 6, lockSecond = 12, lockThird = 30;
        int attempt = 0;
        boolean open = false;
        while (attempt < 3 && !open) {
            System.out.print("First number: ");
            int a = scan.nextInt();
            System.out.print("Second number: ");
            int b = scan.nextInt();
            System.out.print("Third number: ");
            int c = scan.nextInt();
            attempt++;
            if (a == lockFirst && b == lockSecond && c == lockThird) {
                System.out.println("Click! You're in.");
                open = true;
            } else {
                System.out.println("Wrong combination. Attempts left: " + (3 - attempt));
            }
        }
    }
}
