package dev.madang.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/**
 * Lists a compilation's classes, which is why a game registers none. Each line has a class's binary name, its roles
 * between brackets, and the packages that its source names. The files of several jars may be appended to each other.
 */
final class RegistryFile {
    private static final String PATH = "META-INF/madang/registry";

    private final Model model;
    private final Filer filer;
    private final UsedPackages usedPackages;
    private final Map<String, String> linesByClass = new TreeMap<>();

    RegistryFile(ProcessingEnvironment environment) {
        model = new Model(environment);
        filer = environment.getFiler();
        usedPackages = UsedPackages.of(environment);
    }

    void add(TypeElement type) {
        if (!type.getNestingKind().isNested()) {
            add(type, usedPackages.in(type));
        } else if (!rolesOf(type).isEmpty()) {
            add(type, List.of());
        }
    }

    void write() throws IOException {
        // An IDE compiles only the files that changed, so the others keep their lines.
        for (String line : earlierLines()) {
            List<String> words = List.of(line.split(" "));
            TypeElement type = model.elements.getTypeElement(words.get(0).replace('$', '.'));
            if (type != null && !linesByClass.containsKey(words.get(0))) {
                add(type, words.subList(2, words.size()));
            }
        }
        try (OutputStream out =
                filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH).openOutputStream()) {
            out.write(String.join("", linesByClass.values()).getBytes(UTF_8));
        }
    }

    private void add(TypeElement type, Collection<String> packages) {
        String name = model.binaryName(type);
        StringBuilder line = new StringBuilder(name + " [" + String.join(",", rolesOf(type)) + "]");
        packages.forEach(used -> line.append(' ').append(used));
        linesByClass.put(name, line + "\n");
    }

    /** These are the constants of the engine's {@code Role}. */
    private List<String> rolesOf(TypeElement type) {
        List<String> roles = new ArrayList<>();
        if (model.isConcreteStateClass(type)) {
            roles.add("STATE");
            if (model.is(type.asType(), Names.GAME_RULES)) {
                roles.add("RULES");
            }
        }
        if (model.hasStaticField(type, Names.DEFINITION) || model.hasConstantListOf(type, Names.DEFINITION)) {
            roles.add("DEFINITIONS");
        }
        if (model.hasStaticField(type, Names.PREFAB)) {
            roles.add("PREFABS");
        }
        if (model.holdsAssets(type)) {
            roles.add("ASSETS");
        }
        return roles;
    }

    private List<String> earlierLines() throws IOException {
        try (var in = filer.getResource(StandardLocation.CLASS_OUTPUT, "", PATH).openInputStream()) {
            return new String(in.readAllBytes(), UTF_8).lines().toList();
        } catch (FileNotFoundException | NoSuchFileException firstBuild) {
            return List.of();
        }
    }
}
