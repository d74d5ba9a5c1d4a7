package dev.madang.net.internal.quic;

import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.SimpleChannelInboundHandler;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Cuts the stream into items. It judges each header before it sets memory aside for the body. */
@SuppressWarnings("ByteBufferBackingArray") // Every buffer here comes from ByteBuffer.allocate.
final class StreamItemReader extends SimpleChannelInboundHandler<ByteBuf> {
    interface Receiver {
        boolean expects(StreamItem kind);

        void onItem(StreamItem kind, byte[] body);

        /** The stream has ended or makes no sense. No item follows. */
        void onStreamBroken();
    }

    private record Partial(StreamItem kind, ByteBuffer body) {}

    private final Receiver receiver;
    private final ByteBuffer header = ByteBuffer.allocate(StreamItem.HEADER_BYTES);
    private @Nullable Partial partial;
    private boolean broken;

    StreamItemReader(Receiver receiver) {
        this.receiver = receiver;
    }

    @Override
    protected void channelRead0(ChannelHandlerContext context, ByteBuf in) {
        while (!broken && in.isReadable()) {
            if (partial == null && fill(header, in)) {
                startItem();
            }
            Partial item = partial;
            if (item != null && fill(item.body, in)) {
                partial = null;
                receiver.onItem(item.kind, item.body.array());
            }
        }
    }

    @Override
    public void channelInactive(ChannelHandlerContext context) {
        breakOff();
    }

    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        breakOff();
    }

    private void startItem() {
        StreamItem kind = StreamItem.of(header.get(0));
        int length = header.getInt(1);
        header.clear();
        if (kind == null || length < 0 || length > kind.maxBytes || !receiver.expects(kind)) {
            breakOff();
        } else {
            partial = new Partial(kind, ByteBuffer.allocate(length));
        }
    }

    private void breakOff() {
        if (!broken) {
            broken = true;
            receiver.onStreamBroken();
        }
    }

    /** Returns whether the target is full. */
    private static boolean fill(ByteBuffer target, ByteBuf in) {
        int count = Math.min(target.remaining(), in.readableBytes());
        in.readBytes(target.array(), target.position(), count);
        return !target.position(target.position() + count).hasRemaining();
    }
}
