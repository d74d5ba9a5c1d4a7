package dev.madang.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.players.Person;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Seat;
import dev.madang.internal.storage.Build;
import dev.madang.world.Component;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Ref;
import dev.madang.world.Simulation;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Components and running sequences are found again after the code that declares them has changed. */
class ChangedBuildTest {
    private static final String PARTS = """
            static class Meter extends Component { int value; }
            static class Fence extends Component {
                boolean trigger; int size; int knocks;
                Fence() {} Fence(boolean t, int s) { trigger = t; size = s; }
                public String toString() { return (trigger ? "trigger " : "solid ") + size + " " + knocks; }
            }
            """;

    /** What {@code party-v1.save} was made with, after 3 ticks. A host and two clients had 10, 20 and 30 as their x. */
    private static final String PARTY = PARTS + "{ add(new Fence(false, 1)); }" + quest("pay.waitTicks(10)");

    private static final Path PARTY_V1 = Path.of("src/test/resources/samples/party-v1.save");

    @TempDir
    Path folder;

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            final Meter mana = add(new Meter()); private final Meter health = add(new Meter());                                        | 70 5
            final Meter extra = add(new Meter()); final Meter health = add(new Meter()); final Meter mana = add(new Meter());          | 70 5
            @Renamed("mana") final Meter energy = add(new Meter()); final Meter mana = null; final Meter health = add(new Meter());    | 70 -
            final Meter mana = add(new Meter()); final Meter health = add(new Meter()); { add(new Meter()); }                          | 70 5
            """)
    void componentsGoByTheFieldThatHoldsThem(String declarations, String expected) {
        Simulation loaded = migrate(PARTS + """
                private final Meter health = add(new Meter()); final Meter mana = add(new Meter());
                protected void beginPlay() { health.value = 70; mana.value = 5; }
                """, 0, PARTS + declarations + """
                public String toString() { return health.value + " " + (mana == null ? "-" : mana.value); }
                """);

        assertThat(Build.describe(loaded)).isEqualTo(expected);
    }

    @Test
    void aRenamedFieldKeepsItsComponentAndANewFieldDoesNotInheritARemovedOnes() {
        Simulation loaded = migrate(PARTS + """
                final Meter health = add(new Meter()); final Meter mana = add(new Meter());
                protected void beginPlay() { health.value = 70; mana.value = 5; }
                """, 0, PARTS + """
                final Meter stamina = add(new Meter()); @Renamed("mana") final Meter energy = add(new Meter());
                public String toString() { return stamina.value + " " + energy.value; }
                """);

        assertThat(Build.describe(loaded)).isEqualTo("0 5");
    }

    @Test
    void componentsThatNoFieldHoldsGoByHowTheConstructorSetThemUp() {
        Simulation loaded = migrate(PARTS + """
                { add(new Fence(false, 1)); add(new Fence(false, 2)); }
                protected void beginPlay() { components(Fence.class).forEach(fence -> fence.knocks = 10 * fence.size); }
                """, 0, PARTS + """
                { add(new Fence(true, 1)); add(new Fence(false, 2)); add(new Fence(false, 1)); }
                public String toString() { return components(Fence.class) + ""; }
                """);

        assertThat(Build.describe(loaded)).isEqualTo("[trigger 1 0, solid 2 20, solid 1 10]");
    }

    @ParameterizedTest(name = "{0} becomes {1}")
    @CsvSource(delimiter = '|', textBlock = """
            pay.waitTicks(10)                          | pay.waitTicks(10).praise                                | 100 1
            pay.waitTicks(10).praise                   | pay.waitTicks(10)                                       | 100 0
            pay.waitTicks(10)                          | pay.waitTicks(10).repeat(2, r -> r.waitTicks(1).praise) | 100 2
            repeat(3, r -> r.pay.waitTicks(2))         | repeat(3, r -> r.pay.waitTicks(2).praise).praise        | 300 3
            pay.race(a -> a.waitTicks(50), b -> b.waitTicks(9)) | pay.race(a -> a.waitTicks(50), b -> b.waitTicks(9).praise).praise | 100 2
            branch(q -> true, y -> y.pay.waitTicks(9), n -> {}) | branch(q -> false, y -> y.pay.waitTicks(9).praise, n -> n.pay)  | 100 1
            repeatWhile(q -> q.gold < 200, r -> r.pay.waitTicks(9)) | repeatWhile(q -> q.gold < 200, r -> r.pay.waitTicks(9).praise) | 200 2
            pay.waitTicks(10).praise                   | pay.waitTicks(99).praise                                | 100 1
            """)
    void aSequenceGoesOnWhereItsStepsSoFarStillMatch(String before, String after, String goldAndPraise) {
        Simulation loaded = migrate(quest(before), 3, quest(after));
        loaded.step(30);

        assertThat(Build.describe(loaded)).isEqualTo(goldAndPraise);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "praise.pay.waitTicks(10)",
                "praise.waitTicks(1).pay.waitTicks(10)",
                "pay",
                "repeat(1, r -> r.pay.waitTicks(10))"
            })
    void aSequenceWhosePastHasChangedIsNamedWithTheRemedy(String after) {
        assertThatThrownBy(() -> migrate(quest("pay.waitTicks(10)"), 3, quest(after)))
                .isInstanceOf(SaveError.class)
                .hasMessageContainingAll("the sequence \"quest\"", "add new steps after them");
    }

    @Test
    void aSaveOfVersionOneSurvivesANewLastStepAndANewFirstComponent() {
        Simulation loaded = load(
                PARTY_V1,
                PARTS + "{ add(new Fence(true, 3)); add(new Fence(false, 1)); }" + quest("pay.waitTicks(10).praise"));
        loaded.step(30);

        assertThat(Build.describe(loaded)).isEqualTo("100 1");
        assertThat(loaded.world().rules(GameRules.class).components(Component.class))
                .hasToString("[trigger 3 0, solid 1 0]");
        assertThatThrownBy(() -> load(PARTY_V1, PARTS + quest("praise.pay.waitTicks(10)")))
                .hasMessageContaining("the sequence \"quest\"");
    }

    @Test
    void aSaveOfVersionOneGivesItsPlayersToWhoeverComesAndTheNextSaveRemembersThem() {
        Simulation first = load(PARTY_V1, PARTY);
        assertThat(xOfClient(first, "ada")).isEqualTo(20);
        assertThat(xOfClient(first, "bob")).isEqualTo(30);
        assertThat(first.join(Controller.IDLE).transform().position().x()).isEqualTo(10);
        Path file = folder.resolve("next.save");
        SaveFile.save(first, file);

        Simulation second = load(file, PARTY);

        assertThat(xOfClient(second, "stranger")).isZero();
        assertThat(xOfClient(second, "bob")).isEqualTo(30);
        assertThat(xOfClient(second, "ada")).isEqualTo(20);
    }

    private static float xOfClient(Simulation simulation, String identity) {
        Seat seat = Engine.of(simulation)
                .server()
                .join(PlayerKind.REMOTE, new Person(() -> identity, "", ""), Controller.IDLE);
        return Ref.withId(seat.playerId())
                .get(simulation.world())
                .transform()
                .position()
                .x();
    }

    private static String quest(String steps) {
        return """
                int gold; int praise;
                static final Sequence<Rules> QUEST = Sequence.of("quest", Rules.class, steps -> steps.%s);
                protected void beginPlay() { start(QUEST); }
                public String toString() { return gold + " " + praise; }
                """.formatted(steps.replace("pay", "run(q -> q.gold += 100)").replace("praise", "run(q -> q.praise++)"));
    }

    private Simulation migrate(String before, int ticks, String after) {
        Path file = folder.resolve("old.save");
        Simulation old = new Build(folder, before).start();
        old.step(ticks);
        SaveFile.save(old, file);
        return load(file, after);
    }

    private Simulation load(Path file, String source) {
        Simulation simulation = new Build(folder, source).start();
        SaveFile.load(simulation, file);
        return simulation;
    }
}
