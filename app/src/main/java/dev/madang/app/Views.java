package dev.madang.app;

/**
 * How a game looks and is controlled, which {@link Game#views} returns. Extend {@code Views2D} or {@code Views3D} of the
 * desktop module, since the engine can draw no other kind. This interface lets a game name its views without making a
 * dedicated server load them.
 */
public interface Views {}
