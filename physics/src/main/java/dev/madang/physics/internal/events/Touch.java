package dev.madang.physics.internal.events;

import dev.madang.physics.Collider;
import dev.madang.physics.internal.bridge.ColliderBridge;
import dev.madang.physics.internal.dynamics.Contact;
import dev.madang.physics.internal.index.Fixture;
import dev.madang.physics.internal.index.Node;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One of the colliders that a listener's collider touches. State keeps each as two longs: the other's actor id, and then its
 * key with a low bit for a trigger event.
 *
 * @param other null for one that is only remembered
 * @param contact what this step found, if it is a collision between bodies that are awake
 */
public record Touch(
        long id,
        long tag,
        @Nullable Fixture other,
        @Nullable Contact contact) {
    static Touch of(Fixture other, boolean trigger, @Nullable Contact contact) {
        return new Touch(other.node.id, (long) other.key << 1 | (trigger ? 1 : 0), other, contact);
    }

    static int compare(Touch a, Touch b) {
        return a.id != b.id ? Long.compare(a.id, b.id) : Long.compare(a.tag, b.tag);
    }

    public static boolean anyIn(Node node) {
        for (Fixture fixture : node.fixtures) {
            if (ColliderBridge.INSTANCE.touches(fixture.collider).length
                            + ColliderBridge.INSTANCE.serverTouches(fixture.collider).length
                    > 0) {
                return true;
            }
        }
        return false;
    }

    /** Returns what a collider's state says that it touches, in order. */
    static List<Touch> rememberedBy(Collider collider) {
        List<Touch> touches = new ArrayList<>();
        unpack(ColliderBridge.INSTANCE.touches(collider), touches);
        unpack(ColliderBridge.INSTANCE.serverTouches(collider), touches);
        touches.sort(Touch::compare);
        return touches;
    }

    /** Makes a sorted list a collider's state. */
    static void remember(Fixture own, List<Touch> touches) {
        own.node.host.touch(own.node.actor);
        ColliderBridge.INSTANCE.setTouches(own.collider, pack(own, touches, true), pack(own, touches, false));
    }

    int key() {
        return (int) (tag >> 1);
    }

    boolean isTrigger() {
        return (tag & 1) != 0;
    }

    private static void unpack(long[] words, List<Touch> into) {
        for (int at = 0; at < words.length; at += 2) {
            into.add(new Touch(words[at], words[at + 1], null, null));
        }
    }

    private static long[] pack(Fixture own, List<Touch> touches, boolean predictable) {
        List<Touch> chosen = touches.stream()
                .filter(touch ->
                        predictable == (own.node.predictsEvents && touch.other != null && !touch.other.node.serverOnly))
                .toList();
        long[] words = new long[2 * chosen.size()];
        for (int i = 0; i < chosen.size(); i++) {
            words[2 * i] = chosen.get(i).id;
            words[2 * i + 1] = chosen.get(i).tag;
        }
        return words;
    }
}
