package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.NeighbourSearch;
import dev.madang.internal.players.Sight;
import dev.madang.internal.record.Recipient;
import dev.madang.net.internal.wire.ViewReport;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongArrayList;
import it.unimi.dsi.fastutil.longs.LongList;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * The actors that one client predicts for being near its pawn. One that is no longer near stays for a while, so that it does
 * not flicker, and is then <em>leaving</em> for as long as the client needs to let it fall back into the past.
 */
final class Neighbourhood implements NeighbourSearch {
    private static final float LEAST_LEAD_SECONDS = 0.3f;
    private static final float MOST_DELAY_SECONDS = 0.7f;
    private static final float STAY_SECONDS = 0.5f;

    /** Children join with their parents, until there are this many times the budget in all. */
    private static final int MOST_WITH_CHILDREN = 8;

    private static final class Stay {
        final NetActor actor;
        final long since;
        long lastNear;

        /** Whether it is here only for its parent. */
        boolean passenger;

        Stay(NetActor actor, long since) {
            this.actor = actor;
            this.since = since;
        }
    }

    private final Engine engine;
    private final NetActors netActors;
    private final KnownActors known;
    private final int tickRate;
    private final Long2ObjectLinkedOpenHashMap<Stay> stays = new Long2ObjectLinkedOpenHashMap<>();
    private final List<NetActor> near = new ArrayList<>();
    private final List<NetActor> changed = new ArrayList<>();
    private ViewReport view = ViewReport.NONE;
    private float guessed;
    private float inputLead;
    private int budget;
    private long frame;

    Neighbourhood(Engine engine, NetActors netActors, KnownActors known, int tickRate) {
        this.engine = engine;
        this.netActors = netActors;
        this.known = known;
        this.tickRate = tickRate;
    }

    /** Looks around a player's pawn, and shows a visitor each actor whose {@link #recipientOf} may have changed. */
    void update(long playerId, long snapshot, int predictionBudget, Consumer<NetActor> visitor) {
        frame = snapshot;
        budget = predictionBudget;
        if (budget > 0 && !engine.server().isWholeWorldPredicted()) {
            engine.server().findNeighbours(playerId, this);
        }
        for (int i = 0; i < near.size(); i++) {
            for (NetActor child : netActors.childrenOf(near.get(i))) {
                if (near.size() < (long) MOST_WITH_CHILDREN * budget && known.has(child.number)) {
                    keep(child, true);
                }
            }
        }
        near.clear();
        if (!stays.isEmpty()) {
            stays.values().removeIf(this::endIfOver);
        }
        changed.forEach(visitor);
        changed.clear();
    }

    /** Returns what the client is to an actor that it would otherwise only observe. */
    Recipient recipientOf(NetActor actor) {
        Stay stay = stays.isEmpty() ? null : stays.get(actor.number);
        if (stay == null) {
            return Recipient.OBSERVER;
        }
        return stay.passenger || actor.isPawn() ? Recipient.EXTRAPOLATOR : Recipient.GUEST;
    }

    /** Returns the numbers of those that the client will soon stop predicting. */
    LongList leaving() {
        LongList leaving = new LongArrayList(0);
        for (Stay stay : stays.values()) {
            if (isLeaving(stay) && isOnlyANeighbour(stay.actor)) {
                leaving.add(stay.actor.number);
            }
        }
        return leaving;
    }

    /**
     * Takes the report that came with the input of a frame, and returns what the client saw then.
     *
     * @param inputsWaiting for how many of the frames to come the server has this client's inputs
     */
    Sight sightOf(ViewReport report, long inputFrame, int inputsWaiting) {
        inputLead += (inputsWaiting - inputLead) * 0.1f;
        view = report;
        guessed += (report.guessed() - guessed) * (guessed == 0 ? 1 : 0.1f);
        Long2ObjectLinkedOpenHashMap<Sight.Neighbour> seen = new Long2ObjectLinkedOpenHashMap<>(0);
        long complete = inputFrame - report.inputDelay() - report.guessed();
        for (Stay stay : stays.values()) {
            if (stay.since <= complete && !isLeaving(stay) && isOnlyANeighbour(stay.actor)) {
                seen.put(stay.actor.number, seen(stay.actor, 0));
            }
        }
        for (ViewReport.Handover handover : report.handovers()) {
            if (known.has(handover.number())) {
                seen.put(
                        handover.number(),
                        seen(known.history(known.rowOf(handover.number())).actor, handover.behind()));
            }
        }
        return new Sight(report.viewDelay(), report.inputDelay(), guessed, inputLead, List.copyOf(seen.values()));
    }

    @Override
    public int budget() {
        return budget;
    }

    /** The client hears of an actor, and then catches it up at less than twice its speed; each takes about a view delay. */
    @Override
    public float leadSeconds(boolean moving) {
        return Math.max(LEAST_LEAD_SECONDS, (moving ? 1.8f : 0.7f) * delaySeconds());
    }

    @Override
    public boolean isVisible(long id) {
        NetActor actor = netActors.find(id);
        return actor != null && !actor.gone && known.has(actor.number);
    }

    @Override
    public boolean isNeighbour(long id) {
        NetActor actor = netActors.find(id);
        return actor != null && stays.containsKey(actor.number);
    }

    @Override
    public void found(long id) {
        keep(Objects.requireNonNull(netActors.find(id)), false);
    }

    private void keep(NetActor actor, boolean passenger) {
        Stay stay = stays.get(actor.number);
        if (stay != null && stay.lastNear == frame) {
            return;
        }
        if (stay == null || stay.passenger != passenger) {
            changed.add(actor);
        }
        if (stay == null) {
            stay = new Stay(actor, frame);
            stays.put(actor.number, stay);
        }
        stay.lastNear = frame;
        stay.passenger = passenger;
        near.add(actor);
    }

    /** A leaving actor is drawn at half its speed, so it takes two view delays to get into the past. */
    private boolean endIfOver(Stay stay) {
        if (stay.actor.gone || !known.has(stay.actor.number)) {
            return true;
        }
        boolean over = frame - stay.lastNear > (STAY_SECONDS + 2 * delaySeconds()) * tickRate;
        if (over) {
            changed.add(stay.actor);
        }
        return over;
    }

    private boolean isLeaving(Stay stay) {
        return frame - stay.lastNear > STAY_SECONDS * tickRate;
    }

    /** The client's own actors, and those that all clients predict, stay in the present wherever they are. */
    private boolean isOnlyANeighbour(NetActor actor) {
        if (!known.has(actor.number)) {
            return false;
        }
        Recipient recipient = known.history(known.rowOf(actor.number)).recipient;
        return recipient == Recipient.EXTRAPOLATOR || (recipient == Recipient.GUEST && !actor.isCommon());
    }

    private Sight.Neighbour seen(NetActor actor, float behind) {
        return new Sight.Neighbour(actor.id, behind, recipientOf(actor) == Recipient.EXTRAPOLATOR);
    }

    private float delaySeconds() {
        return Math.min(MOST_DELAY_SECONDS, Math.max(0, view.viewDelay() - view.inputDelay()) / tickRate);
    }
}
