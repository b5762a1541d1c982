// Regular expressions in split, matches and replaceAll.
public class Patterns {
    static void show(String[] parts) {
        System.out.println(parts.length + " [" + String.join("|", parts) + "]");
    }

    public static void main(String[] args) {
        show("a,b,,c,,".split(","));
        show("a,b,,c,,".split(",", -1));
        show("a,b,c".split(",", 2));
        show(",a".split(","));
        show(",,".split(","));
        show("".split(","));
        show("abc".split(""));
        show("  two   words ".split(" "));
        show("  two   words ".split("\\s+"));
        show("1.2.3".split("."));
        show("1.2.3".split("\\."));
        show("a|b".split("|"));
        show("x , y;z".split("\\s*[,;]\\s*"));

        String[] patterns = {"\\d+", "-?\\d+(\\.\\d{1,2})?", "[a-zA-Z]+", "(?i)y|yes", "[^aeiou]*", "^\\w+@\\w+\\.com$", ".*\\s.*"};
        String[] texts = {"", "123", "-4.50", "4.567", "YES", "a_1@b.com", "a b"};
        for (String pattern : patterns) {
            for (String text : texts) {
                System.out.print(text.matches(pattern) ? 'x' : '.');
            }
            System.out.println(" " + pattern);
        }

        System.out.println("A man, a plan!".replaceAll("[^A-Za-z]", ""));
        System.out.println("a   b \t c".replaceAll("\\s+", " "));
        System.out.println("left right".replaceAll("(\\w+) (\\w+)", "$2 \\$ $1"));
        System.out.println("baac".replaceAll("a*", "-"));
        System.out.println("<a><b>".replaceAll("<.+?>", "x") + "<a><b>".replaceAll("<.+>", "x"));
        System.out.println("cat concat cat".replaceAll("\\bcat\\b", "dog") + "aaa".replaceFirst("a", "b"));
    }
}
