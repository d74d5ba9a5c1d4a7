package dev.madang.wasm;

import dev.madang.internal.platform.Platform;
import dev.madang.internal.registry.GeneratedCode;
import dev.madang.internal.registry.Registry;
import dev.madang.internal.registry.Role;
import dev.madang.world.WorldObject;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.teavm.diagnostics.DefaultProblemTextConsumer;
import org.teavm.diagnostics.Problem;
import org.teavm.tooling.TeaVMTargetType;
import org.teavm.tooling.TeaVMTool;
import org.teavm.tooling.TeaVMToolException;

/** Compiles a main class, and the game that it is part of, to Wasm GC. TeaVM's JavaScript does not round floats. */
final class WasmCompiler {
    private WasmCompiler() {}

    /** Returns the module's file, which it writes into a folder. */
    static Path compile(Class<?> main, Path folder)
            throws IOException, ReflectiveOperationException, TeaVMToolException {
        Set<String> reflected = reflectedClasses(Registry.of(main));
        reflected.addAll(bridges(main.getClassLoader()));
        TeaVMTool tool = new TeaVMTool();
        tool.setTargetType(TeaVMTargetType.WEBASSEMBLY_GC);
        tool.setMainClass(main.getName());
        tool.setTargetDirectory(folder.toFile());
        tool.setTargetFileName("game.wasm");
        tool.setObfuscated(false);
        tool.setClassLoader(main.getClassLoader());
        tool.setClassPath(classPathWithOneRegistry(main, folder));

        tool.getProperties().setProperty(GameReflection.CLASSES_PROPERTY, String.join(" ", reflected));

        tool.generate();
        List<String> problems = tool.getProblemProvider().getSevereProblems().stream()
                .map(WasmCompiler::describe)
                .distinct()
                .toList();
        if (!problems.isEmpty()) {
            throw new IllegalStateException(
                    main.getName() + " does not compile to WebAssembly:\n" + String.join("\n", problems));
        }
        return folder.resolve("game.wasm");
    }

    private static String describe(Problem problem) {
        DefaultProblemTextConsumer text = new DefaultProblemTextConsumer();
        problem.render(text);
        return text.getText()
                + (problem.getLocation() == null
                        ? ""
                        : ", in " + problem.getLocation().getMethod());
    }

    private static Set<String> reflectedClasses(Registry registry) {
        Set<String> names = new TreeSet<>(registry.classNames(Role.DEFINITIONS));
        for (String name : registry.classNames(Role.STATE)) {
            for (Class<?> type = registry.load(name, false); type != WorldObject.class; type = type.getSuperclass()) {
                names.add(type.getName());
                names.add(GeneratedCode.codecOf(type).getClass().getName());
            }
        }
        return names;
    }

    /** Returns the classes that {@code Bridges} loads by name. Each is the {@code INSTANCE} of an interface. */
    private static List<String> bridges(ClassLoader loader) throws ReflectiveOperationException {
        List<String> names = new ArrayList<>();
        for (String line : Platform.CURRENT.linesOfAll(loader, Registry.PATH)) {
            String name = line.substring(0, line.indexOf(' '));
            if (name.matches("dev\\.madang\\.(?!app|desktop|inspector).*Bridge")) {
                names.add(loader.loadClass(name)
                        .getField("INSTANCE")
                        .get(null)
                        .getClass()
                        .getName());
            }
        }
        return names;
    }

    /** TeaVM packs only the first copy of a resource, so the first is made to hold all. */
    private static List<File> classPathWithOneRegistry(Class<?> main, Path folder) throws IOException {
        Path registry = folder.resolve(Registry.PATH);
        Files.createDirectories(registry.getParent());
        Files.write(registry, Platform.CURRENT.linesOfAll(main.getClassLoader(), Registry.PATH));
        return Stream.concat(
                        Stream.of(folder.toFile()),
                        Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                                .map(File::new))
                .toList();
    }
}
