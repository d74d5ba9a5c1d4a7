package dev.madang.processor;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiPredicate;
import javax.annotation.processing.Filer;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;

/** A list of the classes of one kind, which is why a game registers none. */
final class ClassIndex {
    private final String path;
    private final BiPredicate<Model, TypeElement> belongs;
    private final Set<String> names = new TreeSet<>();

    ClassIndex(String name, BiPredicate<Model, TypeElement> belongs) {
        path = "META-INF/madang/" + name;
        this.belongs = belongs;
    }

    void consider(Model model, TypeElement type) {
        if (belongs.test(model, type)) {
            names.add(model.binaryName(type));
        }
    }

    void write(Model model, Filer filer) throws IOException {
        // An IDE compiles only the files that changed, so the others keep their lines.
        List<String> earlier = earlier(filer).lines().toList();
        for (String name : earlier) {
            TypeElement type = model.elements.getTypeElement(name.replace('$', '.'));
            if (type != null) {
                consider(model, type);
            }
        }
        if (!names.isEmpty() || !earlier.isEmpty()) {
            try (OutputStream out = filer.createResource(StandardLocation.CLASS_OUTPUT, "", path)
                    .openOutputStream()) {
                out.write(names.stream()
                        .map(name -> name + "\n")
                        .collect(joining())
                        .getBytes(UTF_8));
            }
        }
    }

    private String earlier(Filer filer) throws IOException {
        try (var in = filer.getResource(StandardLocation.CLASS_OUTPUT, "", path).openInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (FileNotFoundException | NoSuchFileException firstBuild) {
            return "";
        }
    }
}
