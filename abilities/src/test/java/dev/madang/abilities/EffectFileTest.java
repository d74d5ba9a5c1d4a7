package dev.madang.abilities;

import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.AB;
import static dev.madang.abilities.Yard.B;
import static dev.madang.abilities.Yard.CUE;
import static dev.madang.abilities.Yard.HEALTH;
import static dev.madang.abilities.Yard.POWER;
import static dev.madang.abilities.Yard.STATS;
import static dev.madang.abilities.Yard.VALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.madang.UserError;
import dev.madang.abilities.internal.text.TextFile;
import dev.madang.state.Definition;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class EffectFileTest extends InYard {
    static final TagTable TAGS =
            TagTable.named("fileTags").add(AB, B, CUE).redirect("Old", "B").build();
    private static final Capture MIGHT = Magnitude.source(POWER);
    private static final Definition[] KNOWN = {
        TAGS,
        STATS,
        AbilitiesTest.LENT,
        Formula.of("powerSquared", c -> c.get(MIGHT) * c.get(MIGHT), MIGHT),
        Execution.of("drain", c -> c.add(HEALTH, -c.get(MIGHT)), MIGHT),
        Execution.of("spare", c -> {}, MIGHT)
    };
    static final EffectTable TABLE = EffectTable.read("table", EffectFileTest.class.getResource("effects.toml"), KNOWN);

    @TempDir
    Path folder;

    private EffectTable read(byte[] bytes) throws IOException {
        return EffectTable.read("table", Files.write(folder.resolve("my.toml"), bytes), KNOWN);
    }

    private static String sample() {
        return TextFile.at(EffectFileTest.class.getResource("effects.toml")).read();
    }

    @Test
    void anEffectFromAFileRuns() {
        system.apply(system.spec(TABLE.get("file.burn")).atLevel(3));
        assertThat(system.has(AB)).isTrue();
        stepTo(10);
        assertValue(HEALTH, 100 - 4 * 20);
    }

    @Test
    void aFileNamesFormulasAndExecutions() {
        AbilitySystem source = spawn();
        source.setBase(POWER, 3);
        system.apply(source.spec(TABLE.get("file.coded")));
        assertValue(VALUE, 2 * 3 * 3);
        assertValue(HEALTH, 100 - 3);
    }

    @Test
    void theNameOfTheCodeIsComparedAtTheHandshake() throws IOException {
        EffectTable other = read(sample().replace("drain", "spare").getBytes(StandardCharsets.UTF_8));
        assertThat(other.get("file.coded").fingerprint())
                .isNotEqualTo(TABLE.get("file.coded").fingerprint());
    }

    @Test
    void everyKeyMeansWhatTheBuildersOptionDoes() {
        Effect built = Effect.lasting("file.all", Magnitude.setByCaller(B))
                .every(2)
                .alsoOnApplication()
                .onResume(Effect.Resume.RESTART)
                .modify(
                        VALUE,
                        Operation.ADD_FINAL,
                        Magnitude.source(POWER)
                                .base()
                                .snapshot()
                                .plus(1)
                                .times(2)
                                .plus(3))
                .tagged(A)
                .grants(B)
                .grants(AbilitiesTest.LENT, Effect.Revoke.LET_FINISH)
                .cue(CUE)
                .requires(TagQuery.all(A, TagQuery.none(B)))
                .activeWhile(TagQuery.exactly(AB))
                .removedWhen(TagQuery.any(B))
                .immuneToSources(A)
                .immuneTo(EffectQuery.tagged(A).and(EffectQuery.modifying(VALUE)))
                .removes(EffectQuery.granting(B))
                .cancelsAbilities()
                .stacks(Stacking.bySource(3)
                        .duration(Stacking.Duration.EXTEND)
                        .keepPeriod()
                        .expiry(Stacking.Expiry.DROP_ONE)
                        .overflow(Stacking.Overflow.DENY, TABLE.get("file.burn")))
                .build();
        assertThat(TABLE.get("file.all").fingerprint()).isEqualTo(built.fingerprint());
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void theFileAsWindowsSavesItIsTheSame(String encoding) throws IOException {
        String saved = "\uFEFF"
                + sample().replace("\n", "\r\n\r\n")
                        .replace("duration", "Duration")
                        .replace("damage", "DAMAGE");
        assertThat(read(saved.getBytes(encoding)).members())
                .map(Effect::fingerprint)
                .isEqualTo(TABLE.members().stream().map(Effect::fingerprint).toList());
    }

    @Test
    void fiveThousandEffectsLoadAndOneMoreIsRefused() throws IOException {
        String full = IntStream.range(0, 5_000)
                .mapToObj(i -> "[[effect]]\nname = \"e" + i + "\"\n")
                .collect(Collectors.joining());
        assertThat(read(full.getBytes(StandardCharsets.UTF_8)).members()).hasSize(5_000);
        assertThatThrownBy(() -> read((full + "[[effect]]\nname = \"x\"").getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll("my.toml", "5,000 effects");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            duraton = 1                                  | my.toml: x.duraton: there is no such key; did you mean "duration"?
            duration = "3"                               | x.duration: expected seconds without quotes
            duration = -1                                | x.duration: The effect "x" must last over 0 seconds
            duration = nan                               | x.duration: expected a finite number
            grants = ["A.B"]                             | x.grants[1]: The effect "x" is instant
            tags = "A.X"                                 | x.tags: there is no tag "A.X"; did you mean "A.B"?
            modifiers = [{attribute = "helth", add = 1}] | x.modifiers[1].attribute: there is no attribute "helth"; did you mean "health"?
            modifiers = [{attribute = "health"}]         | x.modifiers[1]: it needs exactly one of add
            stacking = {expiry = "soon"}                 | x.stacking.expiry: expected one of [clear, drop_one, restart]
            executions = ["drian"]                       | x.executions[1]: there is no execution "drian"; did you mean "drain"?
            duration = {formula = "drain"}               | x.duration.formula: there is no formula "drain"
            period = = 1                                 | my.toml:3: this is not TOML
            """)
    void aMistakeNamesTheFileTheKeyAndTheCause(String line, String message) {
        assertThatThrownBy(() -> read(("[[effect]]\nname = \"x\"\n" + line).getBytes(StandardCharsets.UTF_8)))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
