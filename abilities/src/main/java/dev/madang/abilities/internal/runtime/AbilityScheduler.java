package dev.madang.abilities.internal.runtime;

import dev.madang.abilities.AbilitySystem;
import dev.madang.abilities.ActiveEffect;
import dev.madang.abilities.EffectSpec;
import dev.madang.abilities.Tag;
import dev.madang.abilities.internal.definitions.EffectData;
import dev.madang.internal.NameSuggestions;
import dev.madang.internal.engine.Subsystem;
import dev.madang.internal.record.Recipient;
import dev.madang.state.Definition;
import dev.madang.world.Actor;
import dev.madang.world.Ref;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A world's index of ability systems. It wakes each when an effect is due, so the others cost nothing, and it holds
 * listeners back until a change is complete. All that it keeps between ticks follows from the systems' state.
 */
public final class AbilityScheduler implements Subsystem {
    /** How often one thing may lead to another before that counts as endless. */
    static final int MAX_ROUNDS = 100;

    /** What is known of one system. */
    static final class Entry {
        final long id;
        final AbilitySystem system;
        long due = EffectTimers.NEVER;
        boolean stale;
        boolean unscheduled;
        boolean gone;
        /** The other actors whose attributes its effects follow. */
        List<Long> sources = List.of();

        Entry(long id, AbilitySystem system) {
            this.id = id;
            this.system = system;
        }
    }

    public final Subsystem.Host host;
    /** By the id of the system's actor. They are outside the simulation. */
    final Map<Long, CueTracker> cueTrackers = new TreeMap<>();

    private final Long2ObjectOpenHashMap<Entry> entries = new Long2ObjectOpenHashMap<>();
    private final List<Entry> stale = new ArrayList<>();
    /** Those whose due tick may be out of date. Finding it visits every effect, so that is done once a tick. */
    private final List<Entry> unscheduled = new ArrayList<>();
    /** By tick. An entry whose due tick has changed since is skipped. */
    private final TreeMap<Long, List<Entry>> dueByTick = new TreeMap<>();
    /** The ids of those who follow each source. */
    private final Map<Long, Set<Long>> followers = new TreeMap<>();
    /** Those that have been given an avatar, by id. */
    private final Map<Long, Entry> withNamedAvatar = new TreeMap<>();

    private final Set<String> reported = new TreeSet<>();
    private final Map<Tag, Tag> declaredTags = new LinkedHashMap<>();
    private List<Runnable> waiting = new ArrayList<>();
    private int depth;

    public AbilityScheduler(Subsystem.Host host) {
        this.host = host;
        for (Definition definition : host.catalog().definitions()) {
            if (definition instanceof Tag tag) {
                declaredTags.putIfAbsent(tag, tag);
            }
        }
    }

    /** Returns that of a system's world. */
    public static AbilityScheduler of(AbilitySystem system) {
        return SystemState.of(system).scheduler();
    }

    /** Notes that a system's state may be new. */
    public void markStale(AbilitySystem system) {
        long id = system.actor().id();
        Entry entry = entries.get(id);
        if (entry == null || entry.system != system) {
            removed(system.actor());
            entry = new Entry(id, system);
            entries.put(id, entry);
        }
        if (!entry.stale) {
            entry.stale = true;
            stale.add(entry);
        }
        if (!entry.unscheduled) {
            entry.unscheduled = true;
            unscheduled.add(entry);
        }
    }

    /** Most of these are moves, which do not matter here. A spawn or a restore is noted when the world looks for the subsystem. */
    @Override
    public void changed(Actor actor) {}

    @Override
    public void removed(Actor actor) {
        Entry entry = entries.remove(actor.id());
        if (entry != null) {
            entry.gone = true;
            withNamedAvatar.remove(entry.id);
            follow(entry, List.of());
        }
    }

    @Override
    public void beforeInputs() {
        CueTracker.revive(this);
        index();
        schedule();
        List<Entry> due = new ArrayList<>();
        while (!dueByTick.isEmpty() && dueByTick.firstKey() <= host.world().tick()) {
            Map.Entry<Long, List<Entry>> tick = dueByTick.pollFirstEntry();
            for (Entry entry : tick.getValue()) {
                if (!entry.gone && entry.due == tick.getKey()) {
                    entry.due = EffectTimers.NEVER;
                    due.add(entry);
                }
            }
        }
        // The order in which they were listed is not state.
        due.sort(Comparator.comparingLong(entry -> entry.id));
        due.removeIf(entry -> !simulates(entry.system) || !isAttached(entry.system));
        for (Entry entry : due) {
            markStale(entry.system);
            EffectTimers.runPeriods(entry.system);
        }
        for (Entry entry : due) {
            EffectTimers.runExpiries(entry.system);
        }
    }

    /** A client that only leans on an actor does not get its effects, and so cannot simulate them. */
    public boolean simulates(AbilitySystem system) {
        Actor actor = system.actor();
        return actor.isAlive()
                && !host.isPresenting()
                && host.simulates(actor)
                && (actor.hasAuthority() || actor.isLocallyOwned() || host.roleFor(actor) == Recipient.PEER);
    }

    /** Tells whether this client runs a system that is another's, and so has none of its owner-only attributes. */
    boolean isGuessing(AbilitySystem system) {
        return host.roleFor(system.actor()) == Recipient.PEER && !host.isPresenting();
    }

    /** Returns an actor's system without touching it, or null. */
    @Nullable
    AbilitySystem peek(Ref<Actor> actor) {
        Entry entry = entries.get(actor.id());
        return entry == null || !entry.system.actor().isAlive() ? null : entry.system;
    }

