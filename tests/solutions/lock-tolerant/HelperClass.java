import java.util.Scanner;

class Dial {
    private final int target;

    Dial(int target) {
        this.target = target;
    }

    boolean fits(int number) {
        return number > target - 4 && number < target + 4;
    }
}

public class HelperClass {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Dial[] dials = {new Dial(25), new Dial(2), new Dial(58)};
        for (int attempt = 1; attempt <= 3; attempt++) {
            System.out.println("Attempt " + attempt + " of 3");
            int[] numbers = new int[3];
            for (int i = 0; i < 3; i++) {
                System.out.print("Dial " + (i + 1) + ": ");
                numbers[i] = in.nextInt();
            }
            if (dials[0].fits(numbers[0]) && dials[1].fits(numbers[1]) && dials[2].fits(numbers[2])) {
                System.out.println("The safe swings open!");
                System.exit(0);
            }
            System.out.println("Nothing happens.");
        }
        System.out.println("Too many attempts. You are locked out.");
    }
}
