package dev.madang.abilities.internal.tags;

import dev.madang.abilities.TagQuery;
import dev.madang.abilities.Tagged;
import java.util.List;

/** Tests a holder of tags against a list of queries, and allocates nothing. */
public final class TagQueries {
    private TagQueries() {}

    public static boolean allMatch(List<? extends TagQuery> queries, Tagged holder) {
        for (int i = 0; i < queries.size(); i++) {
            if (!queries.get(i).matches(holder)) {
                return false;
            }
        }
        return true;
    }

    public static boolean anyMatches(List<? extends TagQuery> queries, Tagged holder) {
        for (int i = 0; i < queries.size(); i++) {
            if (queries.get(i).matches(holder)) {
                return true;
            }
        }
        return false;
    }
}
