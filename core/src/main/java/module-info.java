import org.jspecify.annotations.NullMarked;

/** Math, the world, actors and their state. */
@NullMarked
module dev.madang.core {
    requires transitive org.jspecify;
    requires it.unimi.dsi.fastutil.core;

    exports dev.madang;
    exports dev.madang.math;
    exports dev.madang.save;
    exports dev.madang.state;
    exports dev.madang.world;

    // The code that the processor writes into a game needs it.
    exports dev.madang.internal.codec;
    exports dev.madang.internal.replay to
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal.engine to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop,
            dev.madang.inspector;
    exports dev.madang.internal.sequence to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal.files to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal.math to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal.players to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop;
    exports dev.madang.internal.record to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop,
            dev.madang.inspector;
    exports dev.madang.internal.registry to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop,
            dev.madang.inspector;
    exports dev.madang.internal.rope to
            dev.madang.physics,
            dev.madang.abilities,
            dev.madang.assets,
            dev.madang.animation,
            dev.madang.net,
            dev.madang.testkit,
            dev.madang.app,
            dev.madang.desktop,
            dev.madang.inspector;
}
