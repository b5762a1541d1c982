import java.util.ArrayList;

public class Basket {
    private final ArrayList<Item> items = new ArrayList<>();

    public void add(Item item) {
        items.add(item);
    }

    public void print() {
        for (Item item : items) System.out.println(item);
        System.out.println(items);
    }

    // Divides by zero when the basket has nothing of this kind.
    public int average(Kind kind) {
        int sum = 0, count = 0;
        for (Item item : items) {
            if (item.getKind() == kind) {
                sum += item.getPrice();
                count++;
            }
        }
        return sum / count;
    }
}
