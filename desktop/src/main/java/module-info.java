import org.jspecify.annotations.NullMarked;

/** The window, input and drawing. */
@NullMarked
module dev.madang.desktop {
    requires transitive dev.madang.app;
    requires java.desktop;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;

    exports dev.madang.desktop;
}
