import org.jspecify.annotations.NullMarked;

/** Port mapping and TURN. It has no API: the net module finds it as a service. */
@NullMarked
module dev.madang.internet {
    requires dev.madang.net;
    requires io.netty.buffer;
    requires io.netty.common;
    requires io.netty.transport;
    requires java.xml;

    provides dev.madang.net.internal.routers.Routers with
            dev.madang.internet.internal.StandardRouters;
}
