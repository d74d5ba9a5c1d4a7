package dev.madang.examples.stack;

import dev.madang.wasm.BotMatch;

public final class StackMatch {
    private StackMatch() {}

    public static void main(String[] args) {
        BotMatch.printHash(Yard.class, new Stack()::bot, 0, 600);
    }
}
