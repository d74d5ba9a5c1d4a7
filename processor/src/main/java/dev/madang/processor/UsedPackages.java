package dev.madang.processor;

import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.util.Set;
import java.util.TreeSet;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds the packages that a class's source file names, in imports or in qualified names. */
interface UsedPackages {
    /** Stands for every package, where the compiler does not show its syntax trees. */
    String ALL = "*";

    Set<String> in(TypeElement type);

    static UsedPackages of(ProcessingEnvironment environment) {
        try {
            return FromTrees.of(environment);
        } catch (IllegalArgumentException | LinkageError notJavac) {
            return type -> Set.of(ALL);
        }
    }

    /** A class apart, so that the interface loads where javac's API is missing. */
    record FromTrees(Trees trees, Elements elements) implements UsedPackages {
        static UsedPackages of(ProcessingEnvironment environment) {
            return new FromTrees(Trees.instance(environment), environment.getElementUtils());
        }

        @Override
        public Set<String> in(TypeElement type) {
            TreePath source = trees.getPath(type);
            if (source == null) {
                return Set.of(ALL);
            }
            Set<String> packages = new TreeSet<>();
            new TreeScanner<@Nullable Void, @Nullable Void>() {
                @Override
                public @Nullable Void visitMemberSelect(MemberSelectTree select, @Nullable Void unused) {
                    if (startsWithPackage(select)) {
                        packages.add(select.getExpression().toString());
                    }
                    return super.visitMemberSelect(select, null);
                }
            }.scan(source.getCompilationUnit(), null);
            return packages;
        }

        /** No name in a method's body is resolved while processors run, so this looks the whole name up as a type. */
        private boolean startsWithPackage(MemberSelectTree select) {
            Tree first = select;
            while (first instanceof MemberSelectTree inner) {
                first = inner.getExpression();
            }
            if (!(first instanceof IdentifierTree root)
                    || root.getName().toString().matches("javax?|this|super")) {
                return false;
            }
            if (select.getIdentifier().contentEquals("*")) {
                return elements.getTypeElement(select.getExpression().toString()) == null;
            }
            TypeElement named = elements.getTypeElement(select.toString());
            return named != null && !named.getNestingKind().isNested();
        }
    }
}
