import java.util.Scanner;

public class PlayAgain {
    public static void main(String[] args) {
        Scanner numbers = new Scanner(System.in);
        Scanner words = new Scanner(System.in);
        String again;
        do {
            System.out.println("Please enter your combination (3 numbers):");
            int a = numbers.nextInt(), b = numbers.nextInt(), c = numbers.nextInt();
            if (a >= 12 && a <= 18 && b >= 32 && b <= 38 && c >= 72 && c <= 78) {
                System.out.println("Close enough, the lock opens.");
            } else {
                System.out.println("Sorry, still locked.");
            }
            System.out.print("Try again? (y/n) ");
            again = words.nextLine();
        } while (again.equalsIgnoreCase("y"));
        System.out.println("Bye!");
    }
}
