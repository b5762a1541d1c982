import java.util.Random;
import java.util.Scanner;

class Round {
    private final int secret = new Random().nextInt(10) + 1;

    boolean play(Scanner in) {
        System.out.println("I picked a number from 1 to 10. You have three guesses.");
        for (int i = 0; i < 3; i++) {
            System.out.print("Guess: ");
            int distance = Math.abs(Integer.parseInt(in.nextLine().trim()) - secret);
            if (distance == 0) {
                System.out.println("Correct!");
                return true;
            }
            if (i < 2) {
                System.out.println(distance >= 3 ? "cold" : distance == 2 ? "warm" : "hot");
            }
        }
        System.out.println("Wrong, the number was " + secret + ".");
        return false;
    }
}

public class WordMenu {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        while (true) {
            System.out.println("Type \"play\" to start or \"quit\" to leave.");
            String command = in.nextLine().trim().toLowerCase();
            if (command.equals("quit")) {
                break;
            } else if (command.equals("play")) {
                tournament(in);
            }
        }
    }

    static void tournament(Scanner in) {
        int wins = 0;
        for (int round = 1; round <= 10; round++) {
            System.out.println("Round " + round);
            wins += new Round().play(in) ? 1 : 0;
            System.out.println("Score: " + wins + "/" + round);
        }
        System.out.println("You won " + wins + " rounds and lost " + (10 - wins) + ".");
        String rating = "Amateur";
        if (wins >= 8) rating = "Advanced";
        if (wins >= 9) rating = "Professional";
        if (wins == 10) rating = "Hacker";
        System.out.println("Rank: " + rating);
    }
}
