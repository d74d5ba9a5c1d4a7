package dev.madang.internal.codec;

/**
 * One name from a {@code @Renamed} annotation.
 *
 * @param path what had that name: {@code .field}, {@code Type} or {@code Type.member}, as each is called now
 */
public record FormerName(String path, String name) {}
