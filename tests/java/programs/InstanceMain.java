class InstanceMain {
    protected final synchronized void main(java.lang.String args[]) throws Throwable {
        System.out.println(args.length);
    }
}
