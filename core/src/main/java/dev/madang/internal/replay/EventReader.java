package dev.madang.internal.replay;

import dev.madang.internal.engine.StepInput;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.record.Records;
import dev.madang.internal.storage.ByteSource;
import dev.madang.internal.storage.FileProblem;
import dev.madang.internal.storage.Migration;
import dev.madang.internal.storage.StoredState;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;

/** Decodes what {@link EventWriter} wrote, into this build's messages and inputs. */
final class EventReader {
    private final Migration migration;
    private final int version;
    private Long2ObjectLinkedOpenHashMap<int[]> lastInputs = new Long2ObjectLinkedOpenHashMap<>();

    EventReader(Migration migration, int version) {
        this.version = version;
        this.migration = migration;
    }

    List<StepInput.Message> shown(ByteSource in) {
        List<StepInput.Message> shown = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            readMessage(in, shown::add);
        }
        in.requireEnd();
        return shown;
    }

    /** Each input is stored as a change from the step before, so this must be given every step from the first. */
    StepInput causes(ByteSource in) {
        List<StepInput.Event> before = new ArrayList<>();
        for (int left = in.count(); left > 0; left--) {
            int kind = in.below(EventWriter.LEVEL_CHANGE + 1);
            switch (kind) {
                case EventWriter.JOIN, EventWriter.NAMED_JOIN -> before.add(readJoin(in, kind));
                case EventWriter.LEVEL_CHANGE -> before.add(new StepInput.LevelChange());
                case EventWriter.LEAVE -> before.add(new StepInput.Leave(in.number()));
                case EventWriter.MESSAGE -> readMessage(in, before::add);
                default -> before.add(readEdit(in));
            }
        }
        StepInput step = new StepInput(before, readInputs(in), in.flag() ? readEdit(in) : null, List.of());
        in.requireEnd();
        return step;
    }

    private StepInput.Join readJoin(ByteSource in, int kind) {
        PlayerKind player = oneOf(EventWriter.PLAYER_KINDS, in);
        return version > 1
                ? new StepInput.Join(player, in.number(), in.text(), in.text(), in.below(Integer.MAX_VALUE))
                : new StepInput.Join(player, in.number(), kind == EventWriter.NAMED_JOIN ? in.text() : "", "", 0);
    }

    private List<StepInput.Input> readInputs(ByteSource in) {
        List<StepInput.Input> inputs = new ArrayList<>();
        Long2ObjectLinkedOpenHashMap<int[]> byPawn = new Long2ObjectLinkedOpenHashMap<>();
        for (int left = in.count(); left > 0; left--) {
            long pawnId = in.number();
            int classHash = in.word();
            int[] words = in.delta(lastInputs.getOrDefault(pawnId, Records.NONE));
            FileProblem.requireSound(byPawn.put(pawnId, words) == null, "two inputs for one pawn");
            StepInput.Input input = migration.input(pawnId, classHash, words);
            if (input != null) {
                inputs.add(input);
            }
        }
        lastInputs = byPawn;
        return inputs;
    }

    private void readMessage(ByteSource in, Consumer<StepInput.Message> taker) {
        StepInput.Message message = migration.message(
                in.number(), in.word(), in.below(Integer.MAX_VALUE), oneOf(EventWriter.ROUTES, in), in.words());
        if (message != null) {
            taker.accept(message);
        }
    }

    private StepInput.Edit readEdit(ByteSource in) {
        return new StepInput.Edit(
                StoredState.globalsOf(in.words()), in.list(() -> migration.record(in.words())), in.list(in::number));
    }

    private static <T> T oneOf(List<T> choices, ByteSource in) {
        return choices.get(in.below(choices.size()));
    }
}
