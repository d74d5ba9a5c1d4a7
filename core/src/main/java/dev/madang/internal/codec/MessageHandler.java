package dev.madang.internal.codec;

import dev.madang.state.Route;

/** One {@code @Rpc} method and the message that it takes. */
public record MessageHandler(Class<?> message, ValueCodec<?> codec, Route route, boolean reliable, Callback method) {}
