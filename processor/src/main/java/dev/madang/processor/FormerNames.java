package dev.madang.processor;

import com.palantir.javapoet.CodeBlock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.TypeElement;

/** Collects what {@code @Renamed} says of one class's fields, and of the types that they use. */
final class FormerNames {
    private final Set<CodeBlock> entries = new LinkedHashSet<>();

    void addField(Element field) {
        add("." + field.getSimpleName(), field);
    }

    /** Takes a record, an enum or a sealed interface. */
    void addType(TypeElement type) {
        add(type.getSimpleName().toString(), type);
        for (Element member : type.getEnclosedElements()) {
            if (member.getKind() == ElementKind.RECORD_COMPONENT || member.getKind() == ElementKind.ENUM_CONSTANT) {
                add(type.getSimpleName() + "." + member.getSimpleName(), member);
            }
        }
    }

    List<CodeBlock> entries() {
        return List.copyOf(entries);
    }

    private void add(String path, Element element) {
        AnnotationMirror renamed = Model.annotation(element, Names.RENAMED);
        if (renamed == null) {
            return;
        }
        for (AnnotationValue value : renamed.getElementValues().values()) {
            // Some compilers give a single name as it was written, with no list around it.
            for (Object name : value.getValue() instanceof List<?> names ? names : List.of(value)) {
                entries.add(
                        CodeBlock.of("new $T($S, $S)", Names.FORMER_NAME, path, ((AnnotationValue) name).getValue()));
            }
        }
    }
}
