package dev.madang.testkit;

import static dev.madang.testkit.Park.ROUGH;
import static dev.madang.testkit.Prairie.logOf;
import static dev.madang.testkit.Prairie.riderOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.engine.Engine;
import dev.madang.math.Vec2;
import dev.madang.testkit.Prairie.Bush;
import dev.madang.testkit.Prairie.Diary;
import dev.madang.testkit.Prairie.Greeting;
import dev.madang.testkit.Prairie.Meteor;
import dev.madang.testkit.Prairie.Plan;
import dev.madang.testkit.Prairie.Post;
import dev.madang.testkit.Prairie.Settler;
import dev.madang.testkit.Prairie.Stone;
import dev.madang.world.Actor;
import dev.madang.world.Controller;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.List;
import org.junit.jupiter.api.Test;

class InterestTest {
    private final TestMatch match = new TestMatch(Prairie.class, ROUGH);
    private final World server = match.server();
    private final TestClient client = match.join(Controller.IDLE);

    private <T extends Actor> T spawnAt(Class<T> type, Vec2 place) {
        return server.spawn(type, actor -> actor.transform().setPosition(place));
    }

    @Test
    void aClientHasExactlyWhatIsNearWhileItAndOthersMove() {
        RandomStream random = new RandomStream(1);
        for (int i = 0; i < 1500; i++) {
            spawnAt(Bush.class, random.inCircle(200));
        }
        for (int leg = 0; leg < 6; leg++) {
            client.setController(Prairie.riding(random.inCircle(40)));
            for (int tick = 0; tick < 60; tick++) {
                server.all(Bush.class).get(random.nextInt(1500)).transform().setPosition(random.inCircle(200));
                match.step();
            }
            client.setController(Controller.IDLE);
            match.step(60);

            Vec2 viewpoint = riderOf(client, match).transform().xy();
            for (Bush bush : server.all(Bush.class)) {
                float distance = bush.transform().xy().distanceTo(viewpoint);
                if (distance < 47.5f || distance > 55) {
                    assertThat(Ref.to(bush).get(client.world()) != null)
                            .as("at %s m", distance)
                            .isEqualTo(distance < 50);
                }
            }
            match.assertClientsAgree();
        }
    }

    @Test
    void anActorThatComesBackIntoInterestAppearsByTheSameRule() {
        Ref<Bush> bush = Ref.to(server.spawn(Bush.class, fresh -> fresh.berries = 3));
        match.step(60);
        bush.get(server).transform().translate(100, 0, 0);
        match.step(60);
        assertThat(bush.get(client.world())).isNull();

        bush.get(server).berries = 5;
        bush.get(server).send(new Greeting("out of earshot"));
        match.step(30);
        bush.get(server).transform().translate(-100, 0, 0);
        match.step(60);

        assertThat(logOf(client.world()))
                .filteredOn(line -> !line.startsWith("gained"))
                .containsExactly("berries 0 to 3", "berries 0 to 5");
    }

    @Test
    void anActorThatFlickersInAndOutEndsRight() {
        Ref<Bush> bush = Ref.to(server.spawn(Bush.class));
        RandomStream random = new RandomStream(2);
        for (int i = 1; i <= 200; i++) {
            bush.get(server).transform().teleport(new Vec2(i % 2 == 1 ? 100 : 0, 0));
            bush.get(server).berries = i;
            match.step(1 + random.nextInt(8));
        }
        match.step(200);

        assertThat(bush.get(client.world()).berries).isEqualTo(200);
    }

    @Test
    void aChildIsHiddenWithItsParent() {
        Ref<Bush> bush = Ref.to(spawnAt(Bush.class, new Vec2(100, 0)));
        server.spawn(Post.class).transform().setParent(bush.get(server));
        match.step(60);
        assertThat(client.world().all(Post.class)).isEmpty();

        bush.get(server).transform().setPosition(Vec2.ZERO);
        match.step(60);
        assertThat(client.world().all(Post.class)).hasSize(1);
    }

    @Test
    void ownerOnlyAndTeamActorsFollowTheirRules() {
        TestClient other = match.join(Controller.IDLE);
        Ref<Settler> settler = Ref.to((Settler) riderOf(other, match).player());
        Ref<Diary> diary = Ref.to(server.spawn(Diary.class, fresh -> fresh.setOwner(settler.get(server))));
        Ref<Plan> plan = Ref.to(server.spawn(Plan.class, fresh -> fresh.team = 1));
        match.step(60);
        assertThat(List.of(client, other))
                .extracting(each -> diary.get(each.world()) != null)
                .containsExactly(false, true);
        assertThat(List.of(client, other)).allMatch(each -> plan.get(each.world()) == null);

        settler.get(server).team = 1;
        diary.get(server).setOwner(riderOf(client, match).player());
        match.step(60);

        assertThat(List.of(client, other))
                .extracting(each -> diary.get(each.world()) != null)
                .containsExactly(true, false);
        assertThat(List.of(client, other))
                .extracting(each -> plan.get(each.world()) != null)
                .containsExactly(false, true);
    }

    @Test
    void aHugeWorldStreamsInWithinTheBudgetNearestFirstAndOthersNoticeNothing() {
        client.setController(Prairie.riding(new Vec2(1, 0)));
        RandomStream random = new RandomStream(3);
        for (int i = 0; i < 30_000; i++) {
            spawnAt(Post.class, random.inCircle(1000));
        }
        match.stepUntil(() -> Engine.of(client.simulation()).state().count(Post.class) == 30_000);
        match.step(30);
        long corrections = client.corrections();
        long before = client.bytesReceived();

        TestClient late = match.join(Controller.IDLE);
        match.step(60);
        List<Post> first = late.world().all(Post.class);
        assertThat(late.bytesReceived()).isLessThan(256_000 * 3 / 2);
        assertThat(first).hasSizeBetween(3000, 20_000);
        assertThat(first.stream()
                        .mapToDouble(post -> post.transform().xy().length())
                        .average()
                        .orElseThrow())
                .isLessThan(1.2 * 2 / 3 * 1000 * Math.sqrt(first.size() / 30_000.0));
        match.stepUntil(() -> Engine.of(late.simulation()).state().count(Post.class) == 30_000);

        assertThat(client.corrections()).isEqualTo(corrections);
        assertThat(client.bytesReceived() - before).isLessThan(20_000);
    }

    @Test
    void underATightBudgetPriorityComesFirstAndNothingStarves() {
        server.rules(Prairie.class).budget = 3000;
        for (int i = 0; i < 100; i++) {
            Stone stone = i == 0 ? server.spawn(Meteor.class) : server.spawn(Stone.class);
            stone.transform().translate(i, 0, 0);
        }
        match.step(300);
        long before = client.bytesReceived();

        int[] updates = new int[100];
        int[] seen = new int[100];
        for (int tick = 1; tick <= 1200; tick++) {
            for (Stone stone : server.all(Stone.class)) {
                stone.tally.clear();
                stone.tally.add((long) tick);
            }
            match.step();
            List<Stone> copies = client.world().all(Stone.class);
            for (int i = 0; i < 100; i++) {
                int value = copies.get(i).tally.isEmpty()
                        ? 0
                        : copies.get(i).tally.get(0).intValue();
                updates[i] += value == seen[i] ? 0 : 1;
                seen[i] = value;
            }
        }

        assertThat((client.bytesReceived() - before) / 20).isLessThan(3000 + 600);
        assertThat(updates[0]).isGreaterThan(2 * updates[1]);
        assertThat(updates[1]).isGreaterThan(2 * updates[99]);
        assertThat(updates[99]).isGreaterThan(10);
    }
}
