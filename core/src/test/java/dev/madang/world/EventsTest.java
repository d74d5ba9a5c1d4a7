package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.state.Subscribe;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class EventsTest {
    interface News {}

    record Alarm() implements News {}

    record Rumour() implements News {}

    static final class Guard extends Actor {
        transient Runnable onAlarm = () -> {};
        int alarms;

        @Subscribe
        void on(Alarm alarm) {
            alarms++;
            onAlarm.run();
        }
    }

    static final class Ear extends Component {
        int heard;

        @Subscribe
        void on(News news) {
            heard++;
        }
    }

    static final class Tally extends Service {
        int alarms;

        @Subscribe
        void on(Alarm alarm) {
            alarms++;
        }
    }

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final Guard first = world.spawn(Guard.class);
    private final Guard second = world.spawn(Guard.class);
    private final Guard third = world.spawn(Guard.class);

    private List<Integer> alarms() {
        return List.of(first.alarms, second.alarms, third.alarms);
    }

    @Test
    void anEventReachesEachSubscriberOfItsTypeOldestFirst() {
        List<Guard> order = new ArrayList<>();
        world.all(Guard.class).forEach(guard -> guard.onAlarm = () -> order.add(guard));
        Ear ear = first.add(new Ear());
        simulation.step();

        world.publish(new Alarm());
        world.publish(new Rumour());
        ear.setEnabled(false);
        world.publish(new Rumour());

        assertThat(order).containsExactly(first, second, third);
        assertThat(ear.heard).isEqualTo(2);
        assertThat(UnseenWrites.in(simulation)).isEmpty();
    }

    @Test
    void theFirstSubscriberMayLeaveDuringDelivery() {
        first.onAlarm = () -> first.unsubscribe(Alarm.class);
        world.publish(new Alarm());
        world.publish(new Alarm());
        assertThat(alarms()).containsExactly(1, 2, 2);
    }

    @Test
    void oneWhoLeavesOrEndsDuringDeliveryIsNotCalled() {
        first.onAlarm = () -> {
            second.unsubscribe(Alarm.class);
            third.despawn();
        };
        world.publish(new Alarm());
        assertThat(alarms()).containsExactly(1, 0, 0);
    }

    @Test
    void oneWhoJoinsDuringDeliveryHearsTheNextEvent() {
        second.unsubscribe(Alarm.class);
        first.onAlarm = () -> {
            second.subscribe(Alarm.class);
            world.spawn(Guard.class);
        };
        world.publish(new Alarm());
        world.publish(new Alarm());
        assertThat(world.all(Guard.class)).extracting(guard -> guard.alarms).containsExactly(2, 1, 2, 1, 0);
    }

    @Test
    void subscriptionsRollBack() {
        first.unsubscribe(Alarm.class);
        Snapshot snapshot = simulation.capture();
        first.subscribe(Alarm.class);
        second.unsubscribe(Alarm.class);

        simulation.restore(snapshot);
        world.publish(new Alarm());

        assertThat(alarms()).containsExactly(0, 1, 1);
    }

    @Test
    void eachWorldHasItsOwnService() {
        Tally tally = world.service(Tally.class);
        world.publish(new Alarm());

        assertThat(world.service(Tally.class)).isSameAs(tally);
        assertThat(tally.alarms).isEqualTo(1);
        assertThat(Simulation.start(EmptyRules.class, 1).world().service(Tally.class).alarms)
                .isZero();
        assertThatThrownBy(() -> world.spawn(Tally.class)).hasMessageContaining("get it with world.service");
    }

    @Test
    void mistakesNameTheirFix() {
        assertThatThrownBy(() -> first.unsubscribe(Rumour.class))
                .hasMessageContaining("no @Subscribe method that takes a Rumour");
        first.onAlarm = () -> world.publish(new Alarm());
        assertThatThrownBy(() -> world.publish(new Alarm())).hasMessageContaining("nested 64 deep");
    }
}
