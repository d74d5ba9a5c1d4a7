import org.jspecify.annotations.NullMarked;

/** Paths, flow fields and sight on grids. */
@NullMarked
module dev.madang.navigation {
    requires transitive dev.madang.core;
    requires it.unimi.dsi.fastutil.core;

    exports dev.madang.navigation;
}
