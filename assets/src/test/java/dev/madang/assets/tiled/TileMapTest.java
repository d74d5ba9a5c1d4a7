package dev.madang.assets.tiled;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.assets.Assets;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.Body;
import dev.madang.physics.Collider;
import dev.madang.physics.Filter;
import dev.madang.physics.Hits;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.save.SaveFile;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tile set has a terrain by edges in tiles 1 to 16, one by corners in 17 to 32, and then a plank, a slope and a crate. */
class TileMapTest {
    static final TileSet TILES =
            TileSet.read("mine", Assets.beside(TileMapTest.class).file("mine.tmx"));

    private static final int PLANK = TILES.idOf("Plank");
    private static final int SLOPE = TILES.idOf("Slope");
    private static final int CRATE = TILES.idOf("Crate");

    record Orders(Vec2 way, boolean dig) {}

    static final class Miner extends Pawn<Orders> {
        final Body body =
                add(new Body()).setPlanar(true).setRotationLocked(true).setGravityScale(0);

        Miner() {
            add(new Collider(Shape.circle(0.4f))).setFriction(0);
        }

        @Override
        protected void control(Orders orders) {
            body.setVelocity(orders.way().times(6));
            TileMap walls = world().first(TileMap.class);
            Cell ahead = walls.cellAt(transform().xy().plus(orders.way().times(0.6f)));
            if (orders.dig() && walls.contains(ahead.x(), ahead.y()) && world().tick() % 12 == 0) {
                walls.erase(ahead.x(), ahead.y());
            }
        }
    }

    static final class Mine extends GameRules<Player> {}

    private final Simulation simulation = Simulation.start(Mine.class, 1);
    private final World world = simulation.world();

    @TempDir
    Path folder;

    static boolean isBlocked(World world, Vec2 point) {
        Hits hits = new Hits();
        Physics.of(world).overlap(Shape.circle(0.01f), point, Filter.SOLID, hits);
        return hits.size() > 0;
    }

    private static TileMap rock(World world, int columns, int rows) {
        TileMap walls = TileMap.spawn(world, TILES, columns, rows);
        walls.batch(() -> walls.forEachCell((x, y) -> walls.paint(x, y, "Rock")));
        return walls;
    }

    private static List<Integer> cellsOf(TileMap map) {
        List<Integer> cells = new ArrayList<>();
        map.forEachCell((x, y) -> cells.add(map.get(x, y)));
        return cells;
    }

    @Test
    void collidersAndTilesFollowRandomEditsAcrossChunksAtOnce() {
        TileMap walls = rock(world, 35, 20);
        SplittableRandom random = new SplittableRandom(1);
        for (int edit = 0; edit < 1500; edit++) {
            int x = random.nextInt(35);
            int y = random.nextInt(20);
            if (random.nextBoolean()) {
                walls.erase(x, y);
            } else {
                walls.paint(x, y, "Rock");
            }
            assertThat(isBlocked(world, walls.center(x, y))).isEqualTo(walls.isSolid(x, y));
        }

        walls.forEachCell((x, y) -> {
            int sides = (walls.isSolid(x, y + 1) ? 1 : 0)
                    + (walls.isSolid(x + 1, y) ? 2 : 0)
                    + (walls.isSolid(x, y - 1) ? 4 : 0)
                    + (walls.isSolid(x - 1, y) ? 8 : 0);
            assertThat(walls.get(x, y)).isEqualTo(walls.terrain(x, y).equals("Rock") ? 1 + sides : 0);
            assertThat(isBlocked(world, walls.center(x, y))).isEqualTo(walls.get(x, y) != 0);
        });
    }

    @Test
    void aTerrainByCornersSpreadsIntoTheCellsAroundItAndLeavesNoTrace() {
        TileMap pond = TileMap.spawn(world, TILES, 5, 3);
        pond.set(3, 2, CRATE);

        pond.paint(2, 1, "Water");
        assertThat(cellsOf(pond)).containsExactly(0, 18, 26, 25, 0, 0, 20, 32, 29, 0, 0, 19, 23, CRATE, 0);
        pond.erase(2, 1);
        assertThat(cellsOf(pond)).filteredOn(tile -> tile != 0).containsExactly(CRATE);
    }

