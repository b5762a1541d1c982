import java.util.Arrays;

// Enums with fields, methods and switches.
public class Enums {
    enum Direction {
        NORTH, EAST, SOUTH, WEST;

        Direction right() {
            return values()[(ordinal() + 1) % values().length];
        }
    }

    enum Coin {
        PENNY(1), DIME(10), TOKEN,;

        private final int cents;

        Coin() {
            this(0);
        }

        Coin(int cents) {
            this.cents = cents;
            System.out.println("minting " + name());
        }

        @Override
        public String toString() {
            return name().toLowerCase() + "=" + cents;
        }
    }

    public static void main(String[] args) {
        for (Direction d : Direction.values()) {
            int dx = switch (d) {
                case EAST -> 1;
                case WEST -> -1;
                case NORTH, SOUTH -> 0;
            };
            System.out.printf("%-6s%d %s %d%n", d, d.ordinal(), d.right(), dx);
        }
        Direction.values()[0] = null;
        System.out.println(Arrays.toString(Direction.values()));
        Direction way = Direction.valueOf("SOUTH");
        System.out.println((way == Direction.SOUTH) + " " + way.equals(Direction.EAST) + " " + way.compareTo(Direction.NORTH));
        switch (Coin.DIME) {
            case PENNY:
                System.out.println("copper");
                break;
            case DIME:
                System.out.println("silver");
            default:
                System.out.println(Coin.TOKEN + " " + Coin.PENNY.cents + " " + Coin.DIME.name());
        }
        try {
            Direction.valueOf("north");
        } catch (IllegalArgumentException e) {
            System.out.println(e.getMessage());
        }
    }
}
