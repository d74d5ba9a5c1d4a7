package dev.madang.abilities;

import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.WorldObject;
import java.util.List;
import java.util.function.Consumer;

/** Finds who listens to a system: its actor, its avatar and their components. So listening needs no state. */
final class Listeners {
    private Listeners() {}

    static void tell(AbilitySystem system, Consumer<AbilityListener> news) {
        Scheduler scheduler = system.scheduler();
        scheduler.later(
                system,
                () -> forEach(system, AbilityListener.class, listener -> {
                    WorldObject part = (WorldObject) listener;
                    if (scheduler.host.runs(part)) {
                        news.accept(listener);
                    }
                }));
    }

    static void show(AbilitySystem system, Consumer<AbilityObserver> news) {
        forEach(system, AbilityObserver.class, news);
    }

    static void showTags(AbilitySystem system, List<TagCount> before) {
        TagCount.compare(
                before,
                system.tagCounts,
                (tag, oldCount, newCount) -> show(system, observer -> observer.onTagSeen(tag, oldCount, newCount)));
    }

    static void showAttributes(AbilitySystem system, List<AttributeValue> before, List<AttributeValue> after) {
        for (AttributeValue now : after) {
            Attribute attribute = now.attribute();
            int index = Attributes.indexIn(before, attribute);
            float old = index < 0 ? attribute.initial : before.get(index).current();
            if (old != now.current() || (attribute.notifiesAlways() && index >= 0)) {
                show(system, observer -> observer.onAttributeSeen(attribute, old, now.current()));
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