    @ParameterizedTest
    @CsvSource({"opacity='0.5', false", "parallaxx='2', false", "id='1', true"})
    void whatALiveLayerWouldLoseIsRefused(String attribute, boolean oneWay) throws IOException {
        Files.writeString(folder.resolve("live.tmx"), """
                <map orientation='orthogonal' width='1' height='1' tilewidth='16' tileheight='16'>
                 <layer name='walls' width='1' height='1' %s><properties><property name='live' type='bool' value='true'/>
                  <property name='oneWay' type='bool' value='%s'/></properties><data encoding='csv'>0</data></layer>
                </map>""".formatted(attribute, oneWay));
        TileSet tiles = TileSet.read("live", Assets.in(folder).file("live.tmx"));

        assertThatThrownBy(() -> TileMap.spawn(world, tiles, "walls")).hasMessageContaining("\"walls\" cannot have");
    }

    @Test
    void aRangeThatComesTooLateIsRefused() {
        TileMap walls = rock(world, 4, 4);
        simulation.step();

        assertThatThrownBy(() -> walls.setRange(100)).hasMessageContaining("right after spawning");
    }

    @Test
    void aCorrectionNamesTheCell() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(100));
        TileMap map = TileMap.spawn(match.server(), TILES, 8, 8);
        TestClient client = join(match, map, 6);
        match.step(60);

        map.set(5, 2, 17);
        match.step(30);

        assertThat(client.lastCorrection()).endsWith(".tiles at (5, 2) is 0, not 17");
    }

    @Test
    void aWholeChunkOfRockIsOneCollider() {
        rock(world, 32, 16);

        assertThat(world.all(TileChunk.class))
                .hasSize(2)
                .allSatisfy(
                        chunk -> assertThat(chunk.components(Collider.class)).hasSize(1));
    }

    @Test
    void aSlopeFlipsWithItsTileAndAPlankBlocksFromAboveAlone() {
        TileMap map = TileMap.spawn(world, TILES, 3, 1);
        map.transform().setPosition(new Vec2(10, 0));
        map.set(0, 0, SLOPE);
        map.set(1, 0, SLOPE | 1 << 31);
        map.set(2, 0, PLANK);

        assertThat(Stream.of(10.2f, 10.8f, 11.2f, 11.8f).map(x -> isBlocked(world, new Vec2(x, 0.5f))))
                .containsExactly(false, true, true, false);
        assertThat(map.isSolid(2, 0)).isFalse();
        assertThat(world.first(TileChunk.class).components(Collider.class))
                .filteredOn(Collider::isOneWay)
                .hasSize(1);
    }

    @Test
    void aLiveLayerIsLeftToItsTileMapAndKeepsItsTerrain() {
        TiledMap.load(TILES.file()).get().spawnInto(world);
        assertThat(world.all(Terrain.class)).isEmpty();

        TileMap walls = TileMap.spawn(world, TILES, "walls");
        assertThat(walls.cellAt(new Vec2(1.5f, 0.5f))).isEqualTo(new Cell(0, 0));
        assertThat(walls.get(2, 1)).isEqualTo(SLOPE | 1 << 31);
        walls.erase(1, 0);
        assertThat(cellsOf(walls)).startsWith(13, 0, 7);
    }

    @Test
    void mistakesNameTheirRemedy() {
        TileMap map = TileMap.spawn(world, TILES, 2, 2);

        assertThatThrownBy(() -> map.paint(0, 0, "rock")).hasMessageContaining("[Rock, Water]");
        assertThatThrownBy(() -> map.set(0, 0, 99)).hasMessageContaining("no tile 99");
        assertThatThrownBy(() -> map.get(2, 0)).hasMessageContaining("(2, 0) is off");
        assertThatThrownBy(() -> TileMap.spawn(world, TILES, "decor")).hasMessageContaining("\"live\"");
        assertThatThrownBy(() -> TileMap.spawn(world, TILES, 4096, 4096)).hasMessageContaining("4096 by 4096");
        assertThatThrownBy(() -> TILES.idOf("Door")).hasMessageContaining("Plank");
    }

    @Test
    void aTilesetAloneOrABareImageServesToo() {
        TileSet alone = TileSet.read("alone", TILES.file().resolve("mine.tsx"));
        TileSet sheet = TileSet.ofSheet("sheet", TILES.file().resolve("mine.png"), 16, 16, 2, 5);

        assertThat(alone.fingerprint()).isEqualTo(TILES.fingerprint()).isNotEqualTo(sheet.fingerprint());
        assertThat(IntStream.rangeClosed(0, 36).filter(sheet::isSolid)).containsExactly(2, 5);
        assertThatThrownBy(() -> TileSet.ofSheet("sheet", sheet.file(), 16, 16, 37))
                .hasMessageContaining("no tile 37");
    }

    @Test
    void aRewindAndALoadBringCellsAndCollidersBackAndSayWhichChanged() {
        TileMap walls = rock(world, 40, 40);
        simulation.step(60);
        List<Integer> whole = cellsOf(walls);
        SaveFile.save(simulation, folder.resolve("save"));
        world.first(TileMap.class).erase(20, 20);
        simulation.step(10);
        long revision = walls.revision();

        world.rewind(0.5f);
        simulation.step();
        Set<Cell> changed = new HashSet<>();
        assertThat(walls.forEachChangeSince(revision, (x, y) -> changed.add(new Cell(x, y))))
                .isTrue();
        assertThat(changed).hasSize(5).contains(new Cell(20, 20));
        assertThat(cellsOf(walls)).isEqualTo(whole);
        assertThat(isBlocked(world, new Vec2(20.5f, 20.5f))).isTrue();

        Simulation later = Simulation.start(Mine.class, 2);
        TileMap.spawn(later.world(), TILES, 3, 3).get(0, 0);
        SaveFile.load(later, folder.resolve("save"));
        assertThat(cellsOf(later.world().first(TileMap.class))).isEqualTo(whole);
    }

    @Test
    void diggingAcrossALargeMapCausesNoCorrectionAndAClientHoldsOnlyWhatIsNear() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(150).loss(5));
        TileMap walls = rock(match.server(), 256, 256);
        TestClient digger = join(match, walls, 15);
        TestClient watcher = join(match, walls, 30);
        match.step(120);
        long corrections = digger.corrections();
        long bytes = digger.bytesReceived();

        digger.setController(pawn -> new Orders(Vec2.X, true));
        match.step(1200);
        digger.setController(pawn -> new Orders(Vec2.ZERO, false));
        match.step(120);

        assertThat(digger.player().pawn().transform().xy().x()).isGreaterThan(90);
        assertThat(digger.corrections()).as(digger.lastCorrection()).isEqualTo(corrections);
        assertThat((digger.bytesReceived() - bytes) / 22).isLessThan(6000);
        assertThat(digger.world().all(TileChunk.class)).hasSizeBetween(15, 40);
        assertThat(digger.copyOf(walls).get(255, 255)).isZero();
        assertThat(watcher.copyOf(walls).isSolid(30, 15)).isFalse();
        assertThat(watcher.copyOf(walls).isSolid(30, 16)).isTrue();
        match.assertClientsAgree();
    }

    @Test
    void aClientHasTheCellsAroundItHoweverLargeTheyAre() {
        TestMatch match = new TestMatch(Mine.class, Conditions.lag(150));
        TileMap walls = rock(match.server(), 128, 16).setRange(20);
        walls.transform().setScale(Vec3.ONE.times(32));
        TestClient client = join(match, walls, 5);
        match.step(120);

        assertThat(client.copyOf(walls).isSolid(25, 5)).isTrue();
        assertThat(client.copyOf(walls).isSolid(70, 5)).isFalse();
    }

    private static TestClient join(TestMatch match, TileMap walls, int row) {
        walls.erase(5, row);
        TestClient client = match.join(Controller.IDLE);
        Miner miner = match.server().spawn(Miner.class, each -> each.transform().setPosition(walls.center(5, row)));
        Ref.to(client.player()).get(match.server()).possess(miner);
        return client;
    }
}
