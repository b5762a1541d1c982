public enum Kind {
    FOOD(0), BOOK(5), TOY(20);

    final int taxPercent;

    Kind(int taxPercent) {
        this.taxPercent = taxPercent;
    }
}
