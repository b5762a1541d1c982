package games;

import java.util.*;

public class DebugLine {
    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int num = new Random().nextInt(10) + 1;
        System.out.println("DEBUG: secret = " + num);
        System.out.println("Guess a number from 1 to 10. Hints: hot = 1 away, warm = 2 away, cold = further.");
        String[] hints = {"RIGHT!", "hot", "warm", "cold"};
        int first = sc.nextInt();
        System.out.println(hints[Math.min(Math.abs(first - num), 3)]);
        boolean won = first == num;
        if (!won) {
            int second = sc.nextInt();
            System.out.println(hints[Math.min(Math.abs(second - num), 3)]);
            won = second == num;
        }
        if (!won) {
            won = sc.nextInt() == num;
            System.out.println(won ? "RIGHT!" : "wrong");
        }
        System.out.println(won ? "You won!" : "You lost! The number was " + num);
    }
}
