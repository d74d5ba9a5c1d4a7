package dev.madang.ci;

import static dev.madang.ci.ApiGuard.hasUpgradeStep;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class UpgradeStepTest {
    private static final String SPAWN = "dev.madang.world.World.spawn";
    private static final String STEP = "- Replace `World.spawn` with `World.create`.";

    @ParameterizedTest
    @ValueSource(
            strings = {
                STEP,
                "- Give `World.spawn(Class, Vec3)` a rotation.",
                "- Rename `dev.madang.world.World.spawn`.",
                "- Rename `Actor.tick`.\n- Rename each call of\n  `World.spawn`.",
                "#### The world\n\n" + STEP
            })
    void anItemThatNamesTheTypeAndMemberIsAStep(String upgrading) {
        assertThat(hasUpgradeStep(changelog(upgrading), SPAWN)).isTrue();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "- Rename World.spawn.",
                "- Rename `spawn` in `World`.",
                "- Rename `World.spawnAll`.",
                "- Rename `OtherWorld.spawn`.",
                "- Rename `dev.madang.physics.World.spawn`.",
                "- `World.spawn`",
                "<!-- Rename `World.spawn`. -->"
            })
    void nothingLessIs(String upgrading) {
        assertThat(hasUpgradeStep(changelog(upgrading), SPAWN)).isFalse();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "## Unreleased\n### Upgrading\n### Added\n",
                "## Unreleased\n### Upgrading\n## 0.1.0\n",
                "## Unreleased\n## 0.1.0\n### Upgrading\n"
            })
    void aStepElsewhereDoesNotCount(String headings) {
        assertThat(hasUpgradeStep(headings + STEP, SPAWN)).isFalse();
    }

    @Test
    void aBreakOfAWholeTypeNeedsTheTypesOwnName() {
        String type = "dev.madang.world.World";
        assertThat(hasUpgradeStep(changelog(STEP), type)).isFalse();
        assertThat(hasUpgradeStep(changelog("- Stop extending `World`."), type)).isTrue();
    }

    private static String changelog(String upgrading) {
        return "# Changelog\n\n## Unreleased\n\n### Upgrading\n\n" + upgrading + "\n\n### Added\n";
    }
}
