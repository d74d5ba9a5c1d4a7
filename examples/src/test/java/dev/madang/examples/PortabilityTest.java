package dev.madang.examples;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.belongToAnyOf;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import dev.madang.desktop.internal.backend.Backend;
import dev.madang.desktop.internal.backend.stb.StbImageDecoder;
import io.netty.buffer.Unpooled;
import java.awt.Point;
import java.lang.invoke.MethodHandles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.lwjgl.Version;
import picocli.CommandLine;

/** Keeps out of the portable code what a browser does not have. */
class PortabilityTest {
    private static final JavaClasses ENGINE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.madang");

    /** The implementations of the back end's interfaces, which are in the packages below those. */
    private static final DescribedPredicate<JavaClass> DESKTOP_BACK_END =
            resideInAPackage("dev.madang.desktop.internal.backend.*..");

    private static final DescribedPredicate<JavaClass> DRAWING_UI_INPUT_AND_SOUND =
            resideInAPackage("dev.madang.desktop..").and(not(DESKTOP_BACK_END)).and(not(belongToAnyOf(Backend.class)));

    private static final DescribedPredicate<JavaClass> SIMULATION_AND_CLIENT = resideInAnyPackage(
                    "dev.madang.internal..",
                    "dev.madang.math",
                    "dev.madang.state",
                    "dev.madang.world",
                    "dev.madang.physics..",
                    "dev.madang.abilities..",
                    "dev.madang.animation..",
                    "dev.madang.navigation..",
                    "dev.madang.net.transport",
                    "dev.madang.net.internal.client",
                    "dev.madang.net.internal.meter",
                    "dev.madang.net.internal.wire")
            .and(not(resideInAPackage("dev.madang.internal.platform")));

    private static final DescribedPredicate<JavaClass> NOT_IN_A_BROWSER = DESKTOP_BACK_END.or(resideInAnyPackage(
            "org.lwjgl..",
            "java.awt..",
            "javax.imageio..",
            "javax.sound..",
            "javax.swing..",
            "io.netty..",
            "picocli..",
            "java.lang.invoke.."));

    @Test
    void drawingUiInputAndSoundReachThePlatformOnlyThroughTheBackEnd() {
        isPortable(DRAWING_UI_INPUT_AND_SOUND).check(ENGINE);
    }

    @Test
    void theSimulationAndTheNetworkClientReachItOnlyThroughPlatformAndLink() {
        isPortable(SIMULATION_AND_CLIENT).check(ENGINE);
    }

    @ParameterizedTest
    @ValueSource(
            classes = {
                UsesLwjgl.class,
                UsesAwt.class,
                UsesNetty.class,
                UsesPicocli.class,
                UsesMethodHandles.class,
                ScansTheClassPath.class,
                FindsAClassByName.class,
                NamesAnImplementation.class
            })
    void theRuleCatchesEachKindOfOffence(Class<?> offender) {
        JavaClasses alone = new ClassFileImporter().importClasses(offender);

        assertThat(isPortable(belongToAnyOf(offender)).evaluate(alone).hasViolation())
                .isTrue();
    }

    private static ArchRule isPortable(DescribedPredicate<JavaClass> code) {
        return CompositeArchRule.of(noClasses().that(code).should().dependOnClassesThat(NOT_IN_A_BROWSER))
                .and(noClasses()
                        .that(code)
                        .should()
                        .accessTargetWhere(
                                describe("it searches the class path", PortabilityTest::searchesTheClassPath)));
    }

    private static boolean searchesTheClassPath(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        return (owner.isEquivalentTo(Class.class) && access.getName().equals("forName"))
                || (owner.isAssignableTo(ClassLoader.class)
                        && access.getName().matches("loadClass|resources|get(System)?Resources"));
    }

    static final class UsesLwjgl {
        final String version = Version.getVersion();
    }

    static final class UsesAwt {
        final Object point = new Point();
    }

    static final class UsesNetty {
        final Object buffer = Unpooled.buffer();
    }

    static final class UsesPicocli {
        final Object commandLine = new CommandLine(this);
    }

    static final class UsesMethodHandles {
        final Object lookup = MethodHandles.lookup();
    }

    static final class ScansTheClassPath {
        final long found = getClass().getClassLoader().resources("META-INF").count();
    }

    static final class FindsAClassByName {
        final Object found = Class.forName(getClass().getModule(), "Missing");
    }

    static final class NamesAnImplementation {
        final Object decoder = new StbImageDecoder();
    }
}
