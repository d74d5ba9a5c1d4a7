package dev.madang.app.internal.launch;

/** What the viewer of a replay asks for, and where the replay stands. Places are counted in steps. Main thread only. */
public final class ReplayControls {
    private static final float SLOWEST = 1 / 8f;
    private static final float FASTEST = 16;

    private final int tickRate;
    private long length;
    private long position;
    private float speed = 1;
    private boolean paused;
    private boolean reversed;
    private boolean held;

    public ReplayControls(long length, int tickRate) {
        this.length = length;
        this.tickRate = tickRate;
    }

    public long length() {
        return length;
    }

    /** Follows a replay that has turned out to be damaged. */
    public void setLength(long length) {
        this.length = length;
    }

    public int tickRate() {
        return tickRate;
    }

    /** Returns the step that is shown, or is about to be. */
    public long position() {
        return position;
    }

    public void seek(long step) {
        position = Math.max(0, Math.min(length, step));
    }

    /** Pauses, and moves by some steps in either direction. */
    public void stepBy(int steps) {
        paused = true;
        seek(position + steps);
    }

    /** Tells whether time is passing: not in a pause, during a drag, or at the end that it runs towards. */
    public boolean isPlaying() {
        return !paused && !held && !isAtEnd();
    }

    /** Pauses or resumes. At the end it starts over. */
    public void togglePause() {
        if (isAtEnd()) {
            position = reversed ? length : 0;
            paused = false;
        } else {
            paused = !paused;
        }
    }

    /** Holds time still while the timeline is dragged. */
    public void setHeld(boolean held) {
        this.held = held;
    }

    public boolean isReversed() {
        return reversed;
    }

    /** Plays in the other direction. */
    public void reverse() {
        reversed = !reversed;
        paused = false;
    }

    /** Returns how many times as fast as it was recorded it plays. */
    public float speed() {
        return speed;
    }

    public void multiplySpeed(float factor) {
        speed = Math.max(SLOWEST, Math.min(FASTEST, speed * factor));
    }

    private boolean isAtEnd() {
        return position == (reversed ? 0 : length);
    }
}
