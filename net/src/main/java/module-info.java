import org.jspecify.annotations.NullMarked;

/** Replication, prediction, messages and transports. */
@NullMarked
module dev.madang.net {
    requires transitive dev.madang.core;
    requires io.netty.buffer;
    requires io.netty.codec.classes.quic;
    requires io.netty.common;
    requires io.netty.handler;
    requires io.netty.transport;
    requires io.netty.transport.classes.epoll;
    requires it.unimi.dsi.fastutil.core;

    exports dev.madang.net;
    exports dev.madang.net.transport;
    exports dev.madang.net.internal.client to
            dev.madang.app,
            dev.madang.testkit;
    exports dev.madang.net.internal.discovery to
            dev.madang.app;
    exports dev.madang.net.internal.identity to
            dev.madang.app,
            dev.madang.testkit;
    exports dev.madang.net.internal.meter to
            dev.madang.app,
            dev.madang.desktop,
            dev.madang.inspector;
    exports dev.madang.net.internal.quic to
            dev.madang.app;
    exports dev.madang.net.internal.routers to
            dev.madang.app,
            dev.madang.internet;
    exports dev.madang.net.internal.server to
            dev.madang.app,
            dev.madang.testkit;

    uses dev.madang.net.internal.routers.Routers;
}
