package dev.madang.inspector.internal;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.Ui;
import dev.madang.desktop.internal.inspect.Inspector;
import dev.madang.desktop.internal.inspect.InspectorFactory;

/** The service by which the desktop module finds the inspector. */
public final class PanelInspectorFactory implements InspectorFactory {
    public PanelInspectorFactory() {}

    @Override
    public Inspector create(Ui ui, MatchControls match) {
        return new PanelInspector(ui, match);
    }
}
