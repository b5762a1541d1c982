import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = (int) (Math.random() * 10) + 1;
        System.out.println("I am thinking of a number from 1 to 10.");
        System.out.println("You must guess what it is in three tries.");
        System.out.println("Enter a guess:");
        for (int tries = 0; tries < 3; tries++) {
            if (in.nextInt() == secret) {
                System.out.println("RIGHT!");
                System.out.println("You have won the game.");
                return;
            }
            System.out.println("wrong");
        }
        System.out.println("The correct number was " + secret + ".");
        System.out.println("You have lost the game.");
    }
}
