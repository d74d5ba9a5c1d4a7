import org.jspecify.annotations.NullMarked;

/** Game files as plain data, with no graphics. */
@NullMarked
module dev.madang.assets {
    requires transitive dev.madang.animation;
    requires transitive dev.madang.physics;
    requires it.unimi.dsi.fastutil.core;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.csv;
    requires com.fasterxml.jackson.dataformat.toml;
    requires org.apache.commons.io;
    requires java.xml;
    requires aircompressor;

    exports dev.madang.assets;
    exports dev.madang.assets.tiled;
    exports dev.madang.assets.model;
    exports dev.madang.assets.internal.tiled to
            dev.madang.desktop;
    exports dev.madang.assets.table;
    exports dev.madang.assets.sprite;
    exports dev.madang.assets.internal.index to
            dev.madang.desktop;
}
