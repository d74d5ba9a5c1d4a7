package dev.madang.wasm;

import java.util.List;
import org.teavm.vm.spi.TeaVMHost;
import org.teavm.vm.spi.TeaVMPlugin;

/** Adds this package's transformers to TeaVM. */
public final class GamePlugin implements TeaVMPlugin {
    @Override
    public void install(TeaVMHost host) {
        host.add(new ArithmeticRepair());
        host.add(new ClassLiterals(List.of(host.getProperties()
                .getProperty(GameReflection.CLASSES_PROPERTY)
                .split(" "))));
    }
}
