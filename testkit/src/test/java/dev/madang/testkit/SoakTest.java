package dev.madang.testkit;

import static dev.madang.testkit.Workshop.logOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.math.Vec2;
import dev.madang.net.transport.Conditions;
import dev.madang.net.transport.SimulatedNetwork;
import dev.madang.testkit.Workshop.Job;
import dev.madang.testkit.Workshop.Jobs;
import dev.madang.testkit.Workshop.Loot;
import dev.madang.testkit.Workshop.Note;
import dev.madang.testkit.Workshop.Worker;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import dev.madang.world.GameRules;
import dev.madang.world.Player;
import dev.madang.world.RandomStream;
import dev.madang.world.Ref;
import dev.madang.world.World;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Seeded matches in which everything that can go wrong with a link, or change in a world, does so at random. */
@Tag("slow")
class SoakTest {
    @Test
    void clientsConvergeReliableMessagesArriveOnceAndInOrderAndNothingLeaks() {
        long first = Long.getLong("soak.first", 1);
        Soak untroubled = new Soak(0);
        untroubled.play(0);
        long quiet = untroubled.objectsLeftOver();
        LongStream.range(first, first + Long.getLong("soak.seeds", 200)).forEach(seed -> {
            try {
                Soak soak = new Soak(seed);
                // Some play long enough to make a thousand actors, so that leaking one object for each would show.
                boolean isLong = seed % 50 == 0;
                soak.play(isLong ? 5000 : 500);
                if (isLong) {
                    assertThat(soak.objectsLeftOver()).isLessThan(quiet + 500);
                }
            } catch (RuntimeException | AssertionError e) {
                throw new AssertionError(
                        "Seed " + seed + " failed; run it alone with -Dsoak.first=" + seed + " -Dsoak.seeds=1", e);
            }
        });
    }

    private static final class Soak {
        private final RandomStream random;
        private final Conditions conditions;
        private final TestMatch match;
        private final World server;
        private final List<TestClient> clients = new ArrayList<>();
        private final List<Jobs> jobs = new ArrayList<>();
        private int notes;

        Soak(long seed) {
            random = new RandomStream(seed);
            Conditions faults =
                    new Conditions(random.nextInt(300), random.nextInt(100), random.nextInt(20), random.nextInt(10));
            // A stream of its own, so that a seed's other faults stay those that it is known for.
            RandomStream narrowing = new RandomStream(~seed);
            conditions = seed % 3 == 2
                    ? faults.rate(narrowing.between(12_000, 64_000), narrowing.between(50, 1500))
                    : faults;
            Class<? extends Workshop> rules = seed % 8 == 3
                    ? Workshop.Cooperative.class
                    : seed % 8 == 6 ? Workshop.Commune.class : Workshop.class;
            match = new TestMatch(rules, conditions, seed);
            server = match.server();
        }

        void play(int ticks) {
            join();
            join();
            for (int tick = 0; tick < ticks; tick++) {
                disturbWorld();
                disturbLinks();
                pick(jobs).queue.add(random.chance(0.3f) ? pick(List.of(Job.values())) : Job.REST);
                match.step();
                clients.stream().filter(TestClient::isPlaying).forEach(client -> client.draw(() -> {}));
            }
            server.setPaused(false);

            jobs.forEach(each -> each.queue.clear());
            clients.forEach(client -> client.setConditions(conditions));
            match.step(240);
            server.all(Workshop.Moth.class).forEach(moth -> moth.velocity = Vec2.ZERO);
            match.step(360);

            match.assertClientsAgree();
            assertThat(clients).extracting(TestClient::closedBecause).containsOnlyNulls();
            assertThat(notesOn(clients.get(0).world())).isEqualTo(notesOn(server));
        }

        /** Empties the world, and returns how many objects the match still holds once every window has passed. */
        long objectsLeftOver() {
            clients.subList(1, clients.size()).forEach(TestClient::leave);
            for (World world : List.of(server, clients.get(0).world())) {
                world.all(Workshop.Glint.class).forEach(Actor::despawn);
                logOf(world).clear();
            }
            things().forEach(Actor::despawn);
            match.step(1200);
            return Reachable.count(
                    List.of(match.simulation(), clients.get(0).simulation()),
                    Set.of(SimulatedNetwork.class, TestMatch.class));
        }

        private List<Actor> things() {
            return server.all(Actor.class).stream()
                    .filter(actor ->
                            !(actor instanceof Player || actor instanceof GameRules || actor instanceof Workshop.Glint))
                    .toList();
        }

        private void disturbWorld() {
            List<Actor> things = things();
            Actor thing = things.isEmpty() ? server.spawn(Loot.class) : pick(things);
            Player player = pick(server.all(Player.class));
            switch (random.nextInt(20)) {
                case 0 -> server.spawn(Loot.class);
                case 1 -> thing.despawn();
                case 2 -> thing.setOwner(random.chance(0.5f) ? player : null);
                case 3 -> thing.transform().setParent(random.chance(0.5f) ? null : server.spawn(Loot.class));
                case 4 -> thing.add(pick(List.of(new Workshop.Glove(), new Workshop.Shield(), new Workshop.Bug())));
                case 5 -> thing.components(Component.class).stream().findFirst().ifPresent(Component::remove);
                case 6 -> player.possess(thing instanceof Worker worker ? worker : server.spawn(Worker.class));
                case 7 -> {
                    Loot loot = thing instanceof Loot existing ? existing : server.spawn(Loot.class);
                    loot.ledger.clear();
                    LongStream.generate(random::nextLong)
                            .limit(random.nextInt(200))
                            .forEach(loot.ledger::add);
                    loot.setOwner(player);
                }
                case 8, 9 -> {
                    Loot loot = thing instanceof Loot existing ? existing : server.spawn(Loot.class);
                    loot.send(new Note(notes++, Ref.to(thing)));
                    if (random.chance(0.5f)) {
                        loot.despawn();
                    }
                }
                case 10 -> thing.transform().translate(1, 0, 0);
                case 13, 14 -> {
                    Workshop.Moth moth =
                            thing instanceof Workshop.Moth flying ? flying : server.spawn(Workshop.Moth.class);
                    moth.velocity = random.inCircle(6).minus(moth.transform().xy());
                }
                case 11 -> server.setPaused(random.chance(0.1f));
                case 12 -> {
                    if (random.chance(0.1f)) {
                        server.rewind(random.nextFloat());
                    }
                }
                default -> {}
            }
        }

        private void disturbLinks() {
            TestClient client = pick(clients);
            switch (random.nextInt(400)) {
                case 0, 1 -> client.stall(random.between(0, 4));
                case 2 -> match.stallServer(random.between(0, 3));
                case 3, 4 -> client.setConditions(conditions.loss(100));
                case 5, 6, 7, 8, 9, 10 -> client.setConditions(conditions);
                case 11 -> join();
                case 13 -> {
                    client.setConditions(conditions);
                    client.drop();
                    client.reconnect();
                }
                case 12 -> {
                    if (client != clients.get(0)) {
                        client.setConditions(conditions);
                        client.leave();
                        clients.remove(client);
                    }
                }
                default -> {}
            }
        }

        private void join() {
            jobs.add(new Jobs());
            clients.add(match.join(jobs.get(jobs.size() - 1)));
        }

        private <T> T pick(List<T> choices) {
            return choices.get(random.nextInt(choices.size()));
        }

        private static List<String> notesOn(World world) {
            return logOf(world).stream().filter(line -> line.startsWith("note")).toList();
        }
    }
}
