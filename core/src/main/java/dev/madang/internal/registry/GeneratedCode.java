package dev.madang.internal.registry;

import dev.madang.UserError;
import dev.madang.internal.codec.StateCodec;
import dev.madang.internal.platform.Platform;
import java.lang.reflect.Constructor;

/** Finds the codec that the annotation processor wrote for a class. */
public final class GeneratedCode {

    private GeneratedCode() {}

    public static StateCodec<?> codecOf(Class<?> type) {
        if (type.getCanonicalName() == null) {
            throw new UserError(type.getName() + " is declared inside a method, where the annotation processor cannot"
                    + " see it; make it a top-level or static nested class");
        }
        try {
            String name = type.getName().replace('$', '_') + "_State";
            Constructor<?> constructor =
                    Platform.CURRENT.load(type.getClassLoader(), name, true).getDeclaredConstructor();
            constructor.setAccessible(true);
            return (StateCodec<?>) constructor.newInstance();
        } catch (ClassNotFoundException e) {
            throw new UserError(
                    type.getName() + " was compiled without Madang's annotation processor; add"
                            + " <annotationProcessorPaths><path><groupId>dev.madang</groupId>"
                            + "<artifactId>madang-processor</artifactId><version>…</version></path>"
                            + "</annotationProcessorPaths> to maven-compiler-plugin's configuration, or"
                            + " annotationProcessor(\"dev.madang:madang-processor:…\") to Gradle's dependencies",
                    e);
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException("Cannot load the generated code for " + type.getName(), e);
        }
    }
}
