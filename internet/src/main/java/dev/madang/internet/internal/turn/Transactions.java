package dev.madang.internet.internal.turn;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.MILLISECONDS;

import dev.madang.net.TurnServer;
import io.netty.util.concurrent.EventExecutor;
import java.nio.ByteBuffer;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import org.ice4j.attribute.Attribute;
import org.ice4j.attribute.AttributeFactory;
import org.ice4j.attribute.ErrorCodeAttribute;
import org.ice4j.attribute.NonceAttribute;
import org.ice4j.attribute.RealmAttribute;
import org.ice4j.message.Message;
import org.jspecify.annotations.Nullable;

/** Requests to one TURN server: it repeats them, signs them, and answers the server's challenges. Network thread only. */
@SuppressWarnings("FutureReturnValueIgnored") // A timer that finds its request gone does nothing.
final class Transactions {
    /** What a request fails with that is never answered. The others are STUN's error codes. */
    static final int SILENCE = 0;

    static final int UNAUTHENTICATED = 401;

    private static final int STALE_NONCE = 438;
    private static final int MOST_CHALLENGES = 3;
    private static final long FIRST_WAIT_MILLIS = 250;
    private static final long LONGEST_WAIT_MILLIS = 750;
    /** Together they wait 5.25 s. */
    private static final int SENDS = 8;

    /** {@code attributes} takes the transaction's id, with which addresses are encoded. */
    record Request(
            char type,
            Function<byte[], List<Attribute>> attributes,
            Consumer<Message> onSuccess,
            IntConsumer onFailure) {}

    @SuppressWarnings("ArrayRecordComponent")
    private record Pending(Request request, byte[] bytes, byte @Nullable [] key, int challenges) {}

    private final EventExecutor thread;
    private final Consumer<byte[]> wire;
    final TurnServer.Login login;
    private final SecureRandom random = new SecureRandom();
    private final Map<ByteBuffer, Pending> pending = new HashMap<>();
    private List<Attribute> credentials = List.of();
    private byte @Nullable [] key;

    Transactions(EventExecutor thread, Consumer<byte[]> wire, TurnServer.Login login) {
        this.thread = thread;
        this.wire = wire;
        this.login = login;
    }

    void start(Request request) {
        start(request, 0);
    }

    /** Sends a message that has no answer, and so no signature. */
    void indicate(char type, Function<byte[], List<Attribute>> attributes) {
        byte[] id = newId();
        wire.accept(StunMessages.write(type, id, attributes.apply(id), null));
    }

    /** Drops all that is under way, and tells nobody. */
    void abandon() {
        pending.clear();
    }

    void onResponse(Message response, byte[] bytes) {
        ByteBuffer id = ByteBuffer.wrap(response.getTransactionID());
        Pending asked = pending.get(id);
        if (asked == null) {
            return;
        }
        if (response.getAttribute(Attribute.ERROR_CODE) instanceof ErrorCodeAttribute error) {
            pending.remove(id);
            onError(asked, response, error.getErrorCode());
        } else if (Message.isSuccessResponseType(response.getMessageType())
                && (asked.key == null || StunMessages.isSigned(response, bytes, asked.key))) {
            pending.remove(id);
            asked.request.onSuccess.accept(response);
        }
    }

    private void onError(Pending asked, Message response, int code) {
        boolean challenged = code == STALE_NONCE || (code == UNAUTHENTICATED && asked.key == null);
        if (challenged
                && asked.challenges < MOST_CHALLENGES
                && response.getAttribute(Attribute.REALM) instanceof RealmAttribute realm
                && response.getAttribute(Attribute.NONCE) instanceof NonceAttribute nonce) {
            credentials = List.of(
                    AttributeFactory.createUsernameAttribute(login.user().getBytes(UTF_8)), realm, nonce);
            key = StunMessages.keyOf(login, realm.getRealm());
            start(asked.request, asked.challenges + 1);
        } else {
            asked.request.onFailure.accept(code);
        }
    }

    private void start(Request request, int challenges) {
        byte[] id = newId();
        List<Attribute> attributes = new ArrayList<>(request.attributes.apply(id));
        attributes.addAll(credentials);
        pending.put(
                ByteBuffer.wrap(id),
                new Pending(request, StunMessages.write(request.type, id, attributes, key), key, challenges));
        send(ByteBuffer.wrap(id), 0);
    }

    private void send(ByteBuffer id, int sent) {
        Pending asked = pending.get(id);
        if (asked != null && sent == SENDS) {
            pending.remove(id);
            asked.request.onFailure.accept(SILENCE);
        } else if (asked != null) {
            wire.accept(asked.bytes);
            thread.schedule(
                    () -> send(id, sent + 1), Math.min(FIRST_WAIT_MILLIS << sent, LONGEST_WAIT_MILLIS), MILLISECONDS);
        }
    }

    private byte[] newId() {
        byte[] id = new byte[StunMessages.ID_BYTES];
        random.nextBytes(id);
        return id;
    }
}
