package dev.madang.app;

import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.Run;

/** How a game looks and is controlled. Extend one of the desktop module's classes that implement it. */
public interface Views {
    /** Opens the window, or a surface with none if the run is headless. The engine calls it, on the main thread. */
    @SuppressWarnings("exports")
    Frontend open(Run run);
}
