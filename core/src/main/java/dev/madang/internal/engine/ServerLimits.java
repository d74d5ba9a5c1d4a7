package dev.madang.internal.engine;

/** What a game's rules allow its clients. */
public record ServerLimits(int maxPlayers, float reconnectSeconds, int bytesPerSecond, int predictionBudget) {}
