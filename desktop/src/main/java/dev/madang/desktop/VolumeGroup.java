package dev.madang.desktop;

/** One volume for many sounds, such as a slider in a menu sets. {@link Audio} has the groups. Main thread only. */
public final class VolumeGroup {
    private float volume = 1;

    VolumeGroup() {}

    /** Returns what its sounds are multiplied by; at first 1. */
    public float volume() {
        return volume;
    }

    /**
     * Multiplies the samples of all its sounds, those now playing included: 0 is silence, and 1 is as recorded.
     *
     * @throws IllegalArgumentException if it is negative or not finite
     */
    public void setVolume(float volume) {
        this.volume = Playback.checked("A volume", volume);
    }
}
