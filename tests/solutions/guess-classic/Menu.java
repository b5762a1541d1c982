import java.util.Scanner;

public class Menu {
    static Scanner in = new Scanner(System.in);

    public static void main(String[] args) {
        int choice;
        do {
            System.out.println("1. Rules");
            System.out.println("2. Play the guessing game");
            System.out.println("3. Quit");
            System.out.print("Choice: ");
            choice = in.nextInt();
            switch (choice) {
                case 1:
                    System.out.println("Find my number in three tries.");
                    break;
                case 2:
                    play();
                    break;
                case 3:
                    System.out.println("Goodbye.");
                    break;
                default:
                    System.out.println("No such item.");
            }
        } while (choice != 3);
    }

    static void play() {
        int secret = (int) Math.floor(Math.random() * 10 + 1);
        System.out.println("I am thinking of a number from 1 to 10.");
        for (int i = 1; i <= 3; i++) {
            System.out.print("Guess " + i + ": ");
            if (in.nextInt() == secret) {
                System.out.println("Correct! You win.");
                return;
            }
            System.out.println("Incorrect.");
        }
        System.out.println("You lose. The number was " + secret + ".");
    }
}
