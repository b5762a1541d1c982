import java.io.*;
import java.util.Random;

class DebugLine {
    public static void main(String[] args) throws IOException {
        BufferedReader stdin = new BufferedReader(new InputStreamReader(System.in));
        Random rand = new Random();
        int secret = 1 + rand.nextInt(10);
        System.out.println(secret); // for testing
        System.out.println("I am thinking of a number from 1 to 10.\nYou must guess what it is in three tries.");
        boolean won = false;
        int count = 0;
        do {
            System.out.println("Enter a guess:");
            won = Integer.parseInt(stdin.readLine()) == secret;
            System.out.println(won ? "RIGHT!" : "wrong");
        } while (!won && ++count < 3);
        if (!won) {
            System.out.println("The correct number was " + secret);
        }
        System.out.println("You have " + (won ? "won" : "lost") + " the game.");
    }
}
