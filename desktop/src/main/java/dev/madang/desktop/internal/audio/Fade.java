package dev.madang.desktop.internal.audio;

/** A move to full volume or to silence, and how long the whole way takes. */
public record Fade(boolean rising, float seconds) {
    public static final Fade NONE = new Fade(true, 0);

    /** Returns the level, from 0 to 1, some seconds on. */
    float advance(float level, double elapsed) {
        double change = seconds == 0 ? 1 : elapsed / seconds;
        return (float) (rising ? Math.min(level + change, 1) : Math.max(level - change, 0));
    }

    /** Along this curve, a rise and a fall together keep the same power. */
    static float gain(float level) {
        return (float) Math.sin(level * Math.PI / 2);
    }
}
