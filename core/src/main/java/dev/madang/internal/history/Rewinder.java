package dev.madang.internal.history;

import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.capture.Overwrite;
import dev.madang.internal.capture.Recorder;
import dev.madang.internal.capture.Restorer;
import dev.madang.internal.kernel.Globals;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.kernel.Subsystems;
import dev.madang.internal.kernel.Warnings;
import dev.madang.internal.messages.Messenger;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.RecordCursor;
import dev.madang.internal.record.Records;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.seating.Players;
import it.unimi.dsi.fastutil.longs.Long2LongLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Carries out, at the end of a step, the rewinds that were asked for during it. */
public final class Rewinder {
    private static final long NONE = -1;
    /** Who has an actor is for the present to say. */
    private static final List<String> KEPT_FIELDS = List.of("actor.owner", "possessor");

    private final Catalog catalog;
    private final StepContext context;
    private final Globals globals;
    private final ActorIndex actors;
    private final History history;
    private final StepLogs logs;
    private final Recorder recorder;
    private final Restorer restorer;
    private final Subsystems subsystems;
    private final Messenger messenger;
    private final Players players;
    private final Warnings warnings;
    private final Long2LongLinkedOpenHashMap actorTicks = new Long2LongLinkedOpenHashMap();
    private long worldTicks = NONE;
    private long soughtTick = NONE;
    private boolean rewoundWorld;

    public Rewinder(
            Catalog catalog,
            StepContext context,
            Globals globals,
            ActorIndex actors,
            History history,
            StepLogs logs,
            Recorder recorder,
            Restorer restorer,
            Subsystems subsystems,
            Messenger messenger,
            Players players,
            Warnings warnings) {
        this.warnings = warnings;
        this.catalog = catalog;
        this.context = context;
        this.globals = globals;
        this.actors = actors;
        this.history = history;
        this.logs = logs;
        this.recorder = recorder;
        this.restorer = restorer;
        this.subsystems = subsystems;
        this.messenger = messenger;
        this.players = players;
    }

    public void requestWorld(long ticks) {
        if (isAllowed()) {
            worldTicks = Math.max(worldTicks, ticks);
        }
    }

    public void requestSeek(long tick) {
        if (isAllowed()) {
            soughtTick = Math.max(0, tick);
        }
    }

    public void requestActor(ActorEntry actor, long ticks) {
        if (isAllowed() && !actor.clientLocal) {
            actorTicks.put(actor.id, Math.max(actorTicks.get(actor.id), ticks));
        }
    }

    public boolean hasWork() {
        return worldTicks != NONE || soughtTick != NONE || !actorTicks.isEmpty();
    }

    /** Tells whether the last step took the whole world back. */
    public boolean rewoundWorld() {
        return rewoundWorld;
    }

    public void beginStep() {
        rewoundWorld = false;
    }

    public void perform() {
        recorder.settleAll();
        if (worldTicks != NONE) {
            rewindWorld(worldTicks);
        } else if (soughtTick != NONE) {
            seek(soughtTick);
        } else {
            rewindActors();
        }
        worldTicks = NONE;
        soughtTick = NONE;
        actorTicks.clear();
    }

    private boolean isAllowed() {
        if (context.hasAuthority() && !context.isResimulating() && !history.isOn()) {
            throw new IllegalStateException("This world keeps no history to rewind; raise GameRules.rewindSeconds");
        }
        return context.hasAuthority() && !context.isResimulating() && !context.isPresenting();
    }

    private void rewindWorld(long ticks) {
        Long2ObjectLinkedOpenHashMap<int[]> past = new Long2ObjectLinkedOpenHashMap<>();
        StepLog reached = logs.open();
        long target = reached.before.tick - ticks;
        for (StepLog log = reached; log != null; log = ticks == 0 ? null : history.removeSince(target)) {
            History.undo(log.changes, log.first, past, actors);
            reached = log;
        }
        tellIfCutShort(target + ticks - reached.before.tick, ticks);
        history.future.clear();
        arrive(past, reached.before);
    }

    private void seek(long target) {

        StepLog open = logs.open();
        Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
        Globals globals = new Globals();
        // The way forward starts from the state that the last seek left, so what has happened since is undone.
        for (StepLog log = open;
                log != null;
                log = history.future.isEmpty() ? null : history.removeSince(open.before.tick)) {
            History.undo(log.changes, log.first, records, actors);
            globals.copyFrom(log.before);
        }
        if (target < globals.tick) {
            for (StepLog log = history.removeSince(target); log != null; log = history.removeSince(target)) {
                history.future.goBack(log, records, globals, actors);
            }
        } else {
            history.future.goForward(target, records, globals, actors, history);
        }
        arrive(records, globals);
    }

    private void arrive(Long2ObjectLinkedOpenHashMap<int[]> past, Globals then) {
        past.forEach(restorer::set);
        globals.tick = then.tick;
        // Messages that are on their way name actors by id, so a server gives none out twice.
        globals.lastId = messenger.isNetworked() ? globals.lastId : then.lastId;
        globals.secretDraws = then.secretDraws;
        // Joining and leaving again is all of this step that a further rewind has to undo.
        logs.beginUndoHere();
        StepLog open = logs.open();
        players.reseatAfterRewind();
        recorder.settleAll();
        if (open.changes.size() == open.first) {
            logs.leaveOutOfHistory();
        }
        rewoundWorld = true;
    }

    private void rewindActors() {
        StepLog open = logs.open();
        List<ActorPast> pasts = new ArrayList<>();
        actorTicks.forEach((id, ticks) -> {
            ActorEntry actor = actors.find(id);
            if (actor != null) {
                pasts.add(new ActorPast(actor, globals.tick, open.before.tick - ticks));
            }
        });
        ActorPast.walk(pasts, open, history.newestFirst());
        Overwrite overwrite = new Overwrite(actors, restorer, subsystems);
        for (ActorPast past : pasts) {
            if (past.fellShort()) {
                tellIfCutShort(open.before.tick - past.reachedTick, actorTicks.get(past.id));
            }
            rewindActor(Objects.requireNonNull(actors.find(past.id)), past, overwrite);
        }
        overwrite.finish();
    }

    private void tellIfCutShort(long ticks, long asked) {
        if (ticks < asked && history.isCutShort()) {
            warnings.once(
                    "rewind",
                    String.format(
                            Locale.ROOT,
                            "A rewind of %.2f s went back %.2f s, since the history has reached its limit of memory; raise GameRules.rewindBytes",
                            asked * context.deltaTime(),
                            ticks * context.deltaTime()));
        }
    }

    private void rewindActor(ActorEntry actor, ActorPast past, Overwrite overwrite) {
        int[] record = Records.shiftTimers(catalog, past.reached, globals.tick - past.reachedTick);
        RecordCursor then = new RecordCursor(catalog, record, Recipient.SERVER);
        RecordCursor now = new RecordCursor(catalog, actor.record, Recipient.SERVER);
        for (boolean more = then.nextPart() && now.nextPart(); more && then.nextField() && now.nextField(); ) {
            if (KEPT_FIELDS.contains(then.field().name()) && then.end() - then.start() == now.end() - now.start()) {
                System.arraycopy(actor.record, now.start(), record, then.start(), now.end() - now.start());
            }
        }
        overwrite.set(actor.id, record);
        logs.open().jumps.put(actor.id, past.reachedTick);
    }
}
