package dev.madang.storage;

import dev.madang.engine.Outline;
import java.util.Arrays;

/** Writes and reads the steps of a sequence. */
final class StoredOutlines {
    private StoredOutlines() {}

    static void write(ByteSink out, Outline outline, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested steps");
        out.text(outline.kind().name());
        out.text(outline.detail());
        out.list(outline.parts(), part -> write(out, part, depth + 1));
    }

    static Outline read(ByteSource in, int depth) {
        FileProblem.requireAtMost(depth, Limits.NESTING, "nested steps");
        String name = in.text();
        Outline.Kind kind = Arrays.stream(Outline.Kind.values())
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow(() -> FileProblem.damaged("an unknown kind of step"));
        Outline outline = new Outline(kind, in.text(), in.list(() -> read(in, depth + 1)));
        FileProblem.requireSound(
                outline.isWellFormed() && (depth > 0 || kind == Outline.Kind.SERIES), "a step with the wrong parts");
        return outline;
    }
}
