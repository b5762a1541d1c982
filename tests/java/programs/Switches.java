// Both forms of switch, as statements and as expressions.
public class Switches {
    static final int LUCKY = 7;

    static void fallThrough(int n) {
        switch (n) {
            case 1:
                int shared = 10;
                System.out.print("one" + shared + " ");
            case 2, 3:
                shared = 20;
                System.out.print("few" + shared + " ");
                break;
            default:
                System.out.print("other ");
            case LUCKY:
            case -LUCKY + 1:
                System.out.print("lucky ");
        }
        System.out.println();
    }

    static int score(String word) {
        return switch (word) {
            case "a", "e" -> 1;
            case "q" + "u" -> {
                for (int i = 0; ; i++) {
                    if (i * i > 50) yield i;
                }
            }
            default -> throw new IllegalArgumentException("no score for " + word);
        };
    }

    public static void main(String[] args) {
        for (int n : new int[] {1, 3, 5, 7, -6}) fallThrough(n);
        for (char c = 'a'; c <= 'e'; c++) {
            switch (c) {
                case 'a' -> System.out.print("first");
                case 98 -> { continue; }
                case 'c' -> { break; }
                default -> System.out.print(c);
            }
            System.out.print(";");
        }
        Integer boxed = 2;
        String size = switch (boxed) {
            case 1:
            case 2:
                System.out.print(" counting ");
            case 3:
                yield "small";
            default:
                yield "large";
        };
        double mixed = switch (size) { case "small" -> 1; default -> 2.5; };
        System.out.println(size + " " + mixed + " " + (1 + switch (boxed) { default -> 4; } * 2));
        for (String word : new String[] {"e", "qu", "z", null}) {
            try {
                System.out.println(score(word));
            } catch (IllegalArgumentException e) {
                System.out.println(e.getMessage());
            } catch (NullPointerException e) {
                System.out.println("null is not the default");
            }
        }
    }
}
