package dev.madang.internal.record;

/**
 * An actor as it is to be drawn in one step, some ticks behind the world's own time.
 *
 * @param record the actor at that moment
 */
@SuppressWarnings("ArrayRecordComponent")
public record EarlierPose(int[] record, double ticksBehind) {}
