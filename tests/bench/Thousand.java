import java.util.Scanner;

public class Thousand {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = (int) (Math.random() * 1000) + 1;
        int count = 0;
        int guess;
        System.out.println("I am thinking of a number from 1 to 1000.");
        do {
            System.out.println("Enter a guess:");
            guess = in.nextInt();
            count++;
            if (guess > secret) {
                System.out.println("Too high");
            } else if (guess < secret) {
                System.out.println("Too low");
            }
        } while (guess != secret);
        System.out.println("RIGHT! You needed " + count + " guesses.");
    }
}
