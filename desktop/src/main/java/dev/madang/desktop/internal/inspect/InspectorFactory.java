package dev.madang.desktop.internal.inspect;

import dev.madang.app.internal.launch.MatchControls;
import dev.madang.desktop.Ui;
import java.util.Optional;
import java.util.ServiceLoader;

/** Makes inspectors. {@code madang-inspector} provides it as a service, and a shipped game may lack that. */
public interface InspectorFactory {
    /** Makes one for a match. It starts closed. */
    Inspector create(Ui ui, MatchControls match);

    /** Returns the factory that is on the class path, if there is one. */
    static Optional<InspectorFactory> installed() {
        return ServiceLoader.load(InspectorFactory.class, InspectorFactory.class.getClassLoader())
                .findFirst();
    }
}
