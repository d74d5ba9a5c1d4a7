import org.jspecify.annotations.NullMarked;

/** The window, input, drawing, sound and UI. */
@NullMarked
module dev.madang.desktop {
    requires transitive dev.madang.app;
    requires transitive dev.madang.assets;
    requires com.fasterxml.jackson.databind;
    requires com.ibm.icu;
    requires java.desktop;
    requires org.apache.commons.io;
    requires org.lwjgl.harfbuzz;
    requires org.lwjgl.openal;
    requires org.lwjgl.stb;
    requires org.lwjgl.opengl;
    requires org.lwjgl.sdl;

    exports dev.madang.desktop;
    exports dev.madang.desktop.graphics;
    exports dev.madang.desktop.settings;
    exports dev.madang.desktop.ui;
    exports dev.madang.desktop.internal.inspect to
            dev.madang.inspector;

    uses dev.madang.desktop.internal.inspect.InspectorFactory;

    provides dev.madang.app.internal.launch.FrontendFactory with
            dev.madang.desktop.internal.views.DesktopFrontendFactory;
}
