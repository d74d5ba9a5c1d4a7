package dev.madang.assets.tiled;

import dev.madang.internal.engine.Subsystem;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.World;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;

/** Keeps each tile map's {@link CellMirror} the same as its chunks, however those change, come or go. It holds no state. */
final class ChunkIndex implements Subsystem {
    /** Has the index hear of a map or a chunk. */
    static final class Link extends Component {
        Link() {
            Subsystem.link(this, link -> of(link.world()));
        }
    }

    private record Placement(long mapId, Cell first, TileChunk chunk) {}

    private final Host host;
    private final Set<Long> changed = new LinkedHashSet<>();
    private final Map<Long, Placement> placements = new LinkedHashMap<>();
    private final Map<Long, CellMirror> mirrors = new LinkedHashMap<>();

    private ChunkIndex(Host host) {
        this.host = host;
    }

    static ChunkIndex of(World world) {
        return Subsystem.of(world, ChunkIndex.class, ChunkIndex::new);
    }

    @Override
    public void changed(Actor actor) {
        if (actor instanceof TileChunk) {
            changed.add(actor.id());
        }
    }

    @Override
    public void removed(Actor actor) {
        changed.remove(actor.id());
        forget(actor.id());
        CellMirror mirror = mirrors.remove(actor.id());
        if (mirror != null) {
            mirror.detach();
        }
    }

    @Override
    public float interestRadius(Actor actor, float usual) {
        return actor instanceof TileChunk chunk && host.peek(chunk.map.id()) instanceof TileMap map
                ? map.chunkRadius()
                : usual;
    }

    /** Brings a map's mirror up to date. */
    void update(TileMap map, CellMirror mirror) {
        if (!changed.isEmpty()) {
            changed.forEach(this::read);
            changed.clear();
            host.caughtUp();
        }
        if (!mirror.isOf(map)) {
            CellMirror former = mirrors.put(map.id(), mirror);
            if (former != null) {
                former.detach();
            }
            mirror.attach(map);
            placements.values().stream()
                    .filter(placed -> placed.mapId == map.id())
                    .forEach(placed -> mirror.copy(placed.chunk));
        }
    }

    private void read(long id) {
        Placement before = placements.get(id);
        Placement now =
                host.peek(id) instanceof TileChunk chunk ? new Placement(chunk.map.id(), chunk.first, chunk) : null;
        if (before != null && (now == null || now.mapId != before.mapId || !now.first.equals(before.first))) {
            forget(id);
        }
        if (now != null) {
            placements.put(id, now);
            CellMirror mirror = mirrors.get(now.mapId);
            if (mirror != null) {
                mirror.copy(now.chunk);
            }
        }
    }

    private void forget(long id) {
        Placement gone = placements.remove(id);
        CellMirror mirror = gone == null ? null : mirrors.get(gone.mapId);
        if (gone != null && mirror != null) {
            mirror.clear(gone.first, id);
        }
    }
}
