package dev.madang.desktop.internal.backend;

import org.jspecify.annotations.Nullable;

/** Where a mixer gets its device. The mixer's thread calls it. */
public interface SoundOutput {
    SoundOutput NONE = () -> null;

    /** Returns null if there is no device now. It is asked again later. */
    @Nullable
    SoundDevice open();

    default boolean isConnected(SoundDevice device) {
        return device.isConnected();
    }

    /** Tells whether {@link #open} would give another device than it last did. It may be slow. */
    default boolean defaultHasChanged() {
        return false;
    }
}
