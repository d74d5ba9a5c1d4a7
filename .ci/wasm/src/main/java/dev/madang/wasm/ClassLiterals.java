package dev.madang.wasm;

import java.util.List;
import org.teavm.model.ClassHolder;
import org.teavm.model.ClassHolderTransformer;
import org.teavm.model.ClassHolderTransformerContext;
import org.teavm.model.ElementModifier;
import org.teavm.model.MethodHolder;
import org.teavm.model.ValueType;
import org.teavm.model.emit.ProgramEmitter;
import org.teavm.model.emit.ValueEmitter;

/** Gives the platform a literal for each class that is loaded by name. TeaVM drops any class that no code names. */
record ClassLiterals(List<String> names) implements ClassHolderTransformer {
    @Override
    public void transformClass(ClassHolder type, ClassHolderTransformerContext context) {
        for (MethodHolder method : type.getMethods()) {
            if (type.getName().endsWith(".JvmPlatform") && method.getName().equals("reflectedClasses")) {

                method.getModifiers().remove(ElementModifier.NATIVE);
                ProgramEmitter code = ProgramEmitter.create(method, context.getHierarchy());
                ValueEmitter array = code.constructArray(Class.class, names.size());
                for (int i = 0; i < names.size(); i++) {
                    array.setElement(i, code.constant(ValueType.object(names.get(i))));
                }
                array.returnValue();
            }
        }
    }
}
