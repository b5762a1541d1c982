// A compact source file: no class, no static, and java.base already imported.
final int LIMIT = 3;
int asked = 0;
ArrayList<String> answers = new ArrayList<>();

enum Mood { CALM, CROSS }

String ask(String prompt) {
    asked++;
    String answer = IO.readln(prompt);
    answers.add(answer);
    return answer;
}

void main() {
    String colour = ask("Colour? ");
    int number = Integer.parseInt(ask("Number? ").trim());
    for (int i = 0; i < LIMIT; i++) {
        IO.print(number * i);
        IO.print(' ');
    }
    IO.println();
    IO.println(colour.toUpperCase());
    IO.println(number / 8.0);
    IO.println("[" + IO.readln() + "]");
    IO.println(ask("More? ") == null ? Mood.CALM : Mood.CROSS);
    IO.println(answers);
    System.out.println(this.asked + " " + new Random(1).nextInt(100));
}
