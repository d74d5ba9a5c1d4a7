import org.jspecify.annotations.NullMarked;

/** A server and its clients in one JVM, on a simulated clock and network. */
@NullMarked
module dev.madang.testkit {
    requires transitive dev.madang.net;

    exports dev.madang.testkit;
}
