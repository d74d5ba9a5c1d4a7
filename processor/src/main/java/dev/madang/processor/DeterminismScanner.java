package dev.madang.processor;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import org.jspecify.annotations.Nullable;

/** Warns of each {@link Unrepeatable} use in a class. Its parameter says whether the code at hand is simulated. */
final class DeterminismScanner extends TreePathScanner<@Nullable Void, Boolean> {
    private static final String KEY = "determinism";

    private final Model model;
    private final Trees trees;

    DeterminismScanner(Model model, Trees trees) {
        this.model = model;
        this.trees = trees;
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, Boolean inSimulation) {
        if (isSuppressed() || !(element() instanceof TypeElement type)) {
            return null;
        }
        // An inner or anonymous class is part of the code around it; a static one only lives there.
        boolean simulated = model.isStateClass(type)
                ? !Model.inherits(type, Names.CLIENT_LOCAL)
                : inSimulation && !type.getModifiers().contains(Modifier.STATIC);
        return super.visitClass(tree, simulated);
    }

    @Override
    public @Nullable Void visitMethod(MethodTree tree, Boolean inSimulation) {
        return isSuppressed() ? null : super.visitMethod(tree, inSimulation);
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, Boolean inSimulation) {
        return isSuppressed() ? null : super.visitVariable(tree, inSimulation);
    }

    @Override
    public @Nullable Void visitMethodInvocation(MethodInvocationTree tree, Boolean inSimulation) {
        check(tree, inSimulation);
        return super.visitMethodInvocation(tree, inSimulation);
    }

    @Override
    public @Nullable Void visitMemberReference(MemberReferenceTree tree, Boolean inSimulation) {
        check(tree, inSimulation);
        return super.visitMemberReference(tree, inSimulation);
    }

    @Override
    public @Nullable Void visitNewClass(NewClassTree tree, Boolean inSimulation) {
        check(tree, inSimulation);
        return super.visitNewClass(tree, inSimulation);
    }

    private void check(Tree use, boolean inSimulation) {
        String complaint =
                inSimulation && element() instanceof ExecutableElement method ? Unrepeatable.complaint(method) : null;
        if (complaint != null) {
            trees.printMessage(
                    Diagnostic.Kind.WARNING,
                    complaint + ". If it cannot affect the game, add @SuppressWarnings(\"" + KEY + "\")",
                    use,
                    getCurrentPath().getCompilationUnit());
        }
    }

    private boolean isSuppressed() {
        Element declared = element();
        SuppressWarnings suppressed = declared == null ? null : declared.getAnnotation(SuppressWarnings.class);
        return suppressed != null && List.of(suppressed.value()).contains(KEY);
    }

    private @Nullable Element element() {
        return trees.getElement(getCurrentPath());
    }
}
