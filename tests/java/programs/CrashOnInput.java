import java.util.Scanner;

// A word where a number is wanted ends the program.
public class CrashOnInput {
    private final Scanner in = new Scanner(System.in);
    private int balance = 100;

    private int ask(String prompt) {
        System.out.print(prompt);
        return in.nextInt();
    }

    private void run() {
        while (balance > 0) {
            int amount = ask("Withdraw: ");
            if (amount > balance) {
                System.out.println("Too much.");
            } else {
                balance -= amount;
                System.out.println("Left: " + balance);
            }
        }
    }

    public static void main(String[] args) {
        new CrashOnInput().run();
    }
}
