import org.jspecify.annotations.NullMarked;

/** Generates the code that captures and restores state. */
@NullMarked
module dev.madang.processor {
    requires com.palantir.javapoet;
    requires java.compiler;
    requires static jdk.compiler;
    requires org.jspecify;

    provides javax.annotation.processing.Processor with
            dev.madang.processor.StateProcessor;
}
