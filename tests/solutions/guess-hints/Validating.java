import java.util.Scanner;

// A guess that is not from 1 to 10 costs no try.
public class Validating {
    static int readGuess() {
        while (true) {
            Scanner scanner = new Scanner(System.in);
            System.out.print("Enter a guess: ");
            try {
                int guess = Integer.parseInt(scanner.nextLine().trim());
                if (guess >= 1 && guess <= 10) {
                    return guess;
                }
                System.out.println("Stay between 1 and 10.");
            } catch (NumberFormatException e) {
                System.out.println("Whole numbers only.");
            }
        }
    }

    static String hint(int distance) {
        switch (distance) {
            case 1:
                return "Hot";
            case 2:
                return "Warm";
            default:
                return "Cold";
        }
    }

    public static void main(String[] args) {
        int secret = (int) (1 + 10 * Math.random());
        System.out.println("I am thinking of a number from 1 to 10. You have three tries.");
        for (int left = 2; left >= 0; left--) {
            int guess = readGuess();
            if (guess == secret) {
                System.out.println("RIGHT! You have won the game.");
                System.exit(0);
            }
            System.out.println(hint(Math.abs(secret - guess)) + " (" + left + " tries left)");
        }
        System.out.println("You have lost the game. The correct number was " + secret + ".");
    }
}
