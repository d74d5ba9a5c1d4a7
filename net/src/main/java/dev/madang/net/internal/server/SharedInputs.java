package dev.madang.net.internal.server;

import dev.madang.internal.codec.StateType;
import dev.madang.internal.engine.Engine;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.record.StateClass;
import dev.madang.net.internal.wire.BitWriter;
import dev.madang.net.internal.wire.ClassTable;
import dev.madang.net.internal.wire.InputPacket;
import dev.madang.net.internal.wire.PawnInputs;
import dev.madang.net.internal.wire.PredictionNotes;
import it.unimi.dsi.fastutil.longs.Long2ObjectOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.LongFunction;

/** Encodes the coming inputs of the pawns that all clients predict, once a snapshot for all of them. */
final class SharedInputs {
    /** Finds the input to go on with. As for a missing one on the server, it is the last with no fresh press. */
    private record Guess(Optional<int[]> last, Optional<int[]> held, Buttons history) {
        static final Guess NONE = new Guess(Optional.empty(), Optional.empty(), new Buttons());

        Guess after(Optional<int[]> input, StateType type) {
            Buttons next = history.copy();
            boolean steady = input.isEmpty() || next.areSteady(type.discreteParts(input.get()), last.isPresent());
            return new Guess(input, steady ? input : held, next);
        }
    }

    /** A pawn, and its inputs as of the last snapshot. */
    record Encoded(NetActor pawn, BitWriter bits) {}

    private final Engine engine;
    private final ClassTable classes;
    private final Set<NetActor> pawns;
    private final List<Encoded> encoded = new ArrayList<>();
    private Long2ObjectOpenHashMap<Guess> guesses = new Long2ObjectOpenHashMap<>();

    SharedInputs(Engine engine, ClassTable classes, Set<NetActor> pawns) {
        this.engine = engine;
        this.classes = classes;
        this.pawns = pawns;
    }

    List<Encoded> encoded() {
        return encoded;
    }

    /** Notes the inputs that the last step ran. */
    void noteStep() {
        if (pawns.isEmpty() && guesses.isEmpty()) {
            return;
        }
        Long2ObjectOpenHashMap<Guess> before = guesses;
        guesses = new Long2ObjectOpenHashMap<>();
        for (StepInput.Input input : engine.server().lastInputs()) {
            if (input.pawnClass().isPredictedByAll() || engine.server().isWholeWorldPredicted()) {
                Guess guess = before.getOrDefault(input.pawnId(), Guess.NONE);
                guesses.put(input.pawnId(), guess.after(Optional.of(wordsOf(input)), typeOf(input.pawnClass())));
            }
        }
    }

    /** Takes a snapshot. {@code upcoming} gives a player's inputs for the frames that follow it. */
    void publish(LongFunction<List<Optional<StepInput.Input>>> upcoming) {
        encoded.clear();
        for (NetActor pawn : pawns) {
            List<Optional<int[]>> inputs = upcoming.apply(pawn.owner).stream()
                    .limit(PawnInputs.MAX_UPCOMING)
                    .map(input -> input.filter(each -> each.pawnId() == pawn.id && each.pawnClass() == pawn.type)
                            .map(SharedInputs::wordsOf))
                    .toList();
            encoded.add(new Encoded(pawn, encode(pawn, inputs)));
        }
    }

    /** Large inputs are told less far ahead, or not at all. */
    private BitWriter encode(NetActor pawn, List<Optional<int[]>> inputs) {
        Guess guess = guesses.getOrDefault(pawn.id, Guess.NONE);
        for (Optional<int[]> input : inputs) {
            guess = guess.after(input, typeOf(pawn.type));
        }
        Optional<int[]> likeliest = guess.held.isPresent() ? guess.held : guess.last;
        BitWriter bits = new PawnInputs(pawn.id, pawn.type, inputs, likeliest).encode(classes);
        if (bits.size() <= PredictionNotes.CAPACITY) {
            return bits;
        }
        return inputs.isEmpty()
                ? new PawnInputs(pawn.id, pawn.type, inputs, Optional.empty()).encode(classes)
                : encode(pawn, inputs.subList(0, inputs.size() / 2));
    }

    private static int[] wordsOf(StepInput.Input input) {
        return InputPacket.codecOf(input.pawnClass()).encode(input.value());
    }

    private static StateType typeOf(StateClass pawnClass) {
        return InputPacket.codecOf(pawnClass).type();
    }
}
