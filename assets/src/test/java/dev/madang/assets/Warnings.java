package dev.madang.assets;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Logger;

/** Collects what the assets log. */
public final class Warnings {
    private Warnings() {}

    public static List<String> during(Runnable action) {
        List<String> warnings = new CopyOnWriteArrayList<>();
        Logger logger = Logger.getLogger("dev.madang.assets");
        logger.setFilter(entry -> !warnings.add(String.valueOf(entry.getParameters()[0])));
        try {
            action.run();
        } finally {
            logger.setFilter(null);
        }
        return warnings;
    }
}
