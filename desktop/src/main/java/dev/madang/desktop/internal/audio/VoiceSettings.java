package dev.madang.desktop.internal.audio;

import dev.madang.math.Vec3;
import org.jspecify.annotations.Nullable;

/**
 * How a voice is to sound, as one frame left it.
 *
 * @param gain with groups and distance, and without the fade
 * @param direction as in {@link SoundListener.Heard}, or null for a sound with no position
 */
public record VoiceSettings(
        float gain, float pitch, boolean looping, @Nullable Vec3 direction, Fade fade) {}
