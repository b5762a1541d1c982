import java.util.Random;
import java.util.Scanner;

// Gives the score only at the end.
public class OwnWords {
    public static void main(String[] args) {
        Scanner kb = new Scanner(System.in);
        Random rng = new Random();
        int won = 0, lost = 0;
        System.out.println("Welcome to the guessing championship!");
        rounds:
        while (won + lost < 10) {
            int n = rng.nextInt(10) + 1;
            System.out.printf("=== Game %d of 10 ===%n", won + lost + 1);
            for (int t = 1; t <= 3; t++) {
                System.out.printf("Try %d, pick 1-10: ", t);
                int gap = kb.nextInt() - n;
                if (gap < 0) gap = -gap;
                if (gap == 0) {
                    System.out.println("You got it!");
                    won++;
                    continue rounds;
                }
                System.out.println(gap > 2 ? "Cold!" : gap > 1 ? "Warm!" : "Hot!");
            }
            System.out.println("No more tries, it was " + n + ".");
            lost++;
        }
        System.out.println("Wins: " + won + "  Losses: " + lost);
        switch (won) {
            case 10 -> System.out.println("You are a hacker!");
            case 9 -> System.out.println("You are a professional!");
            case 8 -> System.out.println("You are advanced!");
            default -> System.out.println("You are an amateur!");
        }
    }
}
