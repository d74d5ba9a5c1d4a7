package dev.madang.internal.seating;

import dev.madang.UserError;
import dev.madang.internal.actors.ActorEntry;
import dev.madang.internal.actors.ActorIndex;
import dev.madang.internal.capture.ReadOnlyScope;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.kernel.HookBridge;
import dev.madang.internal.kernel.StepContext;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.players.Sight;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.StateClass;
import dev.madang.world.Controller;
import dev.madang.world.GameRules;
import dev.madang.world.Pawn;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Gathers the inputs of a step: from the seats, and on a client those of the pawns that all predict. */
public final class InputPoll {
    private static final float LONGEST_DELAY = 0.5f;

    private final StepContext context;
    private final ActorIndex actors;
    private final ReadOnlyScope readOnly;
    private final Players players;
    private Supplier<List<StepInput.Input>> shared = List::of;
    private List<StepInput.Input> last = List.of();
    private int clientDelay;

    InputPoll(StepContext context, ActorIndex actors, ReadOnlyScope readOnly, Players players) {
        this.context = context;
        this.actors = actors;
        this.readOnly = readOnly;
        this.players = players;
    }

    /** Says where a client gets the inputs of other players' pawns for the coming step. */
    public void setShared(Supplier<List<StepInput.Input>> inputs) {
        shared = inputs;
    }

    /** Returns how many ticks this client's inputs wait. */
    public int clientDelay() {
        return clientDelay;
    }

    public void setClientDelay(int ticks) {
        clientDelay = ticks;
    }

    /** Tells each player in this process how long its inputs wait, which lag compensation allows for. */
    private void noteLocalDelays() {
        for (int i = 0; i < players.seats().size(); i++) {
            Occupant seat = players.seats().get(i);
            if (seat.delayed.size() > 0 || seat.hadDelay) {
                seat.hadDelay = !seat.delayed.isEmpty();
                seat.setSight(new Sight(0, seat.delayed.size(), 0, (float) seat.delayed.size(), List.of()));
            }
        }
    }

    /** Returns the inputs of the last step. */
    public List<StepInput.Input> last() {
        return last;
    }

    /** Returns the inputs of a player in this process that wait for their delay, one for each coming step. */
    public List<Optional<StepInput.Input>> delayed(long playerId) {
        return players.seats().stream()
                .filter(seat -> seat.playerId == playerId)
                .flatMap(seat -> seat.delayed.stream())
                .toList();
    }

    /** Asks the rules how many ticks an input is to wait. */
    public int delay(float roundTripSeconds) {
        GameRules<?> rules = actors.rules();
        if (rules == null || !ActorEntry.of(rules).stateClass().delaysInput()) {
            return 0;
        }
        float[] seconds = new float[1];
        readOnly.run(
                () -> {
                    ActorEntry.of(rules).touch();
                    seconds[0] = HookBridge.INSTANCE.inputDelay(rules, roundTripSeconds);
                },
                null);
        if (!(seconds[0] >= 0)) {
            throw new UserError("inputDelay of " + rules + " must return seconds from 0, not " + seconds[0]);
        }
        return Math.round(Math.min(seconds[0], LONGEST_DELAY) * context.tickRate());
    }

    /** Asks every controller for its input, and returns those that the coming tick runs. */
    public List<StepInput.Input> next() {
        if (players.seats().isEmpty()) {
            last = List.of();
            return last;
        }
        List<StepInput.Input> inputs = new ArrayList<>();
        readOnly.run(() -> players.seats().forEach(seat -> poll(seat).ifPresent(inputs::add)), null);
        noteLocalDelays();
        for (StepInput.Input input : shared.get()) {
            ActorEntry pawn = actors.find(input.pawnId());
            if (pawn != null && pawn.predictedAs == Recipient.PEER && pawn.stateClass() == input.pawnClass()) {
                inputs.add(input);
            }
        }
        // Who acts first can decide a fight, so the order must be one that clients know too.
        inputs.sort(Comparator.comparingLong(this::playerOf));
        last = inputs;
        return inputs;
    }

    private long playerOf(StepInput.Input input) {
        return actors.findActor(input.pawnId()) instanceof Pawn<?> pawn ? PlayerBridge.INSTANCE.possessorId(pawn) : 0;
    }

    /** A client delays its inputs itself, since it sends them while they wait. */
    private Optional<StepInput.Input> poll(Occupant seat) {
        Pawn<?> possessed = players.pawnOf(seat.playerId);
        Pawn<?> pawn = possessed != null && context.simulates(ActorEntry.of(possessed)) ? possessed : null;
        Optional<StepInput.Input> input = ask(seat.controller, pawn);
        int delay = context.hasAuthority() && seat.kind == PlayerKind.LOCAL ? delay(0) : 0;
        if (delay == 0 && seat.delayed.isEmpty()) {
            return input;
        }
        while (seat.delayed.size() < delay) {
            seat.delayed.add(Optional.empty());
        }
        seat.delayed.add(input);
        Optional<StepInput.Input> due;
        do {
            due = seat.delayed.remove();
        } while (seat.delayed.size() > delay);
        return due.filter(each -> pawn != null && each.pawnId() == pawn.id());
    }

    private static Optional<StepInput.Input> ask(Controller controller, @Nullable Pawn<?> pawn) {
        Record input = controller.input(pawn);
        if (pawn == null || input == null) {
            return Optional.empty();
        }
        StateClass pawnClass = ActorEntry.of(pawn).stateClass();
        if (!pawnClass.typeArgument().isInstance(input)) {
            throw new IllegalArgumentException(pawn + " cannot take a "
                    + input.getClass().getSimpleName() + " as input; build its controller with Controller.of");
        }
        return Optional.of(new StepInput.Input(pawn.id(), pawnClass, input));
    }
}
