public class Item {
    private final String name;
    private final Kind kind;
    private final int cents;

    private Item(String name, Kind kind, int cents) {
        if (cents < 0) throw new IllegalArgumentException("negative price");
        this.name = name;
        this.kind = kind;
        this.cents = cents;
    }

    public static Item read() {
        String[] parts = Shop.IN.nextLine().split(" ");
        return new Item(parts[0], Kind.valueOf(parts[1].toUpperCase()), Integer.parseInt(parts[2]));
    }

    public Kind getKind() {
        return kind;
    }

    public int getPrice() {
        return cents + cents * kind.taxPercent / 100;
    }

    public String toString() {
        return String.format("%-8s%6.2f", name, getPrice() / 100.0);
    }
}
