import java.util.Random;
import java.util.Scanner;

// Gives a hint after the third miss too.
public class PlayAgain {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Random generator = new Random();
        String answer = "yes";
        while (answer.equalsIgnoreCase("yes")) {
            int target = generator.nextInt(1, 11);
            System.out.println("Guess my number (1-10). You get 3 tries.");
            int used;
            for (used = 0; used < 3; used++) {
                System.out.print("> ");
                int guess = in.nextInt();
                if (guess == target) break;
                if (guess == target + 1 || guess == target - 1) System.out.println("You're HOT!");
                else if (guess == target + 2 || guess == target - 2) System.out.println("Getting warm...");
                else System.out.println("Brr, cold.");
            }
            if (used < 3) System.out.println("That's it, you win!");
            else System.out.println("Game over. It was " + target + ".");
            System.out.print("Play again? (yes/no): ");
            answer = in.next();
        }
        System.out.println("Thanks for playing.");
    }
}
