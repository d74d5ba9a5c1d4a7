package dev.madang.assets.internal.table;

/** Says what is wrong with a value, and the remedy. Whoever knows the value's place adds that. */
public final class BadValue extends RuntimeException {
    public BadValue(String causeAndFix) {
        super(causeAndFix);
    }
}
