import java.util.Scanner;

// Tests each number as it is entered, and says nothing if the lock stays shut.
class Stepwise {
    public static void main(String[] args) {
        Scanner scan = new Scanner(System.in);
        int lockFirst = 6, lockSecond = 12, lockThird = 30;
        boolean correct = true;

        System.out.print("Enter first number: ");
        int number = scan.nextInt();
        if (number < lockFirst - 3 || number > lockFirst + 3) correct = false;

        System.out.print("Enter second number: ");
        number = scan.nextInt();
        if (number < lockSecond - 3 || number > lockSecond + 3) correct = false;

        System.out.print("Enter third number: ");
        number = scan.nextInt();
        if (number < lockThird - 3 || number > lockThird + 3) correct = false;

        if (correct) System.out.println("Lock opens");
    }
}
