package dev.madang.app.internal.launch;

import dev.madang.UserError;
import dev.madang.app.Views;
import java.util.ServiceLoader;

/** Opens a window for a game's views. The desktop module provides it as a service, so that this one needs no graphics. */
public interface FrontendFactory {
    /** Opens the window, or a surface with none if the run is headless. Main thread only. */
    Frontend open(Views views, Run run);

    /** Opens it with the factory that is on the class path. */
    static Frontend openInstalled(Views views, Run run) {
        return ServiceLoader.load(FrontendFactory.class, FrontendFactory.class.getClassLoader())
                .findFirst()
                .orElseThrow(
                        () -> new UserError("This build cannot draw; depend on madang-desktop, or give --headless"))
                .open(views, run);
    }
}
