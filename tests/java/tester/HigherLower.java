import java.util.Scanner;

public class HigherLower {
    static Scanner in = new Scanner(System.in);
    static int highest = 100;

    public static void main(String[] args) {
        play();
    }

    static void play() {
        int secret = (int) (Math.random() * highest) + 1;
        boolean[] tried = new boolean[highest + 1];
        int tries = 0;
        boolean won = false;
        while (!won) {
            System.out.print("Enter a guess: ");
            int guess = in.nextInt();
            tries++;
            if (guess == secret) {
                won = true;
                System.out.println("Correct!");
            } else if (guess > secret) {
                System.out.println("Too high");
            } else {
                System.out.println("Too low");
            }
        }
        if (!won) {
            System.out.println("The number was " + secret);
        }
        System.out.println("Thanks for playing");
    }
}
