package dev.madang.internal.replay;

import dev.madang.internal.codec.MessageHandler;
import dev.madang.internal.engine.StepInput;
import dev.madang.internal.players.PlayerKind;
import dev.madang.internal.record.ActorIds;
import dev.madang.internal.record.Records;
import dev.madang.internal.record.StateClass;
import dev.madang.internal.storage.ByteSink;
import dev.madang.internal.storage.SchemaWriter;
import dev.madang.internal.storage.StoredState;
import dev.madang.state.Route;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import java.util.List;
import java.util.Objects;

/** Encodes what a {@link StepInput} holds, for {@link EventReader}. */
final class EventWriter {
    static final int JOIN = 0;
    static final int LEAVE = 1;
    static final int MESSAGE = 2;
    static final int EDIT = 3;
    /** Only version 1 has it, whose other joins have no name. */
    static final int NAMED_JOIN = 4;

    static final int LEVEL_CHANGE = 5;

    // A file holds places in these lists, so anything new goes at the end.
    static final List<PlayerKind> PLAYER_KINDS = List.of(PlayerKind.LOCAL, PlayerKind.BOT, PlayerKind.REMOTE);
    static final List<Route> ROUTES = List.of(Route.SERVER, Route.CLIENT, Route.MULTICAST, Route.COSMETIC);

    private final SchemaWriter schema;
    private final ByteSink out = new ByteSink();
    private Long2ObjectLinkedOpenHashMap<int[]> lastInputs = new Long2ObjectLinkedOpenHashMap<>();

    EventWriter(SchemaWriter schema) {
        this.schema = schema;
    }

    /** A client-local actor is not in a recording, so its messages would reach nothing. */
    byte[] shown(StepInput step) {
        out.list(
                step.shown().stream()
                        .filter(message -> !ActorIds.isLocal(message.actorId()))
                        .toList(),
                this::write);
        return out.take();
    }

    byte[] causes(StepInput step) {
        out.list(step.before(), this::writeEvent);
        Long2ObjectLinkedOpenHashMap<int[]> inputs = new Long2ObjectLinkedOpenHashMap<>();
        out.list(step.inputs(), input -> {
            int[] words = Objects.requireNonNull(input.pawnClass().input()).encode(input.value());
            out.number(input.pawnId());
            write(input.pawnClass());
            out.delta(lastInputs.getOrDefault(input.pawnId(), Records.NONE), words);
            inputs.put(input.pawnId(), words);
        });
        lastInputs = inputs;
        out.flag(step.rewound() != null);
        if (step.rewound() != null) {
            write(step.rewound());
        }
        return out.take();
    }

    private void writeEvent(StepInput.Event event) {
        if (event instanceof StepInput.Join join) {
            out.number(JOIN);
            out.number(PLAYER_KINDS.indexOf(join.kind()));
            out.number(join.resumedId());
            out.text(join.account());
            out.text(join.name());
            out.number(join.number());
        } else if (event instanceof StepInput.LevelChange) {
            out.number(LEVEL_CHANGE);
        } else if (event instanceof StepInput.Leave leave) {
            out.number(LEAVE);
            out.number(leave.playerId());
        } else if (event instanceof StepInput.Message message) {
            out.number(MESSAGE);
            write(message);
        } else {
            out.number(EDIT);
            write((StepInput.Edit) event);
        }
    }

    private void write(StepInput.Message message) {
        MessageHandler handler = Objects.requireNonNull(message.part().handlerOf(message.value()));
        out.number(message.actorId());
        write(message.part());
        out.number(message.part().handlers().indexOf(handler));
        out.number(ROUTES.indexOf(message.route()));
        out.words(handler.codec().encode(message.value()));
    }

    private void write(StepInput.Edit edit) {
        out.words(StoredState.globalWords(edit.globals(), 0));
        edit.records().forEach(schema::note);
        out.list(edit.records(), out::words);
        out.list(edit.removed(), out::number);
    }

    private void write(StateClass type) {
        schema.note(type);
        out.word(type.hash());
    }
}
