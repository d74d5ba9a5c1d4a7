package dev.madang.app.internal.match;

import dev.madang.UserError;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;

/** A transport's attempt to listen or to connect, with the means to close what comes of it unwanted. */
record Attempt<T>(CompletableFuture<T> future, Consumer<T> closing) {
    boolean isDone() {
        return future.isDone();
    }

    /** Blocks, and throws what the attempt has failed with. */
    T await() {
        try {
            return future.join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof UserError explained ? explained : e;
        }
    }

    void cancel() {
        if (!future.cancel(false) && !future.isCompletedExceptionally()) {
            closing.accept(future.join());
        }
    }
}
