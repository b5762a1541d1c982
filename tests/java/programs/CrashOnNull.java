// A statement of several lines crashes at the line of the call that fails.
public class CrashOnNull {
    static class Room {
        String name;
        Room next;

        Room(String name, Room next) {
            this.name = name;
            this.next = next;
        }

        String describe() {
            return "the " + name;
        }
    }

    public static void main(String[] args) {
        Room room = new Room("hall", new Room("cellar", null));
        while (true) {
            System.out.println("You are in " + room.describe());
            System.out.println("Ahead is "
                + room.next
                    .describe()
                    .toUpperCase());
            room = room.next;
        }
    }
}
