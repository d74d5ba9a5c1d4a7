import org.jspecify.annotations.NullMarked;

/** Rigid bodies, queries and characters that roll back exactly. */
@NullMarked
module dev.madang.physics {
    requires transitive dev.madang.core;
    requires it.unimi.dsi.fastutil.core;

    exports dev.madang.physics;
}
