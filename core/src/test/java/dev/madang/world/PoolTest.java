package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.Engine;
import dev.madang.math.Vec2;
import dev.madang.math.Vec3;
import dev.madang.state.StateList;
import dev.madang.world.Prefab.WhenEmpty;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class PoolTest {
    static final class Fuse extends Component {
        int length = 3;
    }

    static final class Dart extends Actor {
        final Fuse fuse = add(new Fuse());
        final StateList<Integer> marks = new StateList<>();
        Vec2 velocity = Vec2.X;
        private short power = 1;
        transient int glow;
    }

    static final class Hoarder extends Actor {
        final transient List<String> notes = new ArrayList<>();
    }

    static final Sequence<Dart> FLY = Sequence.of("dart.fly", Dart.class, steps -> steps.waitTicks(99));
    static final Prefab<Dart> PLAIN = Prefab.of("dart.plain", Dart.class, dart -> dart.power = 7);
    static final Prefab<Dart> GROWING =
            Prefab.of("dart.growing", Dart.class, dart -> dart.power = 7).pooled(2);
    static final Prefab<Dart> REFUSING =
            Prefab.of("dart.refusing", Dart.class, dart -> {}).pooled(2, WhenEmpty.REFUSE);
    static final Prefab<Dart> RECYCLING =
            Prefab.of("dart.recycling", Dart.class, dart -> {}).pooled(2, WhenEmpty.DESPAWN_OLDEST);
    static final Prefab<Hoarder> HOARDER =
            Prefab.of("hoarder", Hoarder.class, hoarder -> {}).pooled(1);

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();

    @Test
    void aPrefabIsFoundByNameAndSetsUpItsActor() {
        assertThat(((Dart) world.spawn(world.prefab("dart.plain"))).power).isEqualTo((short) 7);
        assertThat(world.spawn(PLAIN, dart -> dart.power++).power).isEqualTo((short) 8);
        assertThatThrownBy(() -> world.prefab("dart")).hasMessageContaining("dart.growing");
    }

    @Test
    void aReusedActorIsAsNew() {
        Dart used = world.spawn(GROWING);
        Ref<Dart> earlierLife = Ref.to(used);
        used.velocity = Vec2.Y;
        used.marks.add(1);
        used.glow = 5;
        used.fuse.length = 0;
        used.fuse.setEnabled(false);
        used.fuse.remove();
        used.add(new Fuse());
        used.start(FLY);
        used.setTicking(false);
        used.transform().setParent(world.spawn(PLAIN));
        used.transform().teleport(Vec3.ONE);
        world.spawn(PLAIN).transform().setParent(used);
        simulation.step();
        earlierLife.get(world).despawn();
        simulation.step();

        Dart reused = world.spawn(GROWING);

        assertThat(reused).isSameAs(used);
        assertThat(earlierLife.get(world)).isNull();
        assertThat(reused.glow).isZero();
        assertThat(reused.components(Fuse.class)).containsExactly(reused.fuse);
        assertThat(reused.transform().children()).isEmpty();
        Dart fresh = world.spawn(GROWING);
        fresh.entry.randomState = reused.entry.randomState;
        assertThat(fieldsOf(reused)).isEqualTo(fieldsOf(fresh));
    }

    @Test
    void anObjectThatCannotBeMadeAsNewIsNotReused() {
        Hoarder first = world.spawn(HOARDER);
        first.notes.add("secret");
        first.despawn();
        simulation.step();
        assertThat(world.spawn(HOARDER).notes).isEmpty();
    }

    @Test
    void eachPolicyAppliesWhenThePoolIsEmpty() {
        List<Dart> recycled = new ArrayList<>();
        for (int i = 0; i < 3; i++) {
            world.spawn(GROWING);
            recycled.add(world.spawn(RECYCLING));
        }
        assertThat(recycled.subList(1, 3)).allMatch(Actor::isAlive);
        assertThat(world.all(Dart.class)).hasSize(5);

        Dart refusing = world.spawn(REFUSING);
        world.spawn(REFUSING);
        assertThat(world.canSpawn(REFUSING)).isFalse();
        assertThatThrownBy(() -> world.spawn(REFUSING)).hasMessageContaining("check world.canSpawn first");
        refusing.despawn();
        assertThat(world.canSpawn(REFUSING)).isTrue();
    }

    @Property(seed = "1", tries = 30)
    void despawningTwiceOrRewindingNeverGivesOneObjectTwoLives(@ForAll long seed) {
        Simulation game = Simulation.start(EmptyRules.class, seed);
        RandomStream random = new RandomStream(seed);
        for (int move = 0; move < 300; move++) {
            List<Dart> alive = game.world().all(Dart.class);
            if (random.chance(0.4f) && !alive.isEmpty()) {
                Dart victim = alive.get(random.nextInt(alive.size()));
                victim.despawn();
                victim.despawn();
            } else if (random.chance(0.3f)) {
                if (random.chance(0.2f)) {
                    game.world().rewind(0.05f);
                }
                game.step();
            } else {
                assertThat(alive).doesNotContain(game.world().spawn(GROWING));
            }
            assertThat(game.world().all(Dart.class))
                    .doesNotHaveDuplicates()
                    .extracting(Actor::id)
                    .isSorted();
        }
    }

    private List<Integer> fieldsOf(Actor actor) {
        int[] record = Engine.of(simulation).state().record(actor.id());
        return Arrays.stream(record, 3, record[0]).boxed().toList();
    }

    @Test
    void aPoolDoesNotHoardTheObjectsThatRestoresMake() {
        Set<Actor> objects = Collections.newSetFromMap(new IdentityHashMap<>());
        Snapshot none = simulation.capture();
        world.spawn(PELLET);
        Snapshot one = simulation.capture();
        for (int round = 0; round < 50; round++) {
            simulation.restore(none);
            simulation.restore(one);
            objects.add(world.first(Pellet.class));
            world.first(Pellet.class).despawn();
            simulation.step();
        }

        long reused = IntStream.range(0, 50)
                .filter(i -> objects.contains(world.spawn(PELLET)))
                .count();

        assertThat(objects).hasSize(50);
        assertThat(reused).isLessThanOrEqualTo(2);
    }

    static final class Pellet extends Actor {}

    static final Prefab<Pellet> PELLET =
            Prefab.of("pool test pellet", Pellet.class, pellet -> {}).pooled(2);
}
