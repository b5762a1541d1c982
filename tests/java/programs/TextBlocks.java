// Escapes, text blocks and characters beyond ASCII.
public class TextBlocks {
    public static void main(String[] args) {
        System.out.println("tab\there \"quoted\" back\\slash \'single\' \101\60\1011 \u0041 \\u0041");
        System.out.println("// not a comment /* nor this */");
        System.out.println("\u001B[31mred\033[0m");
        String menu = """
            Menu
              1. "Start"

              2. Quit\tnow
            """;
        System.out.print(menu);
        System.out.println("""
              indented
            by the closing line
          """);
        System.out.println("""
            one \
            line
            kept  \s
            three \""" quotes\nand no last newline""");
        System.out.println("""
            """.length());
        System.out.print("""
            %s has %d
            """.formatted("Player", 3));

        String rocket = "go 🚀!";
        System.out.println(rocket + " " + rocket.length() + " " + rocket.indexOf('!'));
        System.out.println((int) rocket.charAt(3) + " " + (int) rocket.charAt(4) + " " + rocket.substring(3, 5));
        System.out.println("\uD83D\uDE80".equals("🚀"));
        System.out.println(rocket.substring(0, 4));
        System.out.println(new StringBuilder(rocket).reverse());
        System.out.printf("[%4s][%-4s]%n", "🚀", "é");
        double café = 2.5;
        System.out.println("╔═╗ £" + café + " " + 'π');
    }
}
