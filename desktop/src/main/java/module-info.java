import org.jspecify.annotations.NullMarked;

/** The window, input, drawing, sound and UI. */
@NullMarked
module dev.madang.desktop {
    requires transitive dev.madang.app;
    requires transitive dev.madang.assets;
    requires com.ibm.icu;
    requires dev.madang.abilities;
    requires java.desktop;
    requires org.apache.commons.io;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.openal;
    requires org.lwjgl.stb;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;

    exports dev.madang.desktop;
}
