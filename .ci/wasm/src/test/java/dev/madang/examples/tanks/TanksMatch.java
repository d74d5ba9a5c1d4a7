package dev.madang.examples.tanks;

import dev.madang.wasm.BotMatch;

public final class TanksMatch {
    private TanksMatch() {}

    public static void main(String[] args) {
        BotMatch.printHash(Battle.class, new Tanks()::bot, 8, 3600);
    }
}
