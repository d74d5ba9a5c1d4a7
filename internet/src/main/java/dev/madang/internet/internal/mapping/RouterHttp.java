package dev.madang.internet.internal.mapping;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ProtocolException;
import java.net.Proxy;
import java.net.Socket;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * One HTTP exchange with the router, bounded in bytes and time. Of the JDK's clients, one has no limit on an exchange's
 * whole time and takes the process's cookies and passwords, and the other cannot be closed in Java 17.
 */
final class RouterHttp {
    private static final int MAX_BYTES = 128 * 1024;
    private static final Pattern STATUS = Pattern.compile("HTTP/1\\.\\d (\\d{3})");
    private static final Pattern LENGTH = Pattern.compile("(?im)^content-length:\\h*(\\d{1,9})");
    private static final Pattern CHUNKED = Pattern.compile("(?im)^transfer-encoding:\\h*chunked");
    private static final Pattern CHUNK = Pattern.compile("(?:\r\n)?(\\p{XDigit}{1,7})[^\r\n]*\r\n");

    /** The body has one character for each byte. */
    record Response(int status, String body) {}

    private RouterHttp() {}

    /** Resolves a link, and returns it only if it is plain HTTP to the router's own address. */
    static Optional<URI> onRouter(InetAddress router, String base, String link) {
        try {
            URI from = URI.create(base);
            // The JDK would join a relative link to the port of a base that has no path.
            URI uri = ("".equals(from.getRawPath()) ? from.resolve("/") : from).resolve(link);
            boolean safe = "http".equalsIgnoreCase(uri.getScheme())
                    && router.getHostAddress().equals(uri.getHost())
                    && uri.getPort() <= 0xFFFF;
            return safe ? Optional.of(URI.create(uri.toASCIIString())) : Optional.empty();
        } catch (IllegalArgumentException malformed) {
            return Optional.empty();
        }
    }

    /** Takes headers that each end in CR LF. Whatever the URI's host is, the request goes to the router. */
    static Response send(Gateway gateway, String method, URI uri, String headers, String body, Deadline deadline)
            throws IOException {
        int port = uri.getPort() < 0 ? 80 : uri.getPort();
        String target = (uri.getRawPath().isEmpty() ? "/" : uri.getRawPath())
                + (uri.getRawQuery() == null ? "" : "?" + uri.getRawQuery());
        String request = method + " " + target + " HTTP/1.1\r\nHost: " + uri.getHost() + ":" + port
                + "\r\nConnection: close\r\nContent-Length: " + body.length() + "\r\n" + headers + "\r\n" + body;
        deadline.beforeRequest();
        try (Socket socket = new Socket(Proxy.NO_PROXY)) {
            socket.bind(new InetSocketAddress(gateway.local(), 0));
            socket.connect(new InetSocketAddress(gateway.router(), port), deadline.millisLeft());
            deadline.beforeRequest();
            socket.getOutputStream().write(request.getBytes(ISO_8859_1));
            return read(socket, deadline);
        }
    }

    private static Response read(Socket socket, Deadline deadline) throws IOException {
        byte[] bytes = new byte[MAX_BYTES];
        int length = 0;
        while (length < MAX_BYTES) {
            socket.setSoTimeout(deadline.nextWait());
            int read;
            try {
                read = socket.getInputStream().read(bytes, length, MAX_BYTES - length);
            } catch (SocketTimeoutException nothingYet) {
                continue;
            }
            length += Math.max(read, 0);
            Optional<Response> whole = parse(new String(bytes, 0, length, ISO_8859_1), read < 0);
            if (whole.isPresent()) {
                return whole.get();
            }
            if (read < 0) {
                break;
            }
        }
        throw new ProtocolException("The answer is not HTTP, is cut short or is too long");
    }

    /** Returns the response once it is whole. Some routers keep the connection open after that. */
    static Optional<Response> parse(String received, boolean ended) {
        int headEnd = received.indexOf("\r\n\r\n");
        Matcher status = STATUS.matcher(received);
        if (headEnd < 0 || !status.lookingAt()) {
            return Optional.empty();
        }
        String head = received.substring(0, headEnd);
        String rest = received.substring(headEnd + 4);
        Matcher length = LENGTH.matcher(head);
        Optional<String> body;
        if (CHUNKED.matcher(head).find()) {
            body = joinChunks(rest);
        } else if (length.find()) {
            int expected = Integer.parseInt(length.group(1));
            body = rest.length() < expected ? Optional.empty() : Optional.of(rest.substring(0, expected));
        } else {
            body = ended ? Optional.of(rest) : Optional.empty();
        }
        return body.map(text -> new Response(Integer.parseInt(status.group(1)), text));
    }

    private static Optional<String> joinChunks(String chunks) {
        StringBuilder body = new StringBuilder();
        Matcher chunk = CHUNK.matcher(chunks);
        while (chunk.lookingAt()) {
            int end = chunk.end() + Integer.parseInt(chunk.group(1), 16);
            if (end == chunk.end()) {
                return Optional.of(body.toString());
            }
            if (end > chunks.length()) {
                break;
            }
            body.append(chunks, chunk.end(), end);
            chunk.region(end, chunks.length());
        }
        return Optional.empty();
    }
}
