package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Presenter;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.math.Vec3;
import dev.madang.state.Interest;

/**
 * Decides which actors one client has, and as what. An actor is looked at when it changes; still ones are looked at only
 * when the viewpoint has moved up to a twentieth of a radius.
 */
final class InterestSet {
    /** An actor is kept until it is this much farther than its radius; with the rescans, that is a tenth. */
    private static final float KEEP = 1.05f;

    private static final float RESCAN = 0.05f;
    /** How far the edge of the range may be from where the last rescan saw it, with some room for rounding. */
    private static final float DRIFT = RESCAN + 0.01f;

    /** A client rescans this early on one snapshot in {@link #TURNS}, so that a crowd does not rescan all at once. */
    private static final float EARLY_RESCAN = 0.03f;

    private static final int TURNS = 11;

    final Neighbourhood neighbours;

    private final Engine engine;
    private final NetActors netActors;
    private final Replicator replicator;
    private final KnownActors known;

    private long playerId;
    private long frame;
    /** Infinitely far from everything until the player has a viewpoint. */
    private Vec3 viewpoint = new Vec3(Float.POSITIVE_INFINITY, 0, 0);

    InterestSet(Engine engine, NetActors netActors, Replicator replicator, int tickRate) {
        this.engine = engine;
        this.netActors = netActors;
        this.replicator = replicator;
        known = replicator.known;
        neighbours = new Neighbourhood(engine, netActors, known, tickRate);
    }

    /** Brings the client's set of actors up to a snapshot. Call it inside {@link Presenter#readOnly}. */
    void update(long player, long snapshot, int predictionBudget) {
        frame = snapshot;
        Vec3 point = engine.server().viewpointOf(player);
        viewpoint = point == null ? viewpoint : point;

        if (player != playerId) {
            playerId = player;
            known.scannedFrom = viewpoint;
            netActors.all().forEach(this::considerUnlessRemote);
        }
        netActors.moved.forEach(this::considerUnlessRemote);
        netActors.changedOf(playerId).forEach(this::consider);
        considerByDistance();
        if (!netActors.withVisibilityRule.isEmpty()) {
            netActors.withVisibilityRule.forEach(this::consider);
        }
        neighbours.update(player, frame, predictionBudget, this::consider);
    }

    /** Looks only at the actors that have ended, from where the player last was, as the level is over. */
    void considerEnded(long snapshot) {
        frame = snapshot;
        netActors.moved.stream().filter(actor -> actor.gone).forEach(this::consider);
    }

    /** Returns the metres from the viewpoint to an actor, or 0 if there is none. */
    float distanceTo(NetActor actor) {
        NetActor placed = actor;
        for (int depth = 0;
                placed != null
                        && placed.parentId != 0
                        && placed.interest != Interest.NEARBY
                        && depth < Records.MAX_ANCESTORS;
                depth++) {
            placed = netActors.find(placed.parentId);
        }
        double squared = placed == null ? 0 : distanceSquared(placed);
        return Double.isFinite(squared) ? (float) Math.sqrt(squared) : 0;
    }

    /** Looks for actors that have come into range or left it: among those that have shifted, and on a rescan among all. */
    private void considerByDistance() {
        if (netActors.grids.isEmpty()) {
            return;
        }
        known.takeShifted(actor -> {
            if (!isWithin(actor, KEEP)) {
                consider(actor);
            }
        });
        for (InterestGrid grid : netActors.grids) {
            grid.findShifted(new Ball(viewpoint, grid.radius), this::lacks, this::consider);
        }
        if (isRescanDue()) {
            netActors.grids.forEach(this::rescan);
            known.scannedFrom = viewpoint;
        }
    }

    /** Only the two crescents between the old range and the new can hold an actor that must come or go. */
    private void rescan(InterestGrid grid) {
        double radius = grid.radius;
        Ball mayHave = new Ball(known.scannedFrom, radius * (KEEP + DRIFT));
        Ball hasAll = new Ball(known.scannedFrom, radius * (1 - DRIFT));
        grid.find(mayHave, new Ball(viewpoint, radius * KEEP), known::has, this::consider);
        grid.find(new Ball(viewpoint, radius), hasAll, this::lacks, this::consider);
    }

    private boolean isRescanDue() {
        boolean due = false;
        float radii = (frame + playerId) % TURNS == 0 ? EARLY_RESCAN : RESCAN;
        for (InterestGrid grid : netActors.grids) {
            due |= !(known.scannedFrom.distanceTo(viewpoint) < radii * grid.radius);
        }
        return due;
    }

    private boolean lacks(long number) {
        return !known.has(number);
    }

    /** Most actors are far from most clients. */
    private void considerUnlessRemote(NetActor actor) {
        if (actor.cell == null || actor.owner == playerId || isWithin(actor, 1) || replicator.has(actor)) {
            consider(actor);
        }
    }

    private void consider(NetActor actor) {
        consider(actor, 0);
    }

    private void consider(NetActor actor, int depth) {
        boolean had = replicator.has(actor);
        // One that has ended is kept for this snapshot's messages if the client had it, or would have had.
        boolean wanted = (actor.gone && had) || isVisible(actor, 0);
        if (wanted) {
            replicator.show(actor, recipientOf(actor), frame);
        } else if (had) {
            replicator.hide(actor, frame);
        }
        if (wanted != had && depth < Records.MAX_ANCESTORS) {
            for (NetActor child : netActors.childrenOf(actor)) {
                consider(child, depth + 1);
            }
        }
    }

    private boolean isVisible(NetActor actor, int depth) {
        NetActor parent = actor.parentId == 0 || depth == Records.MAX_ANCESTORS ? null : netActors.find(actor.parentId);
        // A parent that comes or goes later brings its children along, but an actor that has ended is nobody's child.
        boolean looksAhead = actor.gone || depth > 0;
        if (parent != null && !replicator.has(parent) && !(looksAhead && isVisible(parent, depth + 1))) {
            return false;
        }
        return actor.owner == playerId
                || (actor.interest != Interest.OWNER_ONLY
                        && (actor.interest != Interest.NEARBY || isWithin(actor, replicator.has(actor) ? KEEP : 1))
                        && (!actor.type.choosesRecipients() || passesVisibilityRule(actor)));
    }

    private boolean passesVisibilityRule(NetActor actor) {
        return actor.gone
                ? actor.shortLivedRecipients != null && actor.shortLivedRecipients.contains(playerId)
                : engine.server().isVisible(actor.id, playerId);
    }

    private Recipient recipientOf(NetActor actor) {
        Recipient recipient = Recipient.of(engine.catalog(), actor.record(), playerId);
        if (netActors.shared.contains(actor)) {
            return recipient == Recipient.OBSERVER ? Recipient.PEER : Recipient.PREDICTOR;
        }
        if (recipient != Recipient.OBSERVER) {
            return recipient;
        }
        return actor.isCommon() ? Recipient.GUEST : neighbours.recipientOf(actor);
    }

    private boolean isWithin(NetActor actor, float radii) {
        double reach = (double) actor.radius * radii;
        return distanceSquared(actor) <= reach * reach;
    }

    private double distanceSquared(NetActor actor) {
        return Ball.distanceSquared(actor.x, actor.y, actor.z, viewpoint);
    }
}
