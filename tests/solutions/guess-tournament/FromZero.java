import java.util.Scanner;

// Draws every secret first, numbers the rounds from 0, and omits the rounds lost as the sample does.
public class FromZero {
    public static void main(String[] args) {
        int[] secrets = new int[10];
        for (int i = 0; i < secrets.length; i++) {
            secrets[i] = (int) (Math.random() * 10 + 1);
        }
        int score = 0;
        for (int i = 0; i < secrets.length; i++) {
            Scanner scan = new Scanner(System.in);
            System.out.println("round " + i + ":");
            System.out.println("[debug] " + secrets[i]);
            System.out.println("I am thinking of a number from 1 to 10.");
            int tries = 3;
            while (tries > 0) {
                System.out.println("Enter a guess:");
                int off = Math.abs(secrets[i] - scan.nextInt());
                tries--;
                if (off == 0) {
                    System.out.println("RIGHT!");
                    score++;
                    break;
                }
                if (off == 1) System.out.println("hot");
                if (off == 2) System.out.println("warm");
                if (off >= 3) System.out.println("cold");
                if (tries == 0) System.out.println("The correct number was " + secrets[i]);
            }
            System.out.println("You have won " + score + " out of " + (i + 1) + " rounds.");
        }
        String[] ratings = {"amateur", "advanced", "professional", "hacker"};
        System.out.println("Your rating: " + ratings[Math.max(0, score - 7)] + ".");
    }
}
