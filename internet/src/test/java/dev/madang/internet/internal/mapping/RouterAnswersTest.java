package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ProtocolException;
import java.net.URI;
import java.nio.ByteOrder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Reads what routers and systems say, with no socket. */
class RouterAnswersTest {
    private static final InetAddress ROUTER = ip("192.168.1.1");

    @Test
    void theCheapestDefaultRouteIsTaken() {
        assertThat(Gateway.onLinux("""
                Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
                tun0\t00000000\t0100080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
                wlan0\t00000000\tFE00A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
                eth0\t00000000\t0101A8C0\t0003\t0\t0\t100\t00000000\t0\t0\t0
                eth0\t0001A8C0\t00000000\t0001\t0\t0\t0\t00FFFFFF\t0\t0\t0
                """, ByteOrder.LITTLE_ENDIAN)).contains(ROUTER);
        assertThat(Gateway.onWindows("""
                Network Destination        Netmask          Gateway       Interface  Metric\r
                          0.0.0.0          0.0.0.0      192.168.0.1    192.168.0.20    150\r
                          0.0.0.0          0.0.0.0      192.168.1.1    192.168.1.20     25\r
                          0.0.0.0          0.0.0.0         On-link         10.8.0.2    500\r
                Persistent Routes:\r
                          0.0.0.0          0.0.0.0         10.0.0.1       1\r
                """)).contains(ROUTER);
        assertThat(Gateway.onMac("destination: default\n    gateway: 192.168.1.1\n  interface: en0\n"))
                .contains(ROUTER);
        assertThat(Gateway.onMac("route: writing to routing socket: not in table"))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://192.168.1.2/a",
                "http://router.example/a",
                "http://192.168.1.1@192.168.1.2/a",
                "http://192.168.1.1:99999/a",
                "https://192.168.1.1/a",
                "file:///a",
                "http:a",
                "/a",
                "http://["
            })
    void aLocationOffTheRouterIsNotFollowed(String location) {
        assertThat(Ssdp.location(ssdpAnswer(location), ROUTER)).isEmpty();
    }

    @Test
    void onlyServicesOnTheRouterAreUsed() throws IOException {
        URI location =
                Ssdp.location(ssdpAnswer("http://192.168.1.1:5000"), ROUTER).orElseThrow();
        String service = "<service><serviceType>urn:schemas-upnp-org:service:%s</serviceType>"
                + "<controlURL>%s</controlURL></service>";
        XmlFields description = XmlFields.parse("<root>" + service.formatted("Layer3Forwarding:1", "/other")
                + service.formatted("WANIPConnection:1", "//192.168.1.2/away")
                + service.formatted("WANIPConnection:2", "control") + "</root>");
        assertThat(UpnpService.listedIn(new Gateway(ROUTER, ip("192.168.1.10")), location, description))
                .map(UpnpService::control)
                .containsExactly(URI.create("http://192.168.1.1:5000/control"));
    }

    @Test
    void entitiesAreRefused() {
        assertThatThrownBy(() -> XmlFields.parse("<!DOCTYPE r [<!ENTITY e 'text'>]><r>&e;</r>"))
                .isInstanceOf(ProtocolException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Content-Length: 5\r\n\r\nhello",
                "Transfer-Encoding: chunked\r\n\r\n2\r\nhe\r\n3\r\nllo\r\n0\r\n"
            })
    void aResponseCountsOnlyWhenWhole(String rest) {
        String whole = "HTTP/1.1 200 OK\r\n" + rest;
        assertThat(RouterHttp.parse(whole, false)).contains(new RouterHttp.Response(200, "hello"));
        for (int length = 0; length < whole.length(); length++) {
            assertThat(RouterHttp.parse(whole.substring(0, length), true)).isEmpty();
        }
    }

    @ParameterizedTest
    @CsvSource({
        "10.1.2.3, true",
        "172.31.0.1, true",
        "192.168.0.2, true",
        "100.64.0.1, true",
        "100.127.255.1, true",
        "192.0.0.2, true",
        "0.0.0.0, false",
        "127.0.0.1, false",
        "224.0.0.1, false"
    })
    void anAddressThatNobodyReachesIsRefused(String address, boolean shared) {
        assertThatThrownBy(() -> OutsideAddress.checked(ip(address)))
                .isInstanceOfSatisfying(
                        Refusal.class,
                        refusal -> assertThat(refusal.isSharedAddress()).isEqualTo(shared));
    }

    @ParameterizedTest
    @ValueSource(strings = {"192.0.2.1", "198.51.100.1", "203.0.113.1", "100.63.0.1", "100.128.0.1"})
    void otherAddressesArePublic(String address) throws Refusal {
        assertThat(OutsideAddress.checked(ip(address))).isEqualTo(ip(address));
    }

    private static byte[] ssdpAnswer(String location) {
        return ("HTTP/1.1 200 OK\r\nLOCATION: " + location + "\r\n\r\n").getBytes(ISO_8859_1);
    }

    private static InetAddress ip(String text) {
        return Gateway.literal(text).orElseThrow();
    }
}
