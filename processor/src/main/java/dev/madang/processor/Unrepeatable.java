package dev.madang.processor;

import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** The JDK's methods whose results differ by machine or by run, and what replaces each. */
final class Unrepeatable {
    private static final Set<String> INEXACT_MATH = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "pow", "exp", "expm1", "log",
            "log10", "log1p", "cbrt", "hypot");
    private static final Set<String> IN_MATHS = Set.of("sin", "cos", "atan2");

    private static final String CHANCE = " is chance that the engine cannot capture; draw from the actor's random()";
    private static final String CLOCK = " reads a clock, which no replay or peer shares;"
            + " use world().time(), world().tick() or world().timer(seconds)";

    private Unrepeatable() {}

    /** Returns what is wrong with using a method or constructor in the simulation and how to fix it, or null. */
    static @Nullable String complaint(ExecutableElement method) {
        if (!(method.getEnclosingElement() instanceof TypeElement type)) {
            return null;
        }
        String owner = type.getQualifiedName().toString();
        boolean constructs = method.getKind() == ElementKind.CONSTRUCTOR;
        String name = constructs ? "new" : method.getSimpleName().toString();
        String shown = constructs ? "new " + type.getSimpleName() : type.getSimpleName() + "." + name;
        if (owner.equals("java.lang.Math") && INEXACT_MATH.contains(name)) {
            return shown + " differs between CPUs; use StrictMath." + name
                    + (IN_MATHS.contains(name) ? ", or Maths." + name + ", which works in degrees" : "");
        }
        int parameters = method.getParameters().size();
        if (isChance(owner, name, parameters)) {
            return shown + CHANCE;
        }
        return isClock(owner, name, parameters) ? shown + CLOCK : null;
    }

    /** A generator with a seed counts too: a rollback would not take it back. */
    private static boolean isChance(String owner, String name, int parameters) {
        return switch (owner) {
            case "java.lang.Math", "java.lang.StrictMath" -> name.equals("random");
            case "java.util.Random", "java.util.SplittableRandom" -> name.equals("new");
            case "java.security.SecureRandom" -> name.equals("new") || name.startsWith("getInstance");
            case "java.util.concurrent.ThreadLocalRandom" -> name.equals("current");
            case "java.util.random.RandomGenerator" -> name.equals("getDefault") || name.equals("of");
            case "java.util.UUID" -> name.equals("randomUUID");
            case "java.util.Collections" -> name.equals("shuffle") && parameters == 1;
            default -> false;
        };
    }

    private static boolean isClock(String owner, String name, int parameters) {
        return switch (owner) {
            case "java.lang.System" -> name.equals("nanoTime") || name.equals("currentTimeMillis");
            case "java.time.Clock", "java.time.InstantSource" -> name.equals("instant") || name.equals("millis");
            case "java.util.Date" -> name.equals("new") && parameters == 0;
            case "java.util.Calendar" -> name.equals("getInstance");
            default -> owner.startsWith("java.time.") && name.equals("now");
        };
    }
}
