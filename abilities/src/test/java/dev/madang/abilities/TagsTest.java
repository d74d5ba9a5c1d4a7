package dev.madang.abilities;

import static dev.madang.abilities.TagQuery.all;
import static dev.madang.abilities.TagQuery.any;
import static dev.madang.abilities.TagQuery.exactly;
import static dev.madang.abilities.TagQuery.none;
import static dev.madang.abilities.Yard.A;
import static dev.madang.abilities.Yard.AB;
import static dev.madang.abilities.Yard.AC;
import static dev.madang.abilities.Yard.B;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TagsTest extends InYard {
    static final Effect MARK = Effect.infinite("mark")
            .grants(AB)
            .requires(TagQuery.EMPTY)
            .removedWhen(all())
            .build();
    static final TagTable MANY = TagTable.named("many")
            .add(IntStream.range(0, 200)
                    .mapToObj(i -> Tag.of("Many." + i % 7 + "." + i))
                    .toArray(Tag[]::new))
            .build();

    @Test
    void case1AChildMatchesItsParentInAnyCase() {
        system.addTag(AB);
        for (Tagged holder : List.of(system, TagSet.of(AB))) {
            assertThat(List.of(
                            holder.has(A),
                            holder.hasExactly(A),
                            holder.has(Tag.of("A.B.C")),
                            holder.has(Tag.of("a.b"))))
                    .containsExactly(true, false, false, true);
        }
    }

    @Test
    void case2EmptyListsAndQueries() {
        system.addTag(A);
        assertThat(List.of(system.hasAny(), system.hasAll(), TagQuery.EMPTY.matches(system)))
                .containsExactly(false, true, false);
    }

    @Test
    void cases3And4CountsAndTheirEvents() {
        List.of(AB, AB, AC).forEach(system::addTag);
        assertThat(system.count(A)).isEqualTo(3);
        assertThat(system.explicitCount(A)).isZero();
        List.of(AB, AB, AC).forEach(system::removeTag);
        assertThat(heard)
                .filteredOn(line -> line.matches("(new|removed) #A .*"))
                .containsExactly("new #A at 1", "removed #A at 0");
        assertThat(heard).filteredOn(line -> line.startsWith("count #A ")).hasSize(6);
    }

    @Test
    void case5QueriesNest() {
        TagQuery query = all(A, none(B));
        assertThat(query.matches(TagSet.of(Tag.of("A.X")))).isTrue();
        assertThat(query.matches(TagSet.of(Tag.of("A.X"), Tag.of("B.Y")))).isFalse();
        assertThat(any(B, exactly(A)).matches(TagSet.of(AB))).isFalse();
        assertThat(TagSet.of(AB, B).with(TagSet.of(B, AC)).without(A)).isEqualTo(TagSet.of(B));
    }

    @Test
    void eachGrantorRemovesOnlyItsOwnCountAndEmptyRequirementsAreIgnored() {
        EffectHandle mark = system.apply(MARK);
        system.removeTag(AB);
        assertThat(system.count(AB)).isEqualTo(1);
        system.addTag(Tag.of("a.b"));
        system.remove(mark);
        simulation.step();
        assertThat(system.count(AB)).isEqualTo(1);
    }

    @Test
    void anUnknownTagSuggestsTheNearest() {
        assertThatThrownBy(() -> system.addTag(Tag.of("Inpt.Key"))).hasMessageContaining("did you mean \"Input.Key\"?");
    }

    @Test
    void theIndexAgreesWithTheCounts() {
        for (int i = 0; i < 200; i += 2) {
            system.addTag(MANY.explicitTags().get(i));
        }
        assertThat(MANY.allTags()).allMatch(tag -> system.has(tag) == system.count(tag) > 0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "A..B", "A.", "A,B", "A\"", "A. B"})
    void aMalformedNameIsRefused(String name) {
        assertThatThrownBy(() -> Tag.of(name)).isInstanceOf(IllegalArgumentException.class);
    }
}
