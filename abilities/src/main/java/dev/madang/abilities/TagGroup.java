package dev.madang.abilities;

import java.util.List;
import java.util.Locale;

/** A query made of others. */
record TagGroup(Rule rule, List<TagQuery> terms) implements TagQuery, Recipe.Part {
    enum Rule {
        ANY,
        ALL,
        NONE,
        EXACTLY
    }

    /** Adds a requirement to a list, unless it names no tag. */
    static void require(List<TagQuery> requirements, TagQuery query) {
        if (namesATag(query)) {
            requirements.add(query);
        }
    }

    static boolean allMatch(List<? extends TagQuery> queries, Tagged holder) {
        for (int i = 0; i < queries.size(); i++) {
            if (!queries.get(i).matches(holder)) {
                return false;
            }
        }
        return true;
    }

    static boolean anyMatches(List<? extends TagQuery> queries, Tagged holder) {
        for (int i = 0; i < queries.size(); i++) {
            if (queries.get(i).matches(holder)) {
                return true;
            }
        }
        return false;
    }

    private static boolean namesATag(TagQuery query) {
        return !(query instanceof TagGroup group) || group.terms.stream().anyMatch(TagGroup::namesATag);
    }

    @Override
    public boolean matches(Tagged holder) {
        return switch (rule) {
            case ANY -> anyMatches(terms, holder);
            case ALL -> allMatch(terms, holder);
            case NONE -> !anyMatches(terms, holder);
            case EXACTLY -> holder.hasExactly((Tag) terms.get(0));
        };
    }

    @Override
    public List<?> ingredients() {
        return List.of(rule, terms);
    }

    @Override
    public String toString() {
        return rule.name().toLowerCase(Locale.ROOT) + terms;
    }
}
