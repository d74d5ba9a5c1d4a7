package dev.madang.assets.tiled;

import static dev.madang.assets.tiled.Maps.NOT_SOLID;
import static dev.madang.assets.tiled.Maps.SOLID;
import static dev.madang.assets.tiled.Maps.layer;
import static dev.madang.assets.tiled.Maps.tileset;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.physics.CharacterController;
import dev.madang.physics.Collider;
import dev.madang.physics.Filter;
import dev.madang.physics.Hits;
import dev.madang.physics.Physics;
import dev.madang.physics.Shape;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import dev.madang.world.Player;
import dev.madang.world.Prefab;
import dev.madang.world.Simulation;
import dev.madang.world.World;
import java.awt.geom.Path2D;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelTest {
    static final Prefab<Lift> LIFT = Prefab.of("Lift", Lift.class, lift -> lift.speed = 1);

    /** Tile 1 rises to the right, and tile 6 by 45 degrees. Tile 2 is an L, and tile 3 has its lower half. */
    private static final String TILES = tileset("", """
            <tile id='1'><objectgroup><object x='0' y='16'><polygon points='0,0 16,-8 16,0'/></object></objectgroup></tile>
            <tile id='2'><objectgroup><object><polygon points='0,0 4,0 4,12 10,12 10,16 0,16'/></object></objectgroup></tile>
            <tile id='3'><objectgroup><object y='8' width='16' height='8'/></objectgroup></tile>
            <tile id='6'><objectgroup><object y='16'><polygon points='0,0 16,-16 16,0'/></object></objectgroup></tile>
            <tile id='4'>%s</tile><tile id='5'>%s</tile>""".formatted(SOLID, NOT_SOLID));

    static final class Empty extends GameRules<Player> {}

    static final class Rules extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            player.possess(
                    world().spawn(Runner.class, runner -> runner.transform().setPosition(new Vec2(1, 1.01f))));
        }
    }

    static final class Runner extends Pawn<Runner.Controls> {
        record Controls(float speed) {}

        final CharacterController character = add(new CharacterController()).setPlanar(true);

        Runner() {
            add(new Collider(Shape.capsule(0.3f, 0.9f))).setOffset(new Vec2(0, 0.45f));
        }

        @Override
        protected void control(Controls input) {
            character.walk(input.speed());
        }
    }

    static final class Lift extends Actor implements FromMap {
        float speed;
        float speedAtStart;
        Vec2 size = Vec2.ZERO;

        @Override
        public void read(MapObject object) {
            size = object.size();
            speed = object.properties().number("speed", speed);
        }

        @Override
        protected void beginPlay() {
            speedAtStart = speed;
        }
    }

    private Maps maps;
    private World world;
    private float speed;

    @BeforeEach
    void setUp(@TempDir Path folder) {
        maps = new Maps(folder);
    }

    private void build(int width, int height, String content) {
        world = Simulation.start(Rules.class, 1).world();
        maps.load(width, height, TILES + content).spawnInto(world);
    }

    private static Runner runnerAt(Simulation simulation, float x, float y) {
        return simulation
                .world()
                .spawn(Runner.class, runner -> runner.transform().setPosition(new Vec2(x, y)));
    }

    private boolean isSolid(double x, double y) {
        return Physics.of(world).overlap(Shape.circle(0.001f), new Vec2((float) x, (float) y), Filter.SOLID, new Hits())
                > 0;
    }

    private List<Boolean> solidCells(int count) {
        return IntStream.range(0, count)
                .mapToObj(column -> isSolid(column + 0.5, 0.25))
                .toList();
    }

    @Test
    void objectsSpawnTheirPrefabsWhichReadThemBeforeTheyBegin() {
        build(10, 10, """
                <objectgroup draworder='index'>
                 <object type='Lift' x='32' y='16' width='48' height='16' rotation='90'>
                  <properties><property name='speed' type='float' value='2.5'/></properties></object>
                 <object class='Lift'/><object name='marker'/>
                </objectgroup>""");

        List<Lift> lifts = world.all(Lift.class);
        assertThat(lifts).extracting(lift -> lift.speedAtStart).containsExactly(2.5f, 1f);
        assertThat(lifts.get(0).size).isEqualTo(new Vec2(3, 1));
        assertThat(lifts.get(0).transform().xy().distanceTo(new Vec2(1.5f, 7.5f)))
                .isLessThan(1e-5f);
        assertThat(lifts.get(0).transform().angle()).isCloseTo(-90, within(1e-3f));
        assertThat(world.all(Terrain.class)).isEmpty();
    }

    @Test
    void anUnknownClassNamesTheObjectAndThePrefabsAndSpawnsNothing() {
        assertThatThrownBy(() -> build(
                        1,
                        1,
                        layer(1, 1, SOLID, "1") + "<objectgroup><object id='7' name='up' type='Lfit'/></objectgroup>"))
                .hasMessageContainingAll("level", "object 7 \"up\"", "Lfit", "Lift");
        assertThat(world.all(Terrain.class)).isEmpty();
    }

    @Test
    void shapesAndThePropertyDecideWhatIsSolid() {
        String cells = "1,4,5,6,0";
        build(5, 1, layer(5, 1, "", cells));
        assertThat(solidCells(5)).containsExactly(false, true, true, false, false);
        build(5, 1, "<group visible='0'>" + SOLID + layer(5, 1, "", cells) + "</group>");
        assertThat(solidCells(5)).containsExactly(true, true, true, false, false);
        assertThat(isSolid(1.5, 0.75)).as("above the half tile").isFalse();
        build(5, 1, layer(5, 1, NOT_SOLID, cells));
        assertThat(solidCells(5)).containsOnly(false);
        build(5, 1, "<group parallaxx='0.5'>" + layer(5, 1, "", cells) + "</group>");
        assertThat(solidCells(5)).containsOnly(false);
        build(5, 1, "<group offsetx='16'>" + layer(5, 1, "", cells) + "</group>");
        assertThat(solidCells(5)).containsExactly(false, false, true, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "0, X.../X.../X.../XXX.",
        "4, ...X/...X/...X/.XXX",
        "2, XXX./X.../X.../X...",
        "6, .XXX/...X/...X/...X",
        "1, XXXX/...X/...X/....",
        "5, XXXX/X.../X.../....",
        "3, ..../...X/...X/XXXX",
        "7, ..../X.../X.../XXXX"
    })
    void aConcaveShapeIsFlippedWithItsTile(long flips, String picture) {
        build(1, 1, layer(1, 1, "", (flips << 29 | 3) + ""));

        StringBuilder seen = new StringBuilder();
        double[] samples = {0.1, 0.45, 0.55, 0.9};
        for (int i = 0; i < 16; i++) {
            seen.append(i > 0 && i % 4 == 0 ? "/" : "").append(isSolid(samples[i % 4], 1 - samples[i / 4]) ? 'X' : '.');
        }
        assertThat(seen).hasToString(picture);
    }

    @Test
    void anyPolygonIsSolidExactlyWhereItIsFilled() {
        Random random = new Random(7);
        for (int round = 0; round < 30; round++) {
            Path2D.Double polygon = new Path2D.Double(Path2D.WIND_EVEN_ODD);
            StringBuilder points = new StringBuilder();
            for (int i = 0; i < 3 + round % 7; i++) {
                int x = random.nextInt(160), y = random.nextInt(160);
                points.append(x).append(',').append(y).append(' ');
                if (i == 0) {
                    polygon.moveTo(x, y);
                }
                polygon.lineTo(x, y);
            }
            build(
                    10,
                    10,
                    "<objectgroup>" + SOLID + "<object><polygon points='" + points + "'/></object></objectgroup>");

            for (int sample = 0; sample < 200; sample++) {
                double x = 160 * random.nextDouble(), y = 160 * random.nextDouble();
                if (polygon.contains(x, y) || !polygon.intersects(x - 0.1, y - 0.1, 0.2, 0.2)) {
                    assertThat(isSolid(x / 16, 10 - y / 16))
                            .as("%s, %s in %s", x, y, points)
                            .isEqualTo(polygon.contains(x, y));
                }
            }
        }
    }

    @Test
    void everyKindOfSolidObjectBlocks() {
        build(20, 4, "<objectgroup>" + SOLID + """
                <object x='0' y='32' width='32' height='32'><ellipse/></object>
                <object x='48' y='32' width='64' height='32'><ellipse/></object>
                <object x='144' y='0' width='64' height='8' rotation='45'/>
                <object x='208' y='32'><polyline points='0,0 32,0 32,32'/></object>
                <object x='256' y='64' width='64' height='64' gid='1073741828'/></objectgroup>""");

        assertThat(List.of(isSolid(1, 1.9), isSolid(3.1, 1), isSolid(11, 1.8), isSolid(14, 2), isSolid(18, 3)))
                .containsOnly(true);
        assertThat(List.of(isSolid(0.1, 0.1), isSolid(3.2, 0.2), isSolid(11, 3.8), isSolid(14.5, 1.5), isSolid(18, 1)))
                .containsOnly(false);
    }

    @Test
    void aLargeRoomIsFourColliders() {
        String cells = IntStream.range(0, 200 * 200)
                .mapToObj(i -> i / 200 < 5 || i / 200 > 150 || i % 200 < 3 || i % 200 > 190 ? "1" : "0")
                .collect(Collectors.joining(","));
        build(200, 200, layer(200, 200, SOLID, cells));

        assertThat(world.all(Terrain.class)).hasSize(4);
        assertThat(List.of(isSolid(100, 48.9), isSolid(100, 49.1))).containsExactly(true, false);
    }

    @Test
    void tooManyCollidersAreRefused() {
        assertThatThrownBy(() -> build(250, 250, layer(250, 250, "", "2,".repeat(250 * 250))))
                .hasMessage("level: it is over the limit of 50,000 colliders");
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "0, 9", "14400, 5"})
    void aCharacterCrossesAHillOfManyTilesAtAnEvenPace(int offset, float pace) {
        Simulation simulation = Simulation.start(Empty.class, 1);
        // The corners of the square tiles touch the slopes from below.
        maps.load(
                        16,
                        5,
                        TILES + "<group offsetx='" + offset + "'>" + layer(16, 5, SOLID, """
                        0,0,0,0,0,0,7,1,F,0,0,0,0,0,0,0,
                        0,0,0,0,0,7,1,1,1,F,0,0,0,0,0,0,
                        0,0,0,0,7,1,1,1,1,1,F,0,0,0,0,0,
                        0,0,0,7,1,1,1,1,1,1,1,F,0,0,0,0,
                        1,1,1,1,1,1,1,1,1,1,1,1,1,1,1,1""".replace("F", "2147483655"))
                                + "</group>")
                .spawnInto(simulation.world());
        Runner runner = runnerAt(simulation, offset / 16f + 1, 1.01f);
        simulation.step(10);

        for (float x = 1; x < 14; ) {
            runner.character.walk(pace);
            simulation.step();
            float next = runner.transform().xy().x() - offset / 16f;
            assertThat(next - x).as("from x = %s", x).isGreaterThan(0.45f * pace / 60);
            assertThat(runner.character.isGrounded()).as("at x = %s", x).isTrue();
            x = next;
        }
    }

    @Test
    void aCharacterThatLeansOnAWallOfManyCollidersJumpsAsHighAsOneThatDoesNot() {
        Simulation simulation = Simulation.start(Empty.class, 1);
        maps.load(8, 7, TILES + layer(8, 7, SOLID, "0,0,0,0,0,0,1,1,0,0,0,0,0,0,1,0,".repeat(3) + "1,".repeat(8)))
                .spawnInto(simulation.world());
        Runner free = runnerAt(simulation, 1, 1.01f);
        Runner leaning = runnerAt(simulation, 5.69f, 1.01f);
        simulation.step(10);

        assertThat(List.of(free.character.jump(9), leaning.character.jump(9))).containsOnly(true);
        for (int tick = 0; tick < 130; tick++) {
            leaning.character.walk(6);
            simulation.step();
            assertThat(leaning.transform().xy().y())
                    .isCloseTo(free.transform().xy().y(), within(0.01f));
            assertThat(leaning.character.isGrounded()).isEqualTo(free.character.isGrounded());
        }
    }

    @Test
    void aPredictedCharacterRunsOverSeamsAndSlopesAndClientsGetThemExactly() {
        TestMatch match = new TestMatch(Rules.class, Conditions.lag(100));
        String hill = "0,0,0,2,4,4,2147483650,0,0,0,0,0,0,0,0,0,0,0,0,0,";
        // The last of the floor is a polygon in many pieces, with a level top and then a slope.
        String shelf =
                "<object x='192' y='16'><polygon points='0,0 64,0 128,-19 128,-9 70,3 51,14 33,2 20,16 0,16'/></object>";
        maps.load(
                        20,
                        2,
                        TILES + layer(20, 2, SOLID, hill + "1,".repeat(12) + "0,".repeat(8)) + "<objectgroup>" + SOLID
                                + shelf + "</objectgroup>")
                .spawnInto(match.server());
        TestClient client = match.join(Controller.of(Runner.class, pawn -> new Runner.Controls(speed)));
        match.step(60);
        Runner runner = match.server().first(Runner.class);
        long corrections = client.corrections();

        for (int direction : new int[] {1, -1}) {
            speed = 5f * direction;
            match.step(20);
            for (int tick = 0; tick < 185; tick++) {
                float before = runner.transform().xy().x();
                match.step();
                assertThat(direction * (runner.transform().xy().x() - before))
                        .as("from x = %s", before)
                        .isGreaterThan(0.7f * 5 / 60);
                assertThat(runner.character.isGrounded())
                        .as("at x = %s", before)
                        .isTrue();
            }
        }
        speed = 0;
        match.step(30);

        assertThat(client.corrections()).as(client.lastCorrection()).isEqualTo(corrections);
        for (Terrain terrain : match.server().all(Terrain.class)) {
            Terrain copy = client.copyOf(terrain);
            assertThat(copy.transform().position())
                    .isEqualTo(terrain.transform().position());
            assertThat(copy.transform().rotation())
                    .isEqualTo(terrain.transform().rotation());
            assertThat(copy.transform().scale()).isEqualTo(terrain.transform().scale());
            assertThat(copy.collider().shape()).isEqualTo(terrain.collider().shape());
        }
        match.assertClientsAgree();
    }
}
