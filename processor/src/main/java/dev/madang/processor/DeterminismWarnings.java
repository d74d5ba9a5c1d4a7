package dev.madang.processor;

import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.annotation.processing.ProcessingEnvironment;

/**
 * Has javac run the {@link DeterminismScanner} over each class. It waits until the class has been analysed, since no
 * name in a method's body is resolved while processors run.
 */
final class DeterminismWarnings {
    private DeterminismWarnings() {}

    /** Does nothing on another compiler. */
    static void install(ProcessingEnvironment environment) {
        try {
            Listener.install(environment);
        } catch (IllegalArgumentException | LinkageError notJavac) {
            // The game builds and runs the same without the warnings.
        }
    }

    /** A class apart, so that the one above loads where javac's API is missing. */
    private record Listener(Model model, Trees trees) implements TaskListener {
        static void install(ProcessingEnvironment environment) {
            JavacTask.instance(environment)
                    .addTaskListener(new Listener(new Model(environment), Trees.instance(environment)));
        }

        @Override
        public void finished(TaskEvent event) {
            if (event.getKind() == TaskEvent.Kind.ANALYZE && event.getTypeElement() != null) {
                TreePath path = trees.getPath(event.getTypeElement());
                if (path != null) {
                    new DeterminismScanner(model, trees).scan(path, false);
                }
            }
        }
    }
}
