package dev.madang.examples.starter;

import dev.madang.state.Replicated;
import dev.madang.world.Player;

/** A person or a bot, and their score. Only fields marked {@code @Replicated} leave the server. */
final class Contestant extends Player {
    @Replicated
    int stars;
}
