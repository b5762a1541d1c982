import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int secret = (int) (Math.random() * 10) + 1;
        System.out.println("I am thinking of a number from 1 to 10.");
        System.out.println("You must guess what it is in three tries.");
        System.out.println("Enter a guess:");
        for (int tries = 1; tries <= 3; tries++) {
            int distance = Math.abs(in.nextInt() - secret);
            if (distance == 0) {
                System.out.println("RIGHT!");
                System.out.println("You have won the game.");
                return;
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
        System.out.println("The correct number was " + secret + ".");
        System.out.println("You have lost the game.");
    }
}