    /** Returns the actor whose system was given a body as its avatar, or null. Of several, the lowest id counts. */
    public @Nullable Actor ownerOf(Actor body) {
        // A change under way has to stay noted.
        if (depth == 0) {
            index();
        }
        return Stream.concat(withNamedAvatar.values().stream(), stale.stream())
                .filter(entry -> !entry.gone
                        && SystemState.of(entry.system).namedAvatar().id() == body.id())
                .filter(entry -> entry.system.actor().isAlive() && isAttached(entry.system))
                .min(Comparator.comparingLong(entry -> entry.id))
                .map(entry -> Ref.<Actor>withId(entry.id).get(host.world()))
                .orElse(null);
    }

    /** Runs code that changes a system, if this process simulates it, and then whatever has been waiting. */
    public void change(AbilitySystem system, Runnable code) {
        if (!simulates(system)) {
            return;
        }
        SystemState.of(system).checkReplication();
        markStale(system);
        host.call(system.actor(), () -> {
            depth++;
            try {
                code.run();
                if (depth == 1) {
                    runWaiting();
                }
            } finally {
                if (--depth == 0) {
                    waiting.clear();
                }
            }
        });
    }

    /** Runs code as a system's actor, once the change under way is complete. */
    void later(AbilitySystem system, Runnable code) {
        waiting.add(() -> {
            if (system.actor().isAlive()) {
                host.call(system.actor(), code);
            }
        });
    }

    /** Passes a system's values on to the effects on other actors that follow them. */
    void attributesChanged(AbilitySystem source) {
        index();
        Set<Long> ids = followers.get(source.actor().id());
        for (long id : ids == null ? List.<Long>of() : List.copyOf(ids)) {
            AbilitySystem follower = peek(Ref.withId(id));
            if (follower != null && simulates(follower)) {
                passOn(source, follower);
            }
        }
        // The change under way may go on to its effects.
        markStale(source);
    }

    /** Returns a tag as the game declared it. For an unknown one it throws, and suggests the nearest. */
    public Tag declared(Tag tag) {
        Tag known = declaredTags.get(tag);
        if (known == null) {
            List<String> names = declaredTags.keySet().stream().map(Tag::text).toList();
            throw new IllegalArgumentException(
                    "The tag \"" + tag.text() + "\" is in no static final field or TagTable; "
                            + NameSuggestions.suggest(tag.text(), names, "declare it"));
        }
        return known;
    }

    void reportOnce(String error) {
        if (reported.add(error)) {
            System.getLogger("dev.madang").log(System.Logger.Level.ERROR, error);
        }
    }

    private void passOn(AbilitySystem source, AbilitySystem follower) {
        for (ActiveEffect listed : follower.effects()) {
            if (listed.spec().source().refersTo(source.actor())) {
                ActiveEffect active = Objects.requireNonNull(Effects.find(follower, listed.number()));
                EffectSpec spec = EffectSpecs.recaptured(
                        active.spec(), source, capture -> capture.ofSource() && !capture.snapshot());
                if (!spec.equals(active.spec())) {
                    change(follower, () -> {
                        Effects.put(follower, ActiveEffects.withSpec(active, spec));
                        Attributes.recompute(follower, null);
                    });
                }
            }
        }
    }

    private void runWaiting() {
        for (int rounds = 0; !waiting.isEmpty(); rounds++) {
            if (rounds == MAX_ROUNDS) {
                throw new IllegalStateException("Listeners and triggers have set each other off " + MAX_ROUNDS
                        + " times over; one causes, perhaps through others, the change that it handles");
            }
            List<Runnable> round = waiting;
            waiting = new ArrayList<>();
            round.forEach(Runnable::run);
        }
    }

    private void schedule() {
        for (Entry entry : unscheduled) {
            entry.unscheduled = false;
            if (!entry.gone) {
                long due = EffectTimers.nextDue(entry.system);
                if (due != entry.due && due != EffectTimers.NEVER) {
                    dueByTick.computeIfAbsent(due, unused -> new ArrayList<>()).add(entry);
                }
                entry.due = due;
            }
        }
        unscheduled.clear();
    }

    private void index() {
        for (int i = 0; i < stale.size(); i++) {
            Entry entry = stale.get(i);
            entry.stale = false;
            if (!entry.gone) {
                follow(entry, EffectIndex.of(entry.system).followsSources() ? sourcesOf(entry) : List.of());
                if (SystemState.of(entry.system).namedAvatar().id() != 0) {
                    withNamedAvatar.put(entry.id, entry);
                } else if (!withNamedAvatar.isEmpty()) {
                    withNamedAvatar.remove(entry.id);
                }
            }
        }
        stale.clear();
    }

    private static List<Long> sourcesOf(Entry entry) {
        List<Long> sources = new ArrayList<>();
        List<ActiveEffect> effects = SystemState.of(entry.system).effects();
        for (int i = 0; i < effects.size(); i++) {
            EffectSpec spec = effects.get(i).spec();
            if (EffectData.of(spec).followsSource() && spec.source().id() != entry.id) {
                sources.add(spec.source().id());
            }
        }
        return sources.isEmpty() ? List.of() : sources;
    }

    private void follow(Entry entry, List<Long> sources) {
        if (!sources.equals(entry.sources)) {
            for (long source : entry.sources) {
                followers.computeIfPresent(source, (unused, ids) -> ids.remove(entry.id) && ids.isEmpty() ? null : ids);
            }
            for (long source : sources) {
                followers.computeIfAbsent(source, unused -> new TreeSet<>()).add(entry.id);
            }
            entry.sources = sources;
        }
    }

    private static boolean isAttached(AbilitySystem system) {
        return system.actor().find(AbilitySystem.class) == system;
    }
}
