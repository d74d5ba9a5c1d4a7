package dev.madang.net.internal.quic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.madang.UserError;
import java.util.Base64;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.constraints.Size;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class JoinAddressTest {
    private static final String KEY = "AbCdEfGhIjKlMnOpQrStUvWxYz0123456789-_-_AbA";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "madang://example.org:7842/#KEY", "  madang://example.org:7842/#KEY\r\n",
                        "\"madang://example.org:7842/#KEY\"",
                "'madang://example.org:7842/#KEY' ", "“madang://example.org:7842/#KEY”",
                        "<madang://example.org:7842/#KEY>.",
                "`madang://example.org:7842/#KEY`", "\u00a0madang://example.org:7842/#KEY\u200b",
                        "MADANG://EXAMPLE.ORG:7842/#KEY",
                "madang://example.org:7842#KEY", "madang://example.org:7842/%23KEY",
                        "madang://example.org:78\n  42/#KEY",
                "madang://example.org/#KEY", "example.org:7842/#KEY", "Join with: madang://example.org:7842/#KEY"
            })
    void readsAnAddressAsPeoplePasteIt(String pasted) {
        assertThat(JoinAddress.parse(pasted.replace("KEY", KEY), 7842).text())
                .isEqualTo("madang://example.org:7842/#" + KEY);
    }

    @Test
    void readsEachPlaceOfAnAddressThatHasSeveral() {
        String whole = "madang://203.0.113.5:7842,[2001:db8::5]:7842,192.168.1.5:7842,relay@198.51.100.1:49200/#" + KEY;
        List<JoinAddress> places = JoinAddress.parseAll("Join me, at " + whole.replace(",r", ", \n r") + ".", 0);

        assertThat(JoinAddress.textOf(places)).isEqualTo(whole);
        assertThat(places).extracting(JoinAddress::relayed).containsExactly(false, false, false, true);
        assertThat(places).extracting(JoinAddress::isOnOneNetwork).containsExactly(false, false, true, false);
    }

    @ParameterizedTest
    @CsvSource({
        "'', has no key",
        "KEY, has no key",
        "192.0.2.1:7842, has no key",
        "madang://host:7842/#, has no key",
        "madang://host:7842/KEY, has no key",
        "madang://host:7842/#AbCd, cut short",
        "madang://host:7842/#KEYx, too long",
        "madang://host:7842/#AbCdEfGhIjKlMnOpQrStUvWxYz0123456789+/+/AbA, damaged",
        "madang://host:7842/#AbCdEfGhIjKlMnOpQrStUvWxYz0123456789-_-_AbB, damaged",
        "madang://host:0/#KEY, from 1 to 65535",
        "madang://host:65536/#KEY, from 1 to 65535",
        "madang://host:KEY/#KEY, from 1 to 65535",
        "madang://:7842/#KEY, does not start with",
        "https://host:7842/#KEY, does not start with",
        "'madang://a,,b/#KEY', does not start with",
        "'madang://a,b,c,d,e,f,g,h,i/#KEY', does not start with",
        "madang://::1:7842/#KEY, goes in brackets",
        "madang://[nonsense]:7842/#KEY, does not start with"
    })
    void namesTheMistakeWithoutShowingTheKey(String pasted, String cause) {
        assertThatThrownBy(() -> JoinAddress.parse(pasted.replace("KEY", KEY), 7842))
                .isInstanceOf(UserError.class)
                .hasMessageContainingAll(cause, "; ")
                .hasMessageNotContainingAny("AbCd", "\n");
    }

    @Test
    void onlyLocalhostNeedsNoKey() {
        assertThat(JoinAddress.localhostPort(" LocalHost\n", 7)).hasValue(7);
        assertThat(JoinAddress.localhostPort("'localhost:9'", 7)).hasValue(9);
        assertThat(JoinAddress.localhostPort("localhost:9#" + KEY, 7)).isEmpty();
        assertThat(JoinAddress.localhostPort("localhost.example.org", 7)).isEmpty();
        assertThatThrownBy(() -> JoinAddress.localhostPort("localhost:nine", 7)).isInstanceOf(UserError.class);
    }

    @Test
    void toStringHidesTheKey() {
        assertThat(JoinAddress.parse("host#" + KEY, 7).toString())
                .contains("host")
                .doesNotContain("AbCd");
    }

    @Property
    void whatIsPrintedIsReadBack(
            @ForAll("hosts") String host,
            @ForAll @IntRange(min = 1, max = 65_535) int port,
            @ForAll @Size(32) byte[] key) {
        JoinAddress printed = new JoinAddress(
                host,
                port,
                JoinKey.parse(Base64.getUrlEncoder().withoutPadding().encodeToString(key)));
        assertThat(JoinAddress.parse(printed.text(), 0))
                .usingRecursiveComparison()
                .isEqualTo(printed);
    }

    @Property
    void anAddressThatIsCutShortIsAUserError(
            @ForAll("hosts") String host, @ForAll @IntRange(min = 1, max = 55) int lost) {
        String whole = new JoinAddress(host, 7842, JoinKey.parse(KEY)).text();
        assertThatThrownBy(() -> JoinAddress.parse(whole.substring(0, whole.length() - lost), 7842))
                .isInstanceOf(UserError.class);
    }

    @Property
    void strayTextIsAtWorstAUserError(@ForAll String stray, @ForAll @IntRange(max = 60) int position) {
        String pasted = new StringBuilder("madang://[::1]:7842/#" + KEY)
                .insert(position, stray)
                .toString();
        assertThat(catchThrowable(() -> JoinAddress.parse(pasted, 7842)))
                .satisfiesAnyOf(
                        thrown -> assertThat(thrown).isNull(),
                        thrown ->
                                assertThat(thrown).isInstanceOf(UserError.class).hasMessageNotContaining("AbCd"));
    }

    @Provide
    Arbitrary<String> hosts() {
        return Arbitraries.of("localhost", "my-pc.lan", "192.0.2.1", "::1", "2001:db8::7", "fe80::1%eth0");
    }
}
