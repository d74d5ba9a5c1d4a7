package dev.madang.net.internal.client;

import static org.assertj.core.api.Assertions.assertThat;

import dev.madang.internal.record.Recipient;
import dev.madang.net.internal.wire.Version;
import org.junit.jupiter.api.Test;

class ReplicaTest {
    @Test
    void aLateProjectionDoesNotOutliveTheRemovalThatOvertookIt() {
        Replica replica = new Replica(1);
        for (long frame : new long[] {100, 102, 104, 144}) {
            replica.add(new Replica.Sample(frame, Recipient.OBSERVER, Replica.ABSENT), frame);
        }

        replica.add(new Replica.Sample(136, Recipient.OBSERVER, new Version(new int[] {1}, null)), 144);

        assertThat(replica.at(140).isPresent()).isTrue();
        assertThat(replica.newest().isPresent()).isFalse();
    }

    @Test
    void aLargeVersionStillCountsOnceItsSampleIsForgotten() {
        Replica replica = new Replica(1);
        Version version = new Version(new int[] {1}, null);
        long held = replica.reserve(1_000_000)
                + replica.add(new Replica.Sample(0, Recipient.OBSERVER, version, 1_000_000), 0);
        for (long frame = 100; frame <= 400; frame += 100) {
            held += replica.reserve(1_000_000)
                    + replica.add(new Replica.Sample(frame, Recipient.OBSERVER, version, 40), frame);
        }

        assertThat(replica.at(0)).isNull();
        assertThat(held).isEqualTo(replica.wordCount()).isBetween(1_000_000L, 1_001_000L);
    }
}
