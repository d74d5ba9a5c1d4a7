package dev.madang.world;

import dev.madang.UserError;
import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.ClientSide;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.Inspection;
import dev.madang.internal.engine.Messaging;
import dev.madang.internal.engine.Outbox;
import dev.madang.internal.engine.Presenter;
import dev.madang.internal.engine.SaveSupport;
import dev.madang.internal.engine.ServerLimits;
import dev.madang.internal.engine.ServerSide;
import dev.madang.internal.engine.StateAccess;
import dev.madang.internal.engine.StepControl;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.engine.TimeState;
import dev.madang.internal.players.Claim;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.internal.record.ChangeLog;
import dev.madang.internal.record.GlobalState;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.record.WorldState;
import dev.madang.internal.registry.Catalog;
import dev.madang.internal.sequence.SequenceOutline;
import dev.madang.math.Vec3;
import dev.madang.state.Definition;
import dev.madang.state.Route;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.LongConsumer;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Opens this package's machinery to the engine's other modules, and to nothing else. */
final class EngineAccess
        implements Engine, StateAccess, SaveSupport, StepControl, Presenter, Messaging, ServerSide, ClientSide {
    private final World world;
    private final Restorer restorer;
    private final Interpolator picture;
    private List<int[]> beforeCorrection = new ArrayList<>();

    EngineAccess(World world) {
        this.world = world;
        restorer = world.restorer;
        picture = world.picture;
    }

    @Override
    public Catalog catalog() {
        return world.catalog;
    }

    @Override
    public TimeState time() {
        // A client cannot predict time that runs backwards, so it stands still and is told each tick.
        return new TimeState(world.tick(), world.isPaused() || world.rewinder.rewoundWorld(), world.timeScale());
    }

    @Override
    public Inspection inspection() {
        return new WorldInspection(world);
    }

    @Override
    public int count(Class<?> type) {
        return world.actors.ofType(type).size();
    }

    @Override
    public WorldState copy() {
        return restorer.state();
    }

    @Override
    public WorldState stateOf(Snapshot snapshot) {
        return snapshot.state;
    }

    @Override
    public Map<Long, Claim> claimsOf(Snapshot snapshot) {
        return snapshot.claims;
    }

    @Override
    public Snapshot snapshotOf(WorldState state, Map<Long, Claim> claims) {
        return new Snapshot(state, claims);
    }

    @Override
    public boolean admitsRules(StateClass rules) {
        return world.levels.admits(rules);
    }

    @Override
    public @Nullable SequenceOutline outlineOf(Definition definition) {
        return definition instanceof Sequence<?> sequence ? sequence.outline : null;
    }

    @Override
    public int[] resumeSequences(int[] runs, Function<Definition, @Nullable SequenceOutline> outlines) {
        return Actor_State.RUNS.encode(Actor_State.RUNS.decode(world.catalog, runs).stream()
                .filter(run -> run.part >= 0)
                .map(run -> SequenceMigration.resume(run, outlines.apply(run.sequence)))
                .toList());
    }

    @Override
    public void saveFails(UserError error) {
        world.tasks.saveFails(error);
    }

    @Override
    public @Nullable UserError finish() {
        world.tasks.run();
        return world.tasks.failedSave();
    }

    @Override
    public @Nullable StepInput failedStep() {
        return world.journal.failedStep();
    }

    @Override
    public void undoFailedStep() {
        restorer.undoOpenStep();
    }

    @Override
    public GlobalState globals() {
        return world.globals.state();
    }

    @Override
    public void setGlobals(GlobalState globals) {
        world.globals.set(globals);
    }

    @Override
    public long localPlayerId() {
        return world.players.localId();
    }

    @Override
    public int[] newRecord(StateClass type) {
        return Records.copy(world.recorder.peek(world.lifecycle.construct(type)));
    }

    @Override
    public Map<Integer, String> componentFields(StateClass type) {
        Actor actor = world.lifecycle.construct(type);
        Map<Integer, String> fields = new LinkedHashMap<>();
        for (Component component : actor.builtIn) {
            fields.put(component.key, type.fieldHolding(actor, component));
        }
        return fields;
    }

    @Override
    public void skipCallbacks() {
        world.notifier.skip();
    }

    @Override
    public void restore(WorldState state) {
        restorer.restore(state);
    }

    @Override
    public void observe(Consumer<StepInput> observer) {
        world.journal.observe(observer);
    }

    @Override
    public void replay(StepInput step) {
        world.stepper.replay(step);
    }

    @Override
    public boolean confirmCosmetic(long actorId, MessageHandler handler, int[] words, long tick) {
        return world.cosmetics.confirm(actorId, Cosmetics.Kind.of(handler, words), tick);
    }

    @Override
    public int[] record(long id) {
        Actor actor = world.actors.find(id);
        if (actor != null && !actor.clientLocal) {
            world.recorder.settle(actor);
        }
        return lastRecord(id);
    }

    @Override
    public int[] lastRecord(long id) {
        return world.actors.recordOf(id);
    }

    @Override
    public ChangeLog lastChanges() {
        return world.recorder.lastChanges();
    }

    @Override
    public void setOutbox(Outbox outbox) {
        world.messenger.setOutbox(outbox);
    }

    @Override
    public void deliver(long actorId, Object message, Route route) {
        world.messenger.deliver(actorId, message, route);
    }

    @Override
    public ServerLimits limits() {
        GameRules<?> rules = (GameRules<?>) world.actors.ofType(GameRules.class).get(0);
        return new ServerLimits(rules.maxPlayers(), rules.reconnectSeconds(), rules.clientBytesPerSecond());
    }

    @Override
    public long rulesId() {
        ActorList rules = world.actors.ofType(GameRules.class);
        return rules.size() == 0 ? 0 : rules.get(0).id;
    }

    @Override
    public long level() {
        return world.levels.count();
    }

    @Override
    public @Nullable Vec3 viewpointOf(long playerId) {
        return world.reach(world.actors.find(playerId)) instanceof Player player
                ? world.faults.ask(player, player::viewpoint).orElse(null)
                : null;
    }

    @Override
    public boolean isVisible(long actorId, long playerId) {
        Actor actor = world.reach(world.actors.find(actorId));
        return actor != null
                && world.reach(world.actors.find(playerId)) instanceof Player player
                && world.faults.ask(actor, () -> actor.isVisibleTo(player)).orElse(false);
    }

    @Override
    public boolean isDormant(long actorId) {
        Actor actor = world.reach(world.actors.find(actorId));
        return actor != null && world.faults.ask(actor, actor::isDormant).orElse(false);
    }

    @Override
    public void confirmed(int[] before, int[] after, Recipient viewer) {
        world.notifier.confirmed(before, after, viewer);
    }

    @Override
    public void predictedWith(long playerId, LongPredicate already, LongConsumer ids) {
        Pawn<?> pawn = world.subsystems.all().isEmpty() ? null : world.players.pawnOf(playerId);
        if (pawn != null) {
            world.subsystems.all().forEach(subsystem -> subsystem.predictedWith(pawn, already, ids));
        }
    }

    @Override
    public @Nullable Vec3 worldPositionOf(long actorId) {
        Actor actor = world.reach(world.actors.find(actorId));
        return actor == null ? null : actor.transform().worldPosition();
    }

    @Override
    public boolean hasSeatFor(PlayerKind kind, Person person) {
        return world.players.hasSeatFor(kind, person);
    }

    @Override
    public Seat join(PlayerKind kind, Person person, Controller controller) {
        return world.players.join(kind, person, controller);
    }

    @Override
    public void present(float fraction, Runnable drawing) {
        world.shown.fraction = fraction;
        try {
            picture.present(fraction, drawing);
        } finally {
            world.shown.fraction = 1;
        }
    }

    @Override
    public void setShownTick(double tick) {
        world.shown.setRemote(tick);
    }

    @Override
    public double shownTick() {
        return world.shown.remote;
    }

    @Override
    public void readOnly(Runnable reader) {
        world.recorder.readOnly(reader, null);
    }

    @Override
    public void checkUnmarkedWrites() {
        world.recorder.checkUnmarkedWrites();
    }

    @Override
    public void setLocalPlayer(long playerId, Controller controller) {
        world.players.setLocal(playerId, controller);
    }

    @Override
    public void setTime(TimeState pace) {
        world.globals.set(pace);
    }

    @Override
    public void apply(int[] view, Recipient viewer) {
        Actor actor = world.actors.find(Records.id(view));
        if (actor != null && world.resimulating && !actor.predictedHere) {
            // It jumps from the interpolated past to the predicted present.
            beforeCorrection.add(Records.copy(actor.record));
        }
        restorer.put(view, viewer, viewer.predicts());
    }

    @Override
    public void pose(int[] view, Recipient viewer) {
        restorer.pose(view, viewer);
    }

    @Override
    public void lend(long actorId, StateClass component) {
        Actor actor = world.actors.find(actorId);
        if (actor != null && actor.find(component.type()) == null) {
            actor.attach((Component) component.instantiate());
        }
    }

    @Override
    public void restorePredicted(int[] record) {
        restorer.put(record, Recipient.SERVER, true);
    }

    @Override
    public void remove(long id) {
        restorer.remove(id);
    }

    @Override
    public void clear() {
        restorer.removeAll(actor -> true);
    }

    @Override
    public long[] childrenOf(long id) {
        Actor parent = world.actors.find(id);
        ActorList children = parent == null ? null : world.actors.childrenOf(parent);
        return children == null
                ? new long[0]
                : IntStream.range(0, children.size())
                        .mapToLong(i -> children.get(i).id)
                        .toArray();
    }

    @Override
    public void detach(long id) {
        restorer.detach(id);
    }

    @Override
    public List<int[]> predictedRecords() {
        world.recorder.settleAll();
        ActorList predicted = world.actors.predicted();
        List<int[]> records = new ArrayList<>(predicted.size());
        for (int i = 0; i < predicted.size(); i++) {
            records.add(Records.copy(predicted.get(i).record));
        }
        return records;
    }

    @Override
    public void correct(long agreedTick, Runnable rollbackAndReplay) {
        world.cosmetics.doubtAfter(agreedTick);
        beforeCorrection = predictedRecords();
        world.resimulating = true;
        try {
            rollbackAndReplay.run();
            // Ends the replay's log here, or the picture would blend from where the rollback began.
            world.recorder.endStep();
        } finally {
            world.resimulating = false;
            world.lifecycle.forgetRolledBack();
        }
        world.cosmetics.cancelDoubted();
        picture.easeFrom(beforeCorrection);
    }

    @Override
    public StateAccess state() {
        return this;
    }

    @Override
    public SaveSupport saves() {
        return this;
    }

    @Override
    public StepControl steps() {
        return this;
    }

    @Override
    public Presenter presenter() {
        return this;
    }

    @Override
    public Messaging messages() {
        return this;
    }

    @Override
    public ServerSide server() {
        return this;
    }

    @Override
    public ClientSide client() {
        return this;
    }
}
