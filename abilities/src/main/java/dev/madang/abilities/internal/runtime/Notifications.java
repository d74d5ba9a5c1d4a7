package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilityListener;
import dev.madang.abilities.AbilityObserver;
import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.Attribute;
import dev.madang.abilities.internal.definitions.AttributeData;
import dev.madang.abilities.internal.tags.TagCount;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.WorldObject;
import java.util.List;
import java.util.function.Consumer;

/** Finds who listens to a system: its actor, its avatar and their components. So listening needs no state. */
public final class Notifications {
    private Notifications() {}

    static void notifyListeners(AbilitySystem system, Consumer<AbilityListener> call) {
        AbilityScheduler scheduler = AbilityScheduler.of(system);
        scheduler.later(
                system,
                () -> forEach(system, AbilityListener.class, listener -> {
                    WorldObject part = (WorldObject) listener;
                    if (scheduler.host.runs(part)) {
                        call.accept(listener);
                    }
                }));
    }

    static void notifyObservers(AbilitySystem system, Consumer<AbilityObserver> call) {
        forEach(system, AbilityObserver.class, call);
    }

    public static void showTags(AbilitySystem system, List<TagCount> before) {
        TagCount.compare(
                before,
                SystemState.of(system).tagCounts(),
                (tag, oldCount, newCount) ->
                        notifyObservers(system, observer -> observer.onTagSeen(tag, oldCount, newCount)));
    }

    public static void showAttributes(AbilitySystem system, List<AttributeValue> before, List<AttributeValue> after) {
        for (AttributeValue now : after) {
            Attribute attribute = now.attribute();
            AttributeData data = AttributeData.of(attribute);
            int index = Attributes.indexIn(before, attribute);
            float old = index < 0 ? data.initial() : before.get(index).current();
            if (old != now.current() || (data.notifiesAlways() && index >= 0)) {
                notifyObservers(system, observer -> observer.onAttributeSeen(attribute, old, now.current()));
            }
        }
    }

    private static <L> void forEach(AbilitySystem system, Class<L> kind, Consumer<L> visitor) {
        Actor avatar = system.findAvatar();
        visitParts(system.actor(), kind, visitor);
        if (avatar != null && avatar != system.actor()) {
            visitParts(avatar, kind, visitor);
        }
    }

    static <L> void visitParts(Actor actor, Class<L> kind, Consumer<L> visitor) {
        if (kind.isInstance(actor)) {
            visitor.accept(kind.cast(actor));
        }
        for (L component : actor.components(kind)) {
            if (((Component) component).isEnabled()) {
                visitor.accept(component);
            }
        }
    }
}
