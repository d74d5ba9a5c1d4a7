package dev.madang.net.internal.wire;

import java.util.ArrayList;
import java.util.List;

/**
 * At which moments a client drew other actors when it gave its newest input. All are in frames.
 *
 * @param viewDelay how far behind that input it drew those that it interpolates
 * @param inputDelay how far behind that input it predicts
 * @param guessed how far it predicts beyond its newest complete snapshot
 * @param handovers those on their way between the past and the present
 */
public record ViewReport(float viewDelay, int inputDelay, int guessed, List<Handover> handovers) {
    public static final int MAX_HANDOVERS = 16;
    public static final ViewReport NONE = new ViewReport(0, 0, 0, List.of());

    private static final int DELAY_UNIT = 8;
    private static final int BEHIND_UNIT = 4;
    private static final int MAX_VALUE = 1 << 16;

    /** How far behind the prediction the actor with a number was drawn. */
    public record Handover(long number, float behind) {}

    void write(BitWriter out) {
        write(out, viewDelay * DELAY_UNIT);
        write(out, (float) inputDelay);
        write(out, (float) guessed);
        out.writeUnsigned(handovers.size());
        for (Handover handover : handovers) {
            out.writeUnsigned(handover.number);
            write(out, handover.behind * BEHIND_UNIT);
        }
    }

    static ViewReport read(BitReader in) {
        float viewDelay = (float) in.readUnsigned(MAX_VALUE) / DELAY_UNIT;
        int inputDelay = (int) in.readUnsigned(MAX_VALUE);
        int guessed = (int) in.readUnsigned(MAX_VALUE);
        List<Handover> handovers = new ArrayList<>();
        for (long left = in.readUnsigned(MAX_HANDOVERS); left > 0; left--) {
            handovers.add(new Handover(in.readCounter(), (float) in.readUnsigned(MAX_VALUE) / BEHIND_UNIT));
        }
        return new ViewReport(viewDelay, inputDelay, guessed, handovers);
    }

    private static void write(BitWriter out, float value) {
        out.writeUnsigned(Math.max(0, Math.min(MAX_VALUE, Math.round(value))));
    }
}
