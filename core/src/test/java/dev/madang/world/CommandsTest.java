package dev.madang.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.internal.engine.SyncTest;
import dev.madang.math.Vec2;
import dev.madang.state.Replicated;
import org.junit.jupiter.api.Test;

class CommandsTest {
    static final class Crate extends Actor {
        int weight;
        int dents;
    }

    static final class Lid extends Component {}

    enum Order {
        SMASH,
        UNDO,
        REDO
    }

    record Orders(Order order) {}

    static final class Editor extends Pawn<Orders> {
        @Replicated
        int smashed;

        @Override
        protected void control(Orders input) {
            Commands commands = world().service(Commands.class);
            switch (input.order()) {
                case SMASH ->
                    commands.execute("Smash", () -> {
                        world().first(Crate.class).despawn();
                        smashed++;
                    });
                case UNDO -> commands.undo();
                case REDO -> commands.redo();
            }
        }
    }

    private final Simulation simulation = Simulation.start(EmptyRules.class, 1);
    private final World world = simulation.world();
    private final Commands commands = world.service(Commands.class);
    private final Ref<Crate> crate = Ref.to(world.spawn(Crate.class));

    private Crate crate() {
        return crate.get(world);
    }

    @Test
    void undoPutsBackOnlyWhatTheCommandChanged() {
        commands.execute("Load", () -> {
            crate().weight = 5;
            crate().transform().translate(Vec2.X);
            crate().add(new Lid());
        });
        crate().dents = 2;
        simulation.step();

        assertThat(commands.nextUndo()).isEqualTo("Load");
        assertThat(commands.undo()).isTrue();
        assertThat(crate())
                .extracting(c -> c.weight, c -> c.dents, c -> c.transform().xy(), c -> c.find(Lid.class))
                .containsExactly(0, 2, Vec2.ZERO, null);
        assertThat(commands.undo()).isFalse();

        assertThat(commands.redo()).isTrue();
        assertThat(crate())
                .extracting(
                        c -> c.weight,
                        c -> c.dents,
                        c -> c.components(Lid.class).size())
                .containsExactly(5, 2, 1);
    }

    @Test
    void spawnsAndDespawnsAreUndoneAndReferencesComeBack() {
        crate().weight = 3;
        commands.execute("Swap", () -> {
            crate().despawn();
            world.spawn(Crate.class).weight = 8;
        });

        commands.undo();
        assertThat(world.all(Crate.class)).containsExactly(crate());
        assertThat(crate().weight).isEqualTo(3);
        commands.redo();
        assertThat(world.all(Crate.class)).extracting(each -> each.weight).containsExactly(8);
    }

    @Test
    void aNewCommandForgetsWhatWasUndone() {
        commands.execute("One", () -> crate().weight = 1);
        commands.undo();
        commands.execute("Two", () -> crate().weight = 2);
        assertThat(commands.nextRedo()).isNull();
    }

    @Test
    void aCommandThatThrowsLeavesNothingBehind() {
        assertThatThrownBy(() -> commands.execute("Fail", () -> {
                    crate().weight = 1;
                    throw new IllegalStateException("no");
                }))
                .hasMessage("no");
        assertThat(crate().weight).isZero();
        assertThat(commands.nextUndo()).isNull();
    }

    @Test
    void commandsWorkInsideATickAndAreState() {
        SyncTest.watch(simulation);
        Order[] orders = {Order.SMASH, Order.UNDO, Order.REDO, Order.UNDO};
        Editor editor = world.spawn(Editor.class);
        simulation
                .join(Controller.of(Editor.class, pawn -> new Orders(orders[(int) world.tick()])))
                .possess(editor);

        for (int smashed : new int[] {1, 0, 1, 0}) {
            simulation.step();
            assertThat(editor.smashed).isEqualTo(smashed);
            assertThat(world.all(Crate.class)).hasSize(1 - smashed);
        }
    }
}
