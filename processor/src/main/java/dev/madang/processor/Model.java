package dev.madang.processor;

import java.util.List;
import java.util.stream.Stream;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** Questions about the code being compiled. */
final class Model {
    final Elements elements;
    final Types types;

    Model(ProcessingEnvironment environment) {
        elements = environment.getElementUtils();
        types = environment.getTypeUtils();
    }

    String binaryName(TypeElement type) {
        return elements.getBinaryName(type).toString();
    }

    boolean isStateClass(TypeElement type) {
        return type.getKind() == ElementKind.CLASS
                && (is(type.asType(), Names.ACTOR) || is(type.asType(), Names.COMPONENT));
    }

    boolean isConcreteStateClass(TypeElement type) {
        return isStateClass(type) && !type.getModifiers().contains(Modifier.ABSTRACT);
    }

    boolean hasStaticField(TypeElement type, String fieldType) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .anyMatch(field -> field.getModifiers().contains(Modifier.STATIC) && is(field.asType(), fieldType));
    }

    boolean hasConstantListOf(TypeElement type, String elementType) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .filter(field -> field.getModifiers().containsAll(List.of(Modifier.STATIC, Modifier.FINAL)))
                .map(field -> asSuper(field.asType(), List.class.getName()))
                .anyMatch(list ->
                        list != null && list.getTypeArguments().stream().anyMatch(element -> is(element, elementType)));
    }

    /** Tells whether a class keeps files in a static field, alone or in an array or a collection. */
    boolean holdsAssets(TypeElement type) {
        return ElementFilter.fieldsIn(type.getEnclosedElements()).stream()
                .anyMatch(field -> field.getModifiers().contains(Modifier.STATIC)
                        && Names.ASSET_TYPES.matcher(field.asType().toString()).find());
    }

    /** Tells whether a type is an array or one of the collections that can be state. */
    boolean isContainer(TypeMirror type) {
        return type.getKind() == TypeKind.ARRAY
                || is(type, Names.STATE_LIST)
                || is(type, Names.STATE_MAP)
                || is(type, Names.STATE_GRID);
    }

    /** Tells whether a type is, extends or implements the one named. */
    boolean is(TypeMirror type, String qualifiedName) {
        return asSuper(type, qualifiedName) != null;
    }

    /** Returns the named supertype with the type arguments that {@code type} gives it. */
    @Nullable
    DeclaredType asSuper(TypeMirror type, String qualifiedName) {
        if (!(type instanceof DeclaredType declared)) {
            return null;
        }
        if (element(declared).getQualifiedName().contentEquals(qualifiedName)) {
            return declared;
        }
        for (TypeMirror parent : types.directSupertypes(type)) {
            DeclaredType found = asSuper(parent, qualifiedName);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    static TypeElement element(DeclaredType type) {
        return (TypeElement) type.asElement();
    }

    static @Nullable TypeElement superclass(TypeElement type) {
        return type.getSuperclass() instanceof DeclaredType parent ? element(parent) : null;
    }

    static @Nullable AnnotationMirror annotation(Element element, String qualifiedName) {
        for (AnnotationMirror annotation : element.getAnnotationMirrors()) {
            if (element(annotation.getAnnotationType()).getQualifiedName().contentEquals(qualifiedName)) {
                return annotation;
            }
        }
        return null;
    }

    static boolean has(Element element, String annotation) {
        return annotation(element, annotation) != null;
    }

    static boolean inherits(@Nullable TypeElement type, String annotation) {
        return type != null && (has(type, annotation) || inherits(superclass(type), annotation));
    }

    /** Returns an annotation's value, or its default, as text; an enum constant gives its name. */
    String value(AnnotationMirror annotation, String name) {
        return elements.getElementValuesWithDefaults(annotation).entrySet().stream()
                .filter(entry -> entry.getKey().getSimpleName().contentEquals(name))
                .map(entry -> entry.getValue().getValue().toString())
                .findFirst()
                .orElse("");
    }

    double number(AnnotationMirror annotation, String name) {
        return Double.parseDouble(value(annotation, name));
    }

    /** Accepts any library's {@code Nullable}, on the type or on the declaration. */
    static boolean isNullable(TypeMirror type, @Nullable Element declaration) {
        return Stream.concat(
                        type.getAnnotationMirrors().stream(),
                        declaration == null ? Stream.empty() : declaration.getAnnotationMirrors().stream())
                .anyMatch(annotation ->
                        element(annotation.getAnnotationType()).getSimpleName().contentEquals("Nullable"));
    }

    /** Tells whether generated code in the package of {@code from} can name a type. */
    boolean isVisible(TypeElement type, TypeElement from) {
        boolean samePackage = elements.getPackageOf(type).equals(elements.getPackageOf(from));
        for (Element level = type; level instanceof TypeElement; level = level.getEnclosingElement()) {
            if (level.getModifiers().contains(Modifier.PRIVATE)
                    || !(samePackage || level.getModifiers().contains(Modifier.PUBLIC))) {
                return false;
            }
        }
        return true;
    }
}
