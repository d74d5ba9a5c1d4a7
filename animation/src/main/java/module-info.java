import org.jspecify.annotations.NullMarked;

/** Clips and state machines that roll back, and the poses that they make. */
@NullMarked
module dev.madang.animation {
    requires transitive dev.madang.core;

    exports dev.madang.animation;
}
