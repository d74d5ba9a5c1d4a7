package dev.madang.world;

import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;

/** Carries out, at the end of a step, the rewinds that were asked for during it. */
final class Rewinder {
    private static final long NONE = -1;
    /** Who has an actor is for the present to say. */
    private static final List<String> KEPT_FIELDS = List.of("actor.owner", "possessor");

    private final World world;
    private final Long2LongLinkedOpenHashMap actorTicks = new Long2LongLinkedOpenHashMap();
    private long worldTicks = NONE;
    private long soughtTick = NONE;
    private boolean rewoundWorld;

    Rewinder(World world) {
        this.world = world;
    }

    void requestWorld(long ticks) {
        if (isAllowed()) {
            worldTicks = Math.max(worldTicks, ticks);
        }
    }

    void requestSeek(long tick) {
        if (isAllowed()) {
            soughtTick = Math.max(0, tick);
        }
    }

    void requestActor(Actor actor, long ticks) {
        if (isAllowed() && !actor.clientLocal) {
            actorTicks.put(actor.id, Math.max(actorTicks.get(actor.id), ticks));
        }
    }

    boolean hasWork() {
        return worldTicks != NONE || soughtTick != NONE || !actorTicks.isEmpty();
    }

    /** Tells whether the last step took the whole world back. */
    boolean rewoundWorld() {
        return rewoundWorld;
    }

    void beginStep() {
        rewoundWorld = false;
    }

    void perform() {
        world.recorder.settleAll();
        if (worldTicks != NONE) {
            rewindWorld(worldTicks);
        } else if (soughtTick != NONE) {
            seek(soughtTick);
        } else {
            Overwrite overwrite = new Overwrite(world);
            actorTicks.forEach((id, ticks) -> rewindActor(id, ticks, overwrite));
            overwrite.finish();
        }
        worldTicks = NONE;
        soughtTick = NONE;
        actorTicks.clear();
    }

    private boolean isAllowed() {
        if (world.hasAuthority() && !world.resimulating && !world.history.isOn()) {
            throw new IllegalStateException("This world keeps no history to rewind; raise GameRules.rewindSeconds");
        }
        return world.hasAuthority() && !world.resimulating && world.phase != Phase.PRESENTING;
    }

    private void rewindWorld(long ticks) {
        Long2ObjectLinkedOpenHashMap<int[]> past = new Long2ObjectLinkedOpenHashMap<>();
        History.Frame reached = world.recorder.openFrame();
        long target = reached.before.tick - ticks;
        for (History.Frame frame = reached;
                frame != null;
                frame = ticks == 0 ? null : world.history.removeSince(target)) {
            History.undo(frame.changes, frame.first, past, world);
            reached = frame;
        }
        world.history.future.clear();
        arrive(past, reached.before);
    }

    private void seek(long target) {
        History history = world.history;
        History.Frame open = world.recorder.openFrame();
        Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
        Globals globals = new Globals();
        // The way forward starts from the state that the last seek left, so what has happened since is undone.
        for (History.Frame frame = open;
                frame != null;
                frame = history.future.isEmpty() ? null : history.removeSince(open.before.tick)) {
            History.undo(frame.changes, frame.first, records, world);
            globals.copyFrom(frame.before);
        }
        if (target < globals.tick) {
            for (History.Frame frame = history.removeSince(target);
                    frame != null;
                    frame = history.removeSince(target)) {
                history.future.goBack(frame, records, globals, world);
            }
        } else {
            history.future.goForward(target, records, globals, world);
        }
        arrive(records, globals);
    }

    private void arrive(Long2ObjectLinkedOpenHashMap<int[]> past, Globals then) {
        past.forEach(world.restorer::set);
        world.globals.tick = then.tick;
        // Messages that are on their way name actors by id, so a server gives none out twice.
        world.globals.lastId = world.messenger.isNetworked() ? world.globals.lastId : then.lastId;
        world.globals.secretDraws = then.secretDraws;
        // Joining and leaving again is all of this step that a further rewind has to undo.
        History.Frame open = world.recorder.openFrame();
        open.first = open.changes.size();
        open.before.copyFrom(world.globals);
        world.players.reseatAfterRewind();
        world.recorder.settleAll();
        if (open.changes.size() == open.first) {
            world.recorder.leaveOutOfHistory();
        }
        rewoundWorld = true;
    }

    private void rewindActor(long id, long ticks, Overwrite overwrite) {
        Actor actor = world.actors.find(id);
        if (actor == null) {
            return;
        }
        History.Frame open = world.recorder.openFrame();
        History.Moment past = world.history.pastOf(actor, open, world.tick(), open.before.tick - ticks);
        int[] record = past.record();
        Records.shiftTimers(world.catalog, record, world.tick() - past.tick());
        RecordCursor then = new RecordCursor(world.catalog, record, Recipient.SERVER);
        RecordCursor now = new RecordCursor(world.catalog, actor.record, Recipient.SERVER);
        for (boolean more = then.nextPart() && now.nextPart(); more && then.nextField() && now.nextField(); ) {
            if (KEPT_FIELDS.contains(then.field().name()) && then.end() - then.start() == now.end() - now.start()) {
                System.arraycopy(actor.record, now.start(), record, then.start(), now.end() - now.start());
            }
        }
        overwrite.set(id, record);
        open.jumps.put(id, past.tick());
    }
}
