package dev.madang.desktop.internal.backend.lwjgl;

import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** The way in to LWJGL, which the window, the sound and the loading of assets reach from different threads. */
public final class Natives {
    private Natives() {}

    /** Call it before any other use of LWJGL. */
    public static synchronized void prepare() {
        if (Runtime.version().feature() >= 25 && Configuration.MEMORY_BACKEND.get() == null) {
            // The default uses sun.misc.Unsafe, about which these JDKs warn.
            Configuration.MEMORY_BACKEND.set("ffm");
        }
        if (Configuration.MEMORY_ALLOCATOR.get() == null) {
            // The default ends up as this one, after it has searched every jar for jemalloc.
            Configuration.MEMORY_ALLOCATOR.set("system");
        }
        if (Configuration.DISABLE_HASH_CHECKS.get() == null) {
            // They take 50 ms, only to warn of mixed versions. LWJGL still compares each unpacked library with its jar.
            Configuration.DISABLE_HASH_CHECKS.set(true);
        }
        // Its classes initialise each other, which two threads must not do at once.
        MemoryUtil.getAllocator();
    }
}
