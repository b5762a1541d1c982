import java.util.Scanner;

// One program in several files.
public class Shop {
    static final Scanner IN = new Scanner(System.in);

    public static void main(String[] args) {
        Basket basket = new Basket();
        while (IN.hasNext()) {
            try {
                basket.add(Item.read());
            } catch (IllegalArgumentException e) {
                System.out.println("Refused: " + e.getMessage());
            }
        }
        basket.print();
        System.out.println(basket.average(Kind.FOOD));
        System.out.println(basket.average(Kind.TOY));
    }
}
