package dev.madang.desktop.internal.audio;

import org.jspecify.annotations.Nullable;

/** Where a mixer gets its device. The mixer's thread calls it. */
public interface Output {
    Output NONE = () -> null;

    /** Returns null if there is no device now. It is asked again later. */
    @Nullable
    Device open();

    default boolean isConnected(Device device) {
        return device.isConnected();
    }

    /** Tells whether {@link #open} would give another device than it last did. It may be slow. */
    default boolean defaultHasChanged() {
        return false;
    }
}
