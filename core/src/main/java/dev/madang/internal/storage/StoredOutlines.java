package dev.madang.internal.storage;

import dev.madang.internal.sequence.SequenceOutline;
import java.util.Arrays;

/** Writes and reads the steps of a sequence. */
final class StoredOutlines {
    private StoredOutlines() {}

    static void write(ByteSink out, SequenceOutline outline, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested steps");
        out.text(outline.kind().name());
        out.text(outline.detail());
        out.list(outline.parts(), part -> write(out, part, depth + 1));
    }

    static SequenceOutline read(ByteSource in, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested steps");
        String name = in.text();
        SequenceOutline.Kind kind = Arrays.stream(SequenceOutline.Kind.values())
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> FileProblem.damaged("an unknown kind of step"));
        SequenceOutline outline = new SequenceOutline(kind, in.text(), in.list(() -> read(in, depth + 1)));
        FileProblem.requireSound(
                outline.isWellFormed() && (depth > 0 || kind == SequenceOutline.Kind.SERIES),
                "a step with the wrong parts");
        return outline;
    }
}
