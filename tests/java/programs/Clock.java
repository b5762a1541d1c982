public class Clock {
    public static void main(String[] args) throws InterruptedException {
        long start = System.currentTimeMillis(), nanos = System.nanoTime();
        System.out.println(start > 1_700_000_000_000L);
        Thread.sleep(60);
        System.out.println(System.currentTimeMillis() - start >= 50);
        System.out.println(System.nanoTime() - nanos >= 50_000_000);
        while (System.currentTimeMillis() < start + 100) {}
        System.out.println("waited");
    }
}
