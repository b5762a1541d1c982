// StringBuilder changes in place.
public class Builders {
    static void shout(StringBuilder text) {
        text.append('!');
    }

    public static void main(String[] args) {
        StringBuilder text = new StringBuilder();
        text.append(1).append('a').append('a' + 1).append(2.0).append(0.1f).append(true).append(5L);
        String nothing = null;
        text.append(nothing).append(new char[] {'x', 'y'});
        System.out.println(text + " " + text.length());
        text.setLength(0);
        System.out.println(text.isEmpty() + " " + new StringBuilder(10).length() + " " + new StringBuilder('a').length());

        text.append("hello world");
        text.setCharAt(0, 'H');
        shout(text);
        System.out.println(text.insert(5, ",").insert(0, 42).insert(2, ' '));
        System.out.println(text.delete(0, 3).deleteCharAt(text.length() - 1));
        System.out.println(text.replace(7, 99, "there"));
        System.out.println(text.indexOf("e") + " " + text.lastIndexOf("e") + " " + text.charAt(1) + " " + text.substring(7) + text.substring(0, 2));
        String before = text.toString();
        System.out.println(text.reverse() == text);
        System.out.println(before + " " + text);
        System.out.println(text.equals(new StringBuilder(text)) + " " + text.toString().equals(text));
        System.out.println(text.append(text));
        try {
            text.deleteCharAt(99);
        } catch (StringIndexOutOfBoundsException e) {
            System.out.println(e.getMessage());
        }
    }
}
