package dev.madang.world;

import dev.madang.engine.Catalog;
import dev.madang.engine.ChangeLog;
import dev.madang.engine.Engine;
import dev.madang.engine.Outbox;
import dev.madang.engine.Pace;
import dev.madang.engine.Records;
import dev.madang.engine.Viewer;
import dev.madang.state.Route;
import java.util.ArrayList;
import java.util.List;

/** Opens this package's machinery to the engine's other modules, and to nothing else. */
final class EngineAccess implements Engine {
    private final World world;
    private final Restorer restorer;
    private final Picture picture;

    EngineAccess(World world, Restorer restorer, Picture picture) {
        this.world = world;
        this.restorer = restorer;
        this.picture = picture;
    }

    @Override
    public Catalog catalog() {
        return world.catalog;
    }

    @Override
    public Pace pace() {
        return new Pace(world.globals.tick, world.globals.paused, world.globals.timeScale);
    }

    @Override
    public int count(Class<?> type) {
        return world.actors.ofType(type).size();
    }

    @Override
    public List<int[]> records() {
        return restorer.records(actor -> true);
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
        Actor actor = world.actors.find(id);
        return actor == null ? Records.NONE : actor.record;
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
        Actor actor = world.actors.find(actorId);
        if (actor != null) {
            world.messenger.deliver(actor, message, route);
        }
    }

    @Override
    public Player joinRemote(Controller controller) {
        return world.players.join(Players.Kind.REMOTE, controller);
    }

    @Override
    public void present(float fraction, Runnable drawing) {
        picture.present(fraction, drawing);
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
    public void setPace(Pace pace) {
        world.globals.tick = pace.tick();
        world.globals.paused = pace.paused();
        world.globals.timeScale = pace.timeScale();
    }

    @Override
    public void apply(int[] view, Viewer viewer) {
        restorer.put(view, viewer, viewer == Viewer.PREDICTOR);
    }

    @Override
    public void restorePredicted(int[] record) {
        restorer.put(record, Viewer.SERVER, true);
    }

    @Override
    public void remove(long id) {
        restorer.remove(id);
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
    public void correct(Runnable rollbackAndReplay) {
        List<int[]> before = predictedRecords();
        world.resimulating = true;
        try {
            rollbackAndReplay.run();
            // Ends the replay's log here, or the picture would blend from where the rollback began.
            world.recorder.endStep();
        } finally {
            world.resimulating = false;
            world.lifecycle.forgetRolledBack();
        }
        picture.easeFrom(before);
    }
}
