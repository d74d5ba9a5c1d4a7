package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.internal.record.Recipient;
import dev.madang.internal.record.Records;
import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;
import java.util.List;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.stream.LongStream;

/** What is known of the actors that messages name, in case they are gone before their first snapshot. */
final class ShortLivedActors {
    private final Engine engine;
    private final Long2ObjectLinkedOpenHashMap<int[]> records = new Long2ObjectLinkedOpenHashMap<>();
    private final Long2ObjectLinkedOpenHashMap<LongSet> recipients = new Long2ObjectLinkedOpenHashMap<>();

    ShortLivedActors(Engine engine) {
        this.engine = engine;
    }

    void note(int[] record) {
        records.put(Records.id(record), record);
    }

    /** Brings back those that are gone, outside the simulation, to ask any new one with a rule of its own who sees it. */
    void resolveRecipients(LongPredicate published, Supplier<LongStream> players) {
        if (records.isEmpty()) {
            return;
        }
        List<int[]> gone = records.values().stream()
                .filter(record -> !Records.exists(engine.state().lastRecord(Records.id(record))))
                .toList();
        long[] withVisibilityRule = gone.stream()
                .filter(record ->
                        engine.catalog().byHash(Records.classHash(record)).choosesRecipients())
                .mapToLong(Records::id)
                .filter(published.negate())
                .toArray();
        if (withVisibilityRule.length > 0) {
            engine.presenter().readOnly(() -> {
                gone.forEach(record -> engine.presenter().pose(record, Recipient.SERVER));
                for (long id : withVisibilityRule) {
                    recipients.put(
                            id,
                            LongOpenHashSet.toSet(players.get()
                                    .filter(player -> engine.server().isVisible(id, player))));
                }
            });
        }
    }

    int[] recordOf(long id) {
        return records.getOrDefault(id, Records.NONE);
    }

    LongSet recipientsOf(long id) {
        return recipients.getOrDefault(id, LongSet.of());
    }

    void clear() {
        records.clear();
        recipients.clear();
    }
}
