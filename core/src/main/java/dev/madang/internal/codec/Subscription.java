package dev.madang.internal.codec;

/** One {@code @Subscribe} method and the events that it takes. */
public record Subscription(Class<?> event, Callback method) {}
