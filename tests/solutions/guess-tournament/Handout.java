import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int wins = 0;
        for (int round = 1; round <= 10; round++) {
            System.out.println("round " + round + ":\n");
            if (playRound(in)) {
                wins++;
            }
            System.out.println("You have won " + wins + " out of " + round + " rounds.\n");
        }
        System.out.println("You have lost " + (10 - wins) + " out of 10 rounds.\n");
        if (wins <= 7) {
            System.out.println("Your rating: amateur.");
        } else if (wins == 8) {
            System.out.println("Your rating: advanced.");
        } else if (wins == 9) {
            System.out.println("Your rating: professional.");
        } else {
            System.out.println("Your rating: hacker.");
        }
    }

    static boolean playRound(Scanner in) {
        int secret = (int) (Math.random() * 10) + 1;
        System.out.println("I am thinking of a number from 1 to 10.");
        System.out.println("You must guess what it is in three tries.");
        System.out.println("Enter a guess:");
        for (int tries = 1; tries <= 3; tries++) {
            int distance = Math.abs(in.nextInt() - secret);
            if (distance == 0) {
                System.out.println("RIGHT!");
                return true;
            } else if (tries == 3) {
                System.out.println("wrong");
            } else if (distance == 1) {
                System.out.println("hot");
            } else if (distance == 2) {
                System.out.println("warm");
            } else {
                System.out.println("cold");
            }
        }
        System.out.println("The correct number was " + secret);
        return false;
    }
}
