import java.util.Scanner;

// The start of a guessing game. What is wrong?
public class Example {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = (int) (Math.random() * 10);
        System.out.println("I am thinking of a number from 1 to 10.");
        System.out.print("Enter a guess: ");
        if (in.nextInt() == secret) {
            System.out.println("RIGHT!");
        } else {
            System.out.println("wrong");
        }
    }
}
