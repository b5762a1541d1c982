import java.util.Scanner;

public class Handout {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        System.out.println("Enter first number:");
        int first = in.nextInt();
        System.out.println("Enter second number:");
        int second = in.nextInt();
        System.out.println("Enter third number:");
        int third = in.nextInt();
        if (first == 10 && second == 20 && third == 30) {
            System.out.println("Lock opens");
        } else {
            System.out.println("Lock does not open");
        }
    }
}
