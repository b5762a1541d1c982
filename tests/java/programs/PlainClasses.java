// Constructors, fields, toString, equals and a static nested class.
public class PlainClasses {
    private static class Node {
        private final int value;
        Node next;

        private Node(int value, Node next) {
            this.value = value;
            this.next = next;
        }
    }

    public static void main(String[] args) {
        Point origin = new Point();
        Point p = new Point(3, 4);
        Point alias = p;
        alias.move(1).move(2).y *= 2;
        System.out.println(p);
        System.out.println(origin + " " + p.id + " " + Point.made + " " + origin.made);
        System.out.println((p == alias) + " " + (p == new Point(6, 8)) + " " + p.equals(new Point(6, 8)));
        System.out.println(p.equals(null) + " " + p.equals("(6, 8)"));
        System.out.println(p.label + " " + p.weight + " " + p.seen);
        Point[] points = new Point[2];
        points[0] = p;
        System.out.printf("%s %8s %s%n", points[0], origin, points[1]);
        System.out.println(java.util.Arrays.toString(points) + String.valueOf(origin));
        try {
            points[1].move(1);
        } catch (NullPointerException e) {
            System.out.println("no point");
        }

        Node head = null;
        for (int i = 1; i <= 4; i++) head = new PlainClasses.Node(i, head);
        head.next = head.next.next;
        for (Node n = head; n != null; n = n.next) System.out.println(n.value);
        System.out.println(head.equals(head) + " " + head.equals(head.next));
    }
}

class Point {
    static int made;
    final int id = ++made;
    int x, y;
    String label;
    double weight;
    boolean seen;

    Point() {
        this(0, 0);
        System.out.println("at the origin");
    }

    Point(int x, int y) {
        this.x = x;
        this.y = y;
    }

    Point move(int dx) {
        x += dx;
        return this;
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof Point)) return false;
        Point that = (Point) other;
        return x == that.x && y == that.y;
    }

    @Override
    public String toString() {
        return "(" + x + ", " + y + ")";
    }
}
