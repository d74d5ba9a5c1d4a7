package dev.madang.world;

final class EmptyRules extends GameRules<Player> {}
