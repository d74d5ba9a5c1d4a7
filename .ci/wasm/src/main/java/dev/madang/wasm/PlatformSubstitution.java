package dev.madang.wasm;

import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** Has TeaVM take this module's {@code JvmPlatform} for the engine's. */
public final class PlatformSubstitution extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        sink.selectClasses(named("dev.madang.internal.platform.JvmPlatform"))
                .replacePackage("dev.madang.internal.platform", "dev.madang.wasm.platform");
    }
}
