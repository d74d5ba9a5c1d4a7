package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.testkit.Prairie.Boulder;
import dev.madang.testkit.Prairie.Cloud;
import dev.madang.testkit.Prairie.Pebble;
import dev.madang.testkit.Prairie.Stone;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BandwidthTest {
    private final TestMatch match = new TestMatch(Prairie.class, ROUGH);
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);
    private long idleBytesPerSecond;

    @BeforeEach
    void measureIdle() {
        match.step(60);
        idleBytesPerSecond = extraBytesInASecond();
    }

    private long extraBytesInASecond() {
        long before = client.bytesReceived();
        match.step(60);
        return client.bytesReceived() - before - idleBytesPerSecond;
    }

    @Test
    void fieldsAreRoundedForClientsAndExactOnTheServer() {
        Stone stone = server.spawn(Stone.class);
        stone.heat = 36.7f;
        match.step(60);

        assertThat(client.copyOf(stone).heat).isEqualTo(36.5f);
        assertThat(stone.heat).isEqualTo(36.7f);
        match.assertClientsAgree();
    }

    @ParameterizedTest
    @ValueSource(floats = {-3, 100.5f, 1e9f, Float.NaN, Float.NEGATIVE_INFINITY})
    void aValueOutsideItsRangeIsNeitherWrappedNorClamped(float heat) {
        Stone stone = server.spawn(Stone.class);
        stone.heat = heat;
        stone.cracks = (int) heat;
        match.step(60);

        assertThat((Float) client.copyOf(stone).heat).isEqualTo((Float) heat);
        assertThat(client.copyOf(stone).cracks).isEqualTo((int) heat);
    }

    @Test
    void aMoverSlowerThanItsPrecisionStillMovesAndIsExactAtRest() {
        Pebble pebble = server.spawn(Pebble.class);
        pebble.velocity = new Vec2(0.0137f, 0);
        match.step(600);
        assertThat(client.copyOf(pebble).transform().xy().x()).isCloseTo(0.135f, within(0.008f));

        pebble.velocity = Vec2.ZERO;
        match.step(60);
        match.assertClientsAgree();
    }

    @Test
    void aStraightLineCostsNothingAndStaysWithinThePrecision() {
        Pebble pebble = server.spawn(Pebble.class);
        pebble.velocity = new Vec2(4, 3);
        match.step(60);

        assertThat(extraBytesInASecond()).isLessThan(60);
        for (int i = 0; i < 300; i++) {
            match.step();
            Vec2 seen = client.copyOf(pebble).transform().xy();
            assertThat(seen.cross(new Vec2(0.8f, 0.6f))).isCloseTo(0, within(0.0075f));
            assertThat(seen.distanceTo(pebble.transform().xy())).isBetween(0.5f, 2f);
        }
    }

    @Test
    void aCurveCostsAFewBytesASnapshotAndStaysOnItsCircle() {
        List<Pebble> pebbles = new ArrayList<>();
        for (int i = 0; i < 50; i++) {
            pebbles.add(server.spawn(Pebble.class, pebble -> {
                pebble.velocity = new Vec2(5, 0);
                pebble.turnRate = 90;
            }));
        }
        match.step(60);

        assertThat(extraBytesInASecond() / 50.0 / 30).isLessThan(4.5);
        float radius = (float) (5 / Math.toRadians(90));
        for (int i = 0; i < 300; i++) {
            match.step();
            assertThat(client.copyOf(pebbles.get(0)).transform().xy().distanceTo(new Vec2(0, radius)))
                    .isCloseTo(radius, within(0.08f));
        }
    }

    @Test
    void editsToALongListOrMapCostOnlyTheirElements() {
        Stone stone = server.spawn(Stone.class);
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 500; i++) {
            stone.tally.add(random.nextLong());
            stone.owners.put("owner " + i, random.nextLong());
        }
        match.step(180);

        stone.tally.remove(0);
        stone.tally.add(200, 7L);
        stone.tally.set(400, 8L);
        stone.tally.add(9L);
        stone.owners.remove("owner 3");
        stone.owners.put("owner 300", 1L);

        assertThat(extraBytesInASecond()).isLessThan(600);
        match.assertClientsAgree();
    }

    @Test
    void aSlowClassCostsLessAndStillMovesEvenly() {
        Stone cloud = circling(Cloud.class);
        long slow = extraBytesInASecond();
        List<Vec2> drawn = new ArrayList<>();
        for (int i = 0; i < 300; i++) {
            match.step();
            client.draw(() -> drawn.add(client.copyOf(cloud).transform().xy()));
            assertThat(i == 0 ? 5 / 60f : drawn.get(i).distanceTo(drawn.get(i - 1)))
                    .isCloseTo(5 / 60f, within(0.015f));
        }
        client.setConditions(Conditions.PERFECT);
        match.step(60);
        long slowOnACleanLink = extraBytesInASecond();
        cloud.despawn();
        circling(Stone.class);

        assertThat(slow).isPositive();
        assertThat(slowOnACleanLink).isLessThan(extraBytesInASecond() / 2);
    }

    @Test
    void aQuietActorIsLookedAtLessOftenUntilItChanges() {
        client.setConditions(Conditions.PERFECT);
        Boulder boulder = server.spawn(Boulder.class);
        int longestAfterQuiet = 0;
        int longestWhenBusy = 0;
        for (int round = 0; round < 10; round++) {
            match.step(95);
            longestAfterQuiet = Math.max(longestAfterQuiet, ticksToSeeAChange(boulder));
            longestWhenBusy = Math.max(longestWhenBusy, ticksToSeeAChange(boulder));
        }

        assertThat(longestAfterQuiet - longestWhenBusy).isBetween(10, 30);
    }

    @Test
    void aDormantActorSendsNothingUntilItWakes() {
        Stone stone = circling(Stone.class);
        stone.asleep = true;
        stone.cracks = 1;
        match.step(60);
        stone.cracks = 2;

        assertThat(extraBytesInASecond()).isLessThan(40);
        assertThat(client.copyOf(stone).cracks).isEqualTo(1);

        stone.asleep = false;
        stone.velocity = Vec2.ZERO;
        match.step(60);
        match.assertClientsAgree();
    }

    private int ticksToSeeAChange(Stone stone) {
        Ref<Stone> ref = Ref.to(stone);
        stone.heat++;
        long from = server.tick();
        match.stepUntil(() -> ref.get(client.world()).heat == stone.heat);
        return (int) (server.tick() - from);
    }

    private Stone circling(Class<? extends Stone> type) {
        Stone stone = server.spawn(type);
        stone.velocity = new Vec2(5, 0);
        stone.turnRate = 45;
        match.step(90);
        return stone;
    }
}
