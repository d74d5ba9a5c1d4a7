package dev.madang.processor;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.NoSuchFileException;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.Filer;
import javax.annotation.processing.ProcessingEnvironment;
import javax.tools.StandardLocation;

/** The list of concrete state classes, which is why a game registers none. */
final class ClassIndex {
    private static final String PATH = "META-INF/madang/state-classes";

    private ClassIndex() {}

    static void write(ProcessingEnvironment environment, Set<String> compiledNow) throws IOException {
        Filer filer = environment.getFiler();
        Set<String> names = new TreeSet<>(compiledNow);
        // An IDE compiles only the files that changed, so the others keep their lines.
        for (String name : earlier(filer).lines().toList()) {
            var type = environment.getElementUtils().getTypeElement(name.replace('$', '.'));
            if (type != null && new Model(environment).isConcreteStateClass(type)) {
                names.add(name);
            }
        }
        try (OutputStream out =
                filer.createResource(StandardLocation.CLASS_OUTPUT, "", PATH).openOutputStream()) {
            out.write((String.join("\n", names) + "\n").getBytes(UTF_8));
        }
    }

    private static String earlier(Filer filer) throws IOException {
        try (var in = filer.getResource(StandardLocation.CLASS_OUTPUT, "", PATH).openInputStream()) {
            return new String(in.readAllBytes(), UTF_8);
        } catch (FileNotFoundException | NoSuchFileException firstBuild) {
            return "";
        }
    }
}
