package dev.madang.wasm;

import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.RandomStream;
import dev.madang.world.Simulation;
import java.util.function.Function;

/** Plays a game as {@code --headless --seed 1} does, with no {@code app} module under it. */
public final class BotMatch {
    private BotMatch() {}

    public static void printHash(
            Class<? extends GameRules<?>> rules, Function<RandomStream, Controller> newBot, int bots, int ticks) {
        Simulation simulation = Simulation.start(rules, 1);
        RandomStream seeds = new RandomStream(1);
        // The person plays as a bot does, as with --autoplay.
        simulation.join(newBot.apply(new RandomStream(seeds.nextLong())));
        for (int i = 0; i < bots; i++) {
            simulation.joinBot(newBot.apply(new RandomStream(seeds.nextLong())));
        }
        simulation.step(ticks);
        System.out.println(Long.toHexString(simulation.stateHash()));
    }
}
