import org.jspecify.annotations.NullMarked;

/** The inspector that F3 opens. It has no API: the desktop module finds it as a service. */
@NullMarked
module dev.madang.inspector {
    requires dev.madang.abilities;
    requires dev.madang.desktop;
    requires dev.madang.physics;

    provides dev.madang.desktop.internal.inspect.InspectorFactory with
            dev.madang.inspector.internal.PanelInspectorFactory;
}
