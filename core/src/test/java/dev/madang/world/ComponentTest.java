package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ComponentTest {
    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();

    interface Damageable {}

    static final class Counter extends Component implements Damageable {
        int ticks;
        int limit;

        private Counter() {}

        Counter(int limit) {
            this.limit = limit;
        }

        @Override
        protected void beginPlay() {
            ((Holder) actor()).log.add("begin " + limit);
        }

        @Override
        protected void tick() {
            if (++ticks == limit) {
                remove();
            }
        }

        @Override
        protected void endPlay() {
            ((Holder) actor()).log.add("end " + limit);
        }
    }

    static final class Holder extends Actor {
        final Counter fitted = add(new Counter(100));
        final transient List<String> log = new ArrayList<>();

        @Override
        protected void beginPlay() {
            log.add("begin actor");
        }

        @Override
        protected void endPlay() {
            log.add("end actor");
        }
    }

    @Test
    void componentsAreFoundByClassOrInterface() {
        Holder holder = world.spawn(Holder.class);
        Counter second = holder.add(new Counter(5));

        assertThat(holder.component(Damageable.class)).isSameAs(holder.fitted);
        assertThat(holder.components(Counter.class)).containsExactly(holder.fitted, second);
        assertThat(holder.find(Runnable.class)).isNull();
        assertThatThrownBy(() -> holder.component(Runnable.class)).hasMessageContaining("Holder#2 has no Runnable");
    }

    @Test
    void eachHookRunsOnceAndInOrder() {
        Holder holder = world.spawn(Holder.class, fresh -> fresh.add(new Counter(50)));
        holder.add(new Counter(1));
        simulation.step();
        holder.despawn();

        assertThat(holder.log)
                .containsExactly(
                        "begin 100", "begin 50", "begin actor", "begin 1", "end 1", "end actor", "end 50", "end 100");
    }

    @Test
    void oneThatRemovesItselfDoesNotMakeTheNextMissItsTick() {
        Holder holder = world.spawn(Holder.class);
        holder.add(new Counter(1));
        Counter last = holder.add(new Counter(9));

        simulation.step(3);

        assertThat(last.ticks).isEqualTo(3);
        assertThat(holder.components(Counter.class)).hasSize(2);
    }

    @Test
    void aDisabledComponentDoesNotTick() {
        Holder holder = world.spawn(Holder.class);
        simulation.step();
        holder.fitted.setEnabled(false);
        simulation.step(3);

        assertThat(holder.fitted.ticks).isEqualTo(1);
    }

    @Test
    void addingRemovingAndDisablingRollBack() {
        Holder holder = world.spawn(Holder.class);
        Counter early = holder.add(new Counter(7));
        simulation.step(2);
        Snapshot before = simulation.capture();
        long hash = simulation.stateHash();

        holder.fitted.setEnabled(false);
        holder.fitted.remove();
        early.remove();
        holder.add(new Counter(9));
        simulation.step(2);
        holder.log.clear();
        simulation.restore(before);

        assertThat(simulation.stateHash()).isEqualTo(hash);
        assertThat(holder.log).isEmpty();
        assertThat(holder.component(Counter.class)).isSameAs(holder.fitted);
        simulation.step();
        assertThat(holder.components(Counter.class))
                .extracting(counter -> counter.limit)
                .containsExactly(100, 7);
        assertThat(holder.components(Counter.class))
                .extracting(counter -> counter.ticks)
                .containsExactly(3, 3);
    }

    @Test
    void aSwappedBehaviourRollsBack() {
        Holder holder = world.spawn(Holder.class);
        Snapshot before = simulation.capture();

        Counter next = holder.replace(Damageable.class, new Counter(5));
        assertThat(holder.components(Damageable.class)).containsExactly(next);
        assertThat(holder.log).endsWith("end 100", "begin 5");

        simulation.restore(before);
        assertThat(holder.components(Damageable.class)).containsExactly(holder.fitted);
    }

    @Test
    void aComponentBelongsToOneActor() {
        Holder holder = world.spawn(Holder.class);
        assertThatThrownBy(() -> world.spawn(Holder.class).add(holder.fitted))
                .hasMessageContaining("Holder#2/Counter has already been added");
    }
}
