package dev.madang.internet.internal.turn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.net.TurnServer;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.List;
import org.ice4j.StunException;
import org.ice4j.Transport;
import org.ice4j.TransportAddress;
import org.ice4j.attribute.Attribute;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.attribute.MessageIntegrityAttribute;
import org.ice4j.attribute.XorMappedAddressAttribute;
import org.ice4j.message.Message;
import org.jspecify.annotations.Nullable;

/** Reads and writes STUN messages (RFC 8489) with ice4j's attributes. Its own writer of whole messages needs its ICE agent. */
final class StunMessages {
    static final int ID_BYTES = 12;

    private static final int HEADER_BYTES = 20;
    private static final int LENGTH_OFFSET = 2;
    private static final int INTEGRITY_BYTES = Attribute.HEADER_LENGTH + MessageIntegrityAttribute.DATA_LENGTH;

    private StunMessages() {}

    /** Signs the message if there is a key. */
    static byte[] write(char type, byte[] id, List<Attribute> attributes, byte @Nullable [] key) {
        int signed = HEADER_BYTES
                + attributes.stream().mapToInt(StunMessages::paddedSize).sum();
        byte[] bytes = new byte[signed + (key == null ? 0 : INTEGRITY_BYTES)];
        ByteBuffer out = ByteBuffer.wrap(bytes);
        out.putChar(type)
                .putChar((char) (bytes.length - HEADER_BYTES))
                .put(Message.MAGIC_COOKIE)
                .put(id);
        // The library pads some attributes wrongly.
        attributes.forEach(attribute -> out.put(Arrays.copyOf(attribute.encode(), paddedSize(attribute))));
        if (key != null) {
            out.putChar(Attribute.MESSAGE_INTEGRITY)
                    .putChar(MessageIntegrityAttribute.DATA_LENGTH)
                    .put(MessageIntegrityAttribute.calculateHmacSha1(bytes, 0, signed, key));
        }
        return bytes;
    }

    /** Returns null if the bytes are no message. */
    static @Nullable Message read(byte[] bytes) {
        try {
            Message message = Message.decode(bytes, 0, bytes.length);
            return message.getTransactionID().length == ID_BYTES ? message : null;
        } catch (StunException | RuntimeException malformed) {
            return null;
        }
    }

    static boolean isSigned(Message message, byte[] bytes, byte[] key) {
        if (!(message.getAttribute(Attribute.MESSAGE_INTEGRITY) instanceof MessageIntegrityAttribute integrity)) {
            return false;
        }
        int signed = integrity.getLocationInMessage();
        byte[] covered = Arrays.copyOf(bytes, signed);
        ByteBuffer.wrap(covered).putChar(LENGTH_OFFSET, (char) (signed + INTEGRITY_BYTES - HEADER_BYTES));
        return MessageDigest.isEqual(
                integrity.getHmacSha1Content(), MessageIntegrityAttribute.calculateHmacSha1(covered, 0, signed, key));
    }

    /** Returns the key of the long-term credential mechanism, for which the standard prescribes MD5. */
    static byte[] keyOf(TurnServer.Login login, byte[] realm) {
        try {
            MessageDigest digest = MessageDigest.getInstance("MD5");
            digest.update((login.user() + ":").getBytes(UTF_8));
            digest.update(realm);
            return digest.digest((":" + login.password()).getBytes(UTF_8));
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JDK has MD5", e);
        }
    }

    static Attribute peer(InetSocketAddress address, byte[] id) {
        return AttributeFactory.createXorPeerAddressAttribute(new TransportAddress(address, Transport.UDP), id);
    }

    /** Returns the address in one of the XOR attributes, or null if the message lacks it. */
    static @Nullable InetSocketAddress address(Message message, char type) {
        if (!(message.getAttribute(type) instanceof XorMappedAddressAttribute attribute)) {
            return null;
        }
        TransportAddress address = attribute.getAddress(message.getTransactionID());
        return new InetSocketAddress(address.getAddress(), address.getPort());
    }

    private static int paddedSize(Attribute attribute) {
        return Attribute.HEADER_LENGTH + ((attribute.getDataLength() + 3) & ~3);
    }
}
