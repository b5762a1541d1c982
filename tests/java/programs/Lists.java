import java.util.ArrayList;

// ArrayList, with boxing and its two kinds of remove.
public class Lists {
    static int sum(ArrayList<Integer> values) {
        int total = 0;
        for (int value : values) total += value;
        return total;
    }

    public static void main(String[] args) {
        ArrayList<Integer> numbers = new ArrayList<>();
        System.out.println(numbers + " " + numbers.isEmpty());
        for (int i = 5; i > 0; i--) numbers.add(i);
        numbers.add(0, 1000);
        System.out.println(numbers.remove(1) + " " + numbers.remove(Integer.valueOf(1)) + " " + numbers);
        System.out.println(numbers.set(1, numbers.get(1) * 2) + " " + sum(numbers) + " " + numbers.size());
        System.out.println(numbers.contains(1000) + " " + numbers.contains(1000L) + " " + numbers.indexOf(99));
        ArrayList<Integer> copy = new ArrayList<>(numbers);
        System.out.println(copy.equals(numbers) + " " + (copy == numbers));
        copy.addAll(numbers);
        numbers.clear();
        System.out.println(copy + " " + copy.lastIndexOf(8) + " " + numbers);

        ArrayList<ArrayList<Double>> table = new ArrayList<ArrayList<Double>>();
        table.add(new ArrayList<>(10));
        table.get(0).add(1.5);
        System.out.println(table + " " + table.get(0).get(0) / 2);

        ArrayList<String> words = new ArrayList<>();
        for (String word : "a b c d".split(" ")) words.add(word);
        System.out.println(String.join("+", words) + " " + words.remove("z"));
        // Removing the last but one ends the loop early; removing any other is noticed.
        for (String victim : new String[] {"c", "a"}) {
            try {
                for (String word : words) {
                    System.out.print(word);
                    if (word.equals(victim)) words.remove(word);
                }
                System.out.println(words);
            } catch (RuntimeException e) {
                System.out.println(e);
            }
        }
        try {
            words.get(2);
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e);
        }
        try {
            words.add(5, "x");
        } catch (IndexOutOfBoundsException e) {
            System.out.println(e);
        }
    }
}
