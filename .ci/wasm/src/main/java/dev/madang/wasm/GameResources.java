package dev.madang.wasm;

import dev.madang.internal.registry.Registry;
import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** Packs the registry into the module. */
public final class GameResources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> availableClassNames) {
        return new String[] {Registry.PATH};
    }
}
