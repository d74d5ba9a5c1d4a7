import org.jspecify.annotations.NullMarked;

/** Tags, attributes, effects and abilities, all predicted. */
@NullMarked
module dev.madang.abilities {
    requires transitive dev.madang.core;
    requires com.fasterxml.jackson.databind;
    requires com.fasterxml.jackson.dataformat.toml;
    requires it.unimi.dsi.fastutil.core;
    requires org.apache.commons.io;

    exports dev.madang.abilities;
}
