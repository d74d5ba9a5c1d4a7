package dev.madang.examples;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import dev.madang.abilities.TagEditor;
import dev.madang.internal.kernel.Kernel;
import dev.madang.world.Actor;
import dev.madang.world.Component;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** It is in this module because only this one sees all the others. */
class ArchitectureTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .withImportOption(location -> !location.contains("/dev/madang/testsupport/"))
            .importPackages("dev.madang");

    private static final Set<String> INEXACT_MATH = Set.of(
            "sin", "cos", "tan", "asin", "acos", "atan", "atan2", "sinh", "cosh", "tanh", "pow", "exp", "expm1", "log",
            "log10", "log1p", "cbrt", "hypot", "random");
    private static final String API = "dev\\.madang(?!.*\\.internal\\b|\\.(examples|processor)\\b).*";

    private static final Set<String> ITERATION = Set.of(
            "iterator", "forEach", "stream", "keySet", "values", "entrySet", "toArray", "toLongArray", "toIntArray");

    private static final DescribedPredicate<JavaClass> GAME_RULES = describe(
            "actors and components", type -> type.isAssignableTo(Actor.class) || type.isAssignableTo(Component.class));
    private static final DescribedPredicate<JavaClass> SIMULATION = GAME_RULES.or(
            describe(
                    "in a simulation module",
                    // The cache of assets is outside it, and the readers in the packages below are inside.
                    type -> !type.getPackageName()
                            .matches(
                                    "dev\\.madang\\.(assets|(app|desktop|examples|inspector|internet|net\\.internal\\.(quic|routers|discovery|identity)|processor)\\b.*)")));

    private static final ArchRule DETERMINISTIC = noClasses()
            .that(SIMULATION)
            .should()
            .accessTargetWhere(describe("the result differs by machine or by run", ArchitectureTest::isUnrepeatable));

    private static boolean isUnrepeatable(JavaAccess<?> access) {
        String owner = access.getTargetOwner().getName();
        String name = access.getName();
        return (owner.equals("java.lang.Math") && INEXACT_MATH.contains(name))
                || (owner.equals("java.lang.System") && name.matches("nanoTime|currentTimeMillis|identityHashCode"))
                || owner.matches("java\\.time\\..*|org\\.joml\\..*|java\\.(util|security)\\..*Random")
                || owner.matches("java\\.util\\.(concurrent\\.Concurrent|Identity|Weak)?Hash(Map|Set)")
                || (owner.matches("java\\.util\\.(Set|Map)") && name.matches("of|ofEntries|copyOf"))
                || (owner.equals("java.util.stream.Collectors")
                        && name.matches("to(Unmodifiable)?(Set|Map)|groupingBy"))
                || (owner.matches(".*(?<!Linked)OpenHash(Map|Set)")
                        && (ITERATION.contains(name) || name.endsWith("EntrySet")));
    }

    @Test
    void simulationUsesNoInexactMathNoClockAndNoHashOrder() {
        DETERMINISTIC.check(ENGINE);
    }

    @ParameterizedTest
    @ValueSource(classes = {Wobbling.class, Timed.class, Shuffled.class})
    void thatRuleCatchesEachKindOfOffence(Class<?> offender) {
        assertThat(DETERMINISTIC
                        .evaluate(new ClassFileImporter().importClasses(offender))
                        .hasViolation())
                .isTrue();
    }

    /** TeaVM has its own versions of these, with other results. The compiler's repairs cover rounding and remainders. */
    @Test
    void theEnginesSimulationTakesItsElementaryFunctionsFromNoLibrary() {
        noClasses()
                .that(SIMULATION)
                .should()
                .accessTargetWhere(describe(
                        "TeaVM computes it otherwise",
                        access -> access.getTargetOwner().isEquivalentTo(StrictMath.class)
                                || access.getName().matches("toRadians|toDegrees|IEEEremainder|headMap|tailMap")))
                .check(ENGINE);
    }

    @Test
    void noApiSignatureNamesAnInternalType() {
        List<String> signatures = ENGINE.stream()
                .filter(type -> type.getPackageName().matches(API))
                .map(JavaClass::reflect)
                .filter(ArchitectureTest::isVisibleToGames)
                .flatMap(ArchitectureTest::signaturesOf)
                .toList();

        assertThat(signatures).hasSizeGreaterThan(1000);
        assertThat(signatures.stream().filter(signature -> signature.contains(".internal.")))
                .isEmpty();
    }

    private static boolean isVisibleToGames(Class<?> type) {
        return isOpen(type.getModifiers())
                && (type.getEnclosingClass() == null || isVisibleToGames(type.getEnclosingClass()));
    }

    /** A hidden base class's members are reached through its public subclass, so they count too. */
    private static Stream<String> signaturesOf(Class<?> type) {
        if (type == null || !type.getName().startsWith("dev.madang.")) {
            return Stream.empty();
        }
        return Stream.of(
                        Stream.of(type.getName() + " is a " + type.getGenericSuperclass()
                                + List.of(type.getGenericInterfaces())),
                        Stream.of(type.getDeclaredFields())
                                .filter(field -> isOpen(field.getModifiers()))
                                .map(Field::toGenericString),
                        Stream.concat(Stream.of(type.getDeclaredConstructors()), Stream.of(type.getDeclaredMethods()))
                                .filter(member -> isOpen(member.getModifiers()))
                                .map(Executable::toGenericString),
                        signaturesOf(type.getSuperclass()))
                .flatMap(signatures -> signatures);
    }

    private static boolean isOpen(int modifiers) {
        return Modifier.isPublic(modifiers) || Modifier.isProtected(modifiers);
    }

    @Test
    void noPackageHasMoreThanFortyTypes() {
        assertThat(ENGINE.stream()
                        .filter(type ->
                                type.isTopLevelClass() && !type.getName().matches(".*(_State|package-info)"))
                        .collect(Collectors.groupingBy(JavaClass::getPackageName, Collectors.counting())))
                .allSatisfy((name, types) -> assertThat(types).as(name).isLessThanOrEqualTo(40));
    }

    /** A service that could find any other would soon use them all. Only the API and the engine's roles may. */
    @Test
    void aWorldsServicesAreHandedWhatTheyNeed() {
        noClasses()
                .that()
                .resideOutsideOfPackages("dev.madang.world", "dev.madang.internal.engine")
                .and()
                .haveNameNotMatching(".*\\.(Kernel|ActorEntry)")
                .should()
                .accessFieldWhere(describe(
                        "it is one of the kernel's",
                        access -> access.getTargetOwner().isEquivalentTo(Kernel.class)))
                .check(ENGINE);
    }

    @Test
    void onlyTheTagEditorUsesItsMachinery() {
        noClasses()
                .that()
                .resideOutsideOfPackage("..tageditor")
                .and()
                .doNotBelongToAnyOf(TagEditor.class)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..tageditor")
                .check(ENGINE);
    }

    @Test
    void theReadyMadeMenusStartAndEndMatchesThroughThePublicApiAlone() {
        noClasses()
                .that()
                .haveNameMatching(".*\\.views\\.(FrontScreen|HostPage|JoinPage|PlayMenu|MenuTexts).*")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("dev.madang.app.internal..", "dev.madang.net.internal..")
                .check(ENGINE);
    }

    @Test
    void nothingStaticIsMutable() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(ENGINE);
    }

    @Test
    void rulesKnowNothingOfDrawingSocketsOrSerialisation() {
        noClasses()
                .that(GAME_RULES)
                .and()
                .resideInAPackage("dev.madang.examples..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "dev.madang.desktop..",
                        "dev.madang.net..",
                        "..internal..",
                        "java.io..",
                        "java.net..",
                        "java.nio..")
                .check(ENGINE);
    }

    @Test
    void onlyTheDesktopDrawsAndOnlyQuicOpensSockets() {
        noClasses()
                .that()
                .resideOutsideOfPackage("dev.madang.desktop..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "java.awt..")
                .check(ENGINE);
        noClasses()
                .that()
                .resideOutsideOfPackages(
                        "dev.madang.net.internal.quic..", "dev.madang.net.internal.routers", "dev.madang.internet..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("io.netty..")
                .check(ENGINE);
    }

    @SuppressWarnings("determinism")
    static final class Wobbling extends Actor {
        static final DoubleUnaryOperator WOBBLE = Math::sin;
    }

    @SuppressWarnings("determinism")
    static final class Timed extends Actor {
        long born = System.nanoTime();
    }

    static final class Shuffled extends Actor {
        final transient Set<Actor> seen = new HashSet<>();
    }
}
