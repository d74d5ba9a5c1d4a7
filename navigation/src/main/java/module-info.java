import org.jspecify.annotations.NullMarked;

/** Paths, flow fields and sight on grids. */
@NullMarked
module dev.madang.navigation {
    requires transitive dev.madang.core;
}
