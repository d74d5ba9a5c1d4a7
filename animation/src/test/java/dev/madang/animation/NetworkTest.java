package dev.madang.animation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.madang.animation.Hero.Controls;
import dev.madang.net.transport.Conditions;
import dev.madang.state.Networked;
import dev.madang.state.Predicted;
import dev.madang.testkit.TestClient;
import dev.madang.testkit.TestMatch;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.Ref;
import dev.madang.world.Trail;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class NetworkTest {
    static final Clip LONG = Clip.once("long", 60);

    static final class Arena extends GameRules<Player> {
        @Override
        protected void onJoin(Player player) {
            player.possess(world().spawn(Hero.class));
        }
    }

    /** It does not tick, so the match fails on any write of the animator's that is not marked. */
    static final class Statue extends Actor {
        final Animator animator = add(new Animator(Hero.GRAPH));
    }

    /** It moves a metre a second, so its X is a clock that the network shows as it does any transform. */
    static class Walker extends Actor {
        final ClipPlayer player = add(new ClipPlayer(LONG));

        @Override
        protected void tick() {
            transform().translate(deltaTime(), 0, 0);
        }
    }

    @Networked(frequency = 10)
    static final class RareWalker extends Walker {}

    @Predicted
    static final class PredictedWalker extends Walker {}

    private final TestMatch match = new TestMatch(Arena.class, Conditions.lag(150));

    @Test
    void aPawnsAnimatorAndEventsArePredictedWithNoCorrections() {
        TestClient owner = match.join(Controller.IDLE);
        TestClient watcher = match.join(Controller.IDLE);
        owner.setConditions(Conditions.lag(150).loss(5));
        match.step(60);
        long corrections = owner.corrections();
        Hero mine = (Hero) owner.player().pawn();
        long start = owner.world().tick();
        owner.setController(Controller.of(Hero.class, hero -> {
            long tick = hero.world().tick() - start;
            return new Controls(tick % 90 / 20f, tick % 60 == 0, tick % 100 > 60);
        }));

        match.step(2);
        assertThat(mine.animator.isIn("swing")).isTrue();
        assertThat(onServer(mine).animator.isIn("swing")).isFalse();
        match.step(288);
        owner.setController(Controller.IDLE);
        match.step(90);

        assertThat(owner.corrections()).as(owner.lastCorrection()).isEqualTo(corrections);
        assertThat(List.of(onServer(mine).blows, mine.blows, watcher.copyOf(mine).blows))
                .containsOnly(5);
        match.assertClientsAgree();
    }

    @Test
    void aWrongPredictionIsCorrected() {
        TestClient owner = match.join(Controller.IDLE);
        match.step(30);
        Hero mine = (Hero) owner.player().pawn();

        onServer(mine).animator.setTrigger(Hero.ATTACK);
        match.step(20);
        assertThat(mine.animator.isIn("swing")).isTrue();
        match.step(60);

        assertThat(mine.blows).isEqualTo(1);
        match.assertClientsAgree();
    }

    @Test
    void anActorThatDoesNotTickIsReplicatedToALateJoinerToo() {
        TestClient early = match.join(Controller.IDLE);
        Statue statue = match.server().spawn(Statue.class);
        statue.animator.setFloat(Hero.SPEED, 3);
        statue.animator.setTrigger(Hero.ATTACK);
        match.step(20);
        assertThat(early.copyOf(statue).animator.isIn("swing")).isTrue();
        match.step(100);

        TestClient late = match.join(Controller.IDLE);
        match.step(120);

        assertThat(late.copyOf(statue).animator.clip()).isEqualTo(Hero.RUN);
        assertThat(late.copyOf(statue).animator.seconds())
                .isCloseTo(early.copyOf(statue).animator.seconds(), within(0.03f));
        match.assertClientsAgree();
    }

    @Test
    void clipsThatOnlyPlaySendNothing() {
        TestClient client = match.join(Controller.IDLE);
        match.step(120);
        long empty = bytesIn(client);

        for (int i = 0; i < 100; i++) {
            match.server().spawn(Statue.class).animator.setFloat(Hero.SPEED, i / 25f);
        }
        match.step(120);

        // One byte for each in each snapshot would be 6,000.
        assertThat(bytesIn(client)).isCloseTo(empty, within(120L));
        assertThat(client.world().all(Statue.class)).hasSize(100);
    }

    @ParameterizedTest
    @ValueSource(classes = {Walker.class, RareWalker.class})
    void anInterpolatedClipRunsEvenlyAndInStepWithTheTransform(Class<? extends Walker> type) {
        TestClient client = match.join(Controller.IDLE);
        Walker walker = match.server().spawn(type);
        client.setConditions(Conditions.lag(150).loss(5));
        match.step(120);

        List<Float> lead = drawn(client, 120, () -> {
            Walker seen = client.copyOf(walker);
            return seen.player.seconds() - seen.transform().position().x();
        });
        List<Float> times =
                drawn(client, 120, () -> client.copyOf(walker).player.seconds());

        assertThat(lead).allSatisfy(each -> assertThat(each).isCloseTo(0, within(0.003f)));
        assertThat(steps(times)).allSatisfy(step -> assertThat(step * 60).isBetween(0.85f, 1.15f));
    }

    @Test
    void aClipStaysInStepWithTheTransformOnItsWayBetweenPastAndPresent() {
        TestClient client = match.join(Controller.IDLE);
        Player bot = match.simulation().joinBot(Controller.IDLE);
        Walker walker = match.server().spawn(PredictedWalker.class);
        match.step(120);

        for (Player owner : Arrays.asList(bot, null, bot)) {
            walker.setOwner(owner);
            List<Float> lead = drawn(client, 90, () -> {
                Walker seen = client.copyOf(walker);
                return seen.player.seconds() - seen.transform().position().x();
            });
            assertThat(client.predicts(walker)).isEqualTo(owner == null);
            assertThat(lead).allSatisfy(each -> assertThat(each).isCloseTo(0, within(0.003f)));
        }
    }

    @Test
    void lagCompensationGoesBackToTheClipAndTheTimeThatWereDrawn() {
        TestClient client = match.join(Controller.IDLE);
        Statue statue = match.server().spawn(Statue.class);
        statue.add(new Trail());
        statue.animator.setFloat(Hero.SPEED, 3);
        Walker walker = match.server().spawn(Walker.class);
        walker.transform().setParent(statue);
        match.step(180);
        Player player = onServer(client.player());
        statue.animator.setTrigger(Hero.ATTACK);
        match.step(5);

        assertThat(statue.animator.isIn("swing")).isTrue();
        assertThat(match.server().asSeenBy(player, () -> statue.animator.isIn("swing")))
                .isFalse();
        assertThat(statue.animator.isIn("swing")).isTrue();
        float seen = match.server().asSeenBy(player, walker.player::seconds);
        assertThat(walker.player.seconds() - seen).isBetween(0.25f, 0.45f);
        assertThat(match.server()
                        .asSeenBy(player, () -> walker.transform().position().x()))
                .isCloseTo(seen, within(0.001f));
    }

    @Test
    void anInterpolatedClipStopsForAPauseAndNeverJumps() {
        TestClient client = match.join(Controller.IDLE);
        Walker walker = match.server().spawn(Walker.class);
        Supplier<Float> seconds = () -> client.copyOf(walker).player.seconds();
        match.step(120);

        match.server().setPaused(true);
        List<Float> times = drawn(client, 40, seconds);
        assertThat(times.get(39)).isCloseTo(2, within(1e-4f));
        match.server().setPaused(false);
        times.addAll(drawn(client, 40, seconds));

        assertThat(steps(times)).allSatisfy(step -> assertThat(step * 60).isBetween(0f, 1.15f));
        assertThat(times.get(79)).isGreaterThan(2.3f);
    }

    @Test
    void aBlendParameterChangesEvenlyBetweenSnapshots() {
        TestClient client = match.join(Controller.IDLE);
        Statue statue = match.server().spawn(Statue.class);
        List<Float> speeds = new ArrayList<>();

        for (int tick = 0; tick < 120; tick++) {
            onServer(statue).animator.setFloat(Hero.SPEED, tick / 30f);
            speeds.addAll(drawn(
                    client,
                    1,
                    () -> client.world().first(Statue.class) == null
                            ? 0
                            : client.copyOf(statue).animator.getFloat(Hero.SPEED)));
        }

        assertThat(steps(speeds.subList(60, 120)))
                .allSatisfy(step -> assertThat(step * 30).isBetween(0.85f, 1.15f));
    }

    @Test
    void anAnimationDoesNotMakeAnOwnedActorPredicted() {
        TestClient owner = match.join(Controller.IDLE);
        match.step(30);
        long corrections = owner.corrections();

        match.server().spawn(Walker.class).setOwner(onServer(owner.player()));
        match.step(90);

        assertThat(owner.world().first(Walker.class).isLocallyOwned()).isTrue();
        assertThat(owner.corrections()).as(owner.lastCorrection()).isEqualTo(corrections);
    }

    private <T extends Actor> T onServer(T actor) {
        return Ref.to(actor).get(match.server());
    }

    private long bytesIn(TestClient client) {
        long before = client.bytesReceived();
        match.step(120);
        return client.bytesReceived() - before;
    }

    private List<Float> drawn(TestClient client, int frames, Supplier<Float> view) {
        List<Float> values = new ArrayList<>();
        for (int frame = 0; frame < frames; frame++) {
            match.step();
            client.draw(() -> values.add(view.get()));
        }
        return values;
    }

    private static List<Float> steps(List<Float> values) {
        List<Float> steps = new ArrayList<>();
        for (int i = 1; i < values.size(); i++) {
            steps.add(values.get(i) - values.get(i - 1));
        }
        return steps;
    }
}
