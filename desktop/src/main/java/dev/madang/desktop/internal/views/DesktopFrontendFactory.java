package dev.madang.desktop.internal.views;

import dev.madang.UserError;
import dev.madang.app.Views;
import dev.madang.app.internal.launch.Frontend;
import dev.madang.app.internal.launch.FrontendFactory;
import dev.madang.app.internal.launch.Run;
import dev.madang.desktop.GameViews;

/** Opens a window for a game's views. The app module finds it as a service, since a server has no desktop. */
public final class DesktopFrontendFactory implements FrontendFactory {
    public DesktopFrontendFactory() {}

    @Override
    public Frontend open(Views views, Run run) {
        if (!(views instanceof GameViews known)) {
            throw new UserError(views.getClass().getName() + " cannot be drawn; extend Views2D or Views3D");
        }
        ViewCallbacks callbacks = ViewsBridge.INSTANCE.callbacksOf(known);
        return new ViewsFrontend(callbacks, callbacks.stage().prepare(run, () -> {}));
    }
}
