package dev.madang.processor;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.ProcessingEnvironment;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.tools.Diagnostic;

/** Writes a state codec beside each actor and component class. They need no annotation, so it looks at every class. */
@SupportedAnnotationTypes("*")
public final class StateProcessor extends AbstractProcessor {
    @SuppressWarnings("NullAway.Init")
    private RegistryFile registry;

    public StateProcessor() {}

    @Override
    public synchronized void init(ProcessingEnvironment environment) {
        super.init(environment);
        registry = new RegistryFile(environment);
        DeterminismWarnings.install(environment);
    }

    @Override
    public SourceVersion getSupportedSourceVersion() {
        return SourceVersion.latestSupported();
    }

    @Override
    public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
        Model model = new Model(processingEnv);
        try {
            for (TypeElement type : withNested(round.getRootElements())) {
                process(model, type);
            }
            if (round.processingOver()) {
                registry.write();
            }
        } catch (IOException e) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, "Cannot write generated code: " + e);
        }
        return false;
    }

    private void process(Model model, TypeElement type) throws IOException {
        if (!model.is(type.asType(), Names.STATE_CODEC.canonicalName())) {
            registry.add(type);
        }
        List<Mistake> mistakes = new ArrayList<>();
        if (!model.isStateClass(type)) {
            StateClassReader.checkNoStateAnnotations(type, mistakes);
        } else if (!type.getQualifiedName().contentEquals(Names.ACTOR)) {
            CodecSource source = new CodecSource(model, type);
            new StateClassReader(model, type, source, mistakes).read();
            if (mistakes.isEmpty()) {
                source.toFile().writeTo(processingEnv.getFiler());
            }
        }
        for (Mistake mistake : mistakes) {
            processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, mistake.message(), mistake.where());
        }
    }

    private static List<TypeElement> withNested(Collection<? extends Element> elements) {
        List<TypeElement> types = new ArrayList<>();
        for (TypeElement type : ElementFilter.typesIn(elements)) {
            types.add(type);
            types.addAll(withNested(type.getEnclosedElements()));
        }
        return types;
    }
}
