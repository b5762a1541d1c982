import java.util.Random;
import java.util.Scanner;

public class OwnWords {
    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int number = new Random().nextInt(10) + 1;
        int left = 3;
        int guess = 0;
        System.out.println("Can you read my mind? Pick between 1 and 10.");
        while (left > 0 && guess != number) {
            System.out.print("Your pick (" + left + " left): ");
            guess = input.nextInt();
            left--;
            if (guess != number && left > 0) {
                System.out.println("Nope, have another go.");
            }
        }
        if (guess == number) {
            System.out.println("Bingo, you got it!");
        } else {
            System.out.println("Out of tries. I had " + number + " in mind.");
        }
    }
}
