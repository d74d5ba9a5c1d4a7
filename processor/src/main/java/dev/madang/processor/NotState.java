package dev.madang.processor;

/** Says why a type cannot be state, and what to use instead. */
final class NotState extends Exception {
    NotState(String reasonAndFix) {
        super(reasonAndFix);
    }
}
