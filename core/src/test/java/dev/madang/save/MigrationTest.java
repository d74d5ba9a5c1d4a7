package dev.madang.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.storage.Build;
import dev.madang.math.Vec2;
import dev.madang.world.Commands;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Saves with one build of a game, and loads with another. */
class MigrationTest {
    @TempDir
    Path folder;

    @Test
    void fieldsGoByNameAtEveryDepth() {
        Simulation loaded = migrate("""
                enum Mood { CALM, SAD, ANGRY }
                record Stats(int speed, String title, long gone) {}
                sealed interface Order {}
                record Go(Vec2 to, Mood mood) implements Order {}
                record Halt() implements Order {}
                record Unused() implements Order {}
                int gold; int lives; String removed = "x"; String motto = "";
                Stats stats = new Stats(0, "", 0);
                final StateList<Order> orders = new StateList<>();
                final StateMap<Mood, Stats> byMood = new StateMap<>();
                protected void beginPlay() {
                    gold = 7; lives = 3; motto = "hi"; stats = new Stats(4, "Sir", 9);
                    orders.add(new Go(new Vec2(1, 2), Mood.ANGRY)); orders.add(new Halt());
                    byMood.put(Mood.CALM, stats);
                }
                """, """
                enum Mood { @Renamed("ANGRY") FURIOUS, GLAD, CALM }
                @Renamed("Stats") record Traits(String title, int luck, @Renamed({"velocity", "speed"}) int pace) {}
                sealed interface Order {}
                record Attack() implements Order {}
                record Go(Mood mood, boolean run, Vec2 to) implements Order {}
                @Renamed("Halt") record Freeze() implements Order {}
                final StateMap<Mood, Traits> byMood = new StateMap<>();
                final StateList<Order> orders = new StateList<>();
                Traits stats = new Traits("", 13, 0);
                int added = 42; int lives; int gold = -1; @Renamed("gold") private int coins; @Nullable String motto;
                public String toString() {
                    return java.util.List.of(added, lives, gold, coins, motto, stats, orders, byMood).toString();
                }
                """);

        assertThat(Build.describe(loaded))
                .isEqualTo("[42, 3, -1, 7, hi, Traits[title=Sir, luck=13, pace=4], "
                        + "[Go[mood=FURIOUS, run=false, to=" + new Vec2(1, 2) + "], Freeze[]], "
                        + "{CALM=Traits[title=Sir, luck=0, pace=4]}]");
    }

    @Test
    void renamedClassesAndDefinitionsLoadAndSoDoesTheUndoHistory() {
        Simulation loaded = migrate("""
                static class Box extends Actor { int weight; }
                static class Ghost extends Actor { int fright = 6; }
                static final Prefab<Box> BOX = Prefab.of("box", Box.class, box -> box.weight = 5);
                protected void beginPlay() {
                    Box box = world().spawn(BOX);
                    Ghost ghost = world().spawn(Ghost.class);
                    world().service(Commands.class).execute("change", () -> { box.weight = 8; ghost.despawn(); });
                }
                """, """
                @Renamed("Box") static class Crate extends Actor { String label = "new"; @Renamed("weight") int mass; }
                @Renamed("game.Rules.Ghost") static class Spirit extends Actor { long age; int fright; }
                @Renamed("box") static final Prefab<Crate> CRATE = Prefab.of("crate", Crate.class, crate -> {});
                public String toString() {
                    Crate crate = world().first(Crate.class);
                    return crate.label + crate.mass + world().all(Spirit.class).stream().map(s -> s.fright).toList();
                }
                """);

        assertThat(Build.describe(loaded)).isEqualTo("new8[]");
        assertThat(loaded.world().service(Commands.class).undo()).isTrue();
        assertThat(Build.describe(loaded)).isEqualTo("new5[6]");
    }

    @Test
    void finalFieldsKeepTheirComponentsWhenTheConstructorChanges() {
        String shared = """
                static final Sequence<Cloak> FADE =
                        Sequence.of("fade", Cloak.class, steps -> steps.waitTicks(2).run(cloak -> cloak.power++));
                static class Cloak extends Component { int power; }
                """;
        Simulation loaded = migrate(shared + """
                static class Gone extends Component {}
                static class Health extends Component { int points; }
                final Gone gone = add(new Gone());
                final Health health = add(new Health());
                protected void beginPlay() { health.points = 30; add(new Cloak()).start(FADE); }
                """, shared + """
                static class Health extends Component { int points; int most; Health() {} Health(int m) { most = m; } }
                static class Fuel extends Component { int litres; Fuel() {} Fuel(int l) { litres = l; } }
                final Health health = add(new Health(99));
                final Fuel main = add(new Fuel(50));
                final Fuel spare = add(new Fuel(5));
                public String toString() {
                    return java.util.List.of(components(Component.class).size(), health == component(Health.class),
                            health.points, health.most, main.litres, spare.litres, component(Cloak.class).power) + "";
                }
                """);

        loaded.step(2);

        assertThat(Build.describe(loaded)).isEqualTo("[4, true, 30, 99, 50, 5, 1]");
    }

    @ParameterizedTest(name = "{2}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            int x;                                   | float x;                              | Rules.x has changed type, from int to float
            Vec2[] x = {};                           | Vec3[] x = {};                        | Rules.x[] has changed type, from Vec2 to Vec3
            enum E { A, B } E x = E.B;               | enum E { A } E x = E.A;               | this build has no E.B
            record R(int n) {} R x = new R(-1);      | record R(int n) { R { if (n < 0) throw new IllegalArgumentException("n"); } } R x = new R(0); | Rules.x refuses its stored value
            final int[] x = {1};                     | final int[] x = {1, 2};               | Rules.x is a final array of 2 elements
            static class C extends Component {} protected void beginPlay() { add(new C()); } | static class C {} | this build has no class game.Rules$C
            static final Prefab<Player> P = Prefab.of("p", Player.class, p -> {}); @Nullable Prefab<?> x = P; | @Nullable Prefab<?> x; | this build has no definition "p"
            int x;                                   | protected int tickRate() { return 30; } | its timers count 60 ticks a second
            """)
    void whatDoesNotFitIsNamedAndTheWorldIsUntouched(String before, String after, String cause) {
        Path file = save(before);
        Simulation running = new Build(folder, after).start();
        running.step(3);
        long hash = running.stateHash();

        assertThatThrownBy(() -> SaveFile.load(running, file))
                .isInstanceOf(SaveError.class)
                .message()
                .hasLineCount(1)
                .contains(file.toString(), cause);
        assertThat(running.stateHash()).isEqualTo(hash);
    }

    private Path save(String source) {
        Path file = folder.resolve("old.save");
        SaveFile.save(new Build(folder, source).start(), file);
        return file;
    }

    private Simulation migrate(String before, String after) {
        Simulation simulation = new Build(folder, after).start();
        SaveFile.load(simulation, save(before));
        return simulation;
    }
}
