package dev.madang.desktop.internal.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.madang.desktop.internal.store.Problem.Kind;
import dev.madang.internal.files.AtomicFile;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * A file that a player may edit and other processes may write. Each change is made, under a lock, to what the file holds at
 * that moment, so it undoes nobody else's. No method throws: what goes wrong is reported as a {@link Problem}.
 */
public final class StoredFile<D extends Document> {
    private static final int MAX_BYTES = 16 << 20;

    private record Reading<D>(D document, List<String> faults) {}

    private final Path file;
    private final Function<String, D> parser;
    private final Consumer<Problem> problems;

    /** Changes that began from defaults must not replace what a file held all along. */
    private boolean unread;

    public StoredFile(Path file, Function<String, D> parser, Consumer<Problem> problems) {
        this.file = file;
        this.parser = parser;
        this.problems = problems;
    }

    /** Returns what can be used of the file. A damaged one is moved aside, and that part of it takes its place. */
    public D read() {
        try {
            Reading<D> reading = parse();
            if (isNewer(reading.document)) {
                return parser.apply("");
            }
            if (!reading.faults.isEmpty() && !update(document -> {})) {
                report(Kind.UNREADABLE, file, summary(reading.faults));
            }
            return reading.document;
        } catch (IOException e) {
            unread = true;
            report(Kind.UNREADABLE, file, e.toString());
            return parser.apply("");
        }
    }

    /** Returns false if the change should be tried again later. */
    public boolean update(Consumer<D> change) {
        try {
            return unread || tryUpdate(change);
        } catch (IOException e) {
            reportUnwritable(e.toString());
            return false;
        }
    }

    public void reportUnwritable(String cause) {
        report(Kind.UNWRITABLE, file, cause);
    }

    private boolean tryUpdate(Consumer<D> change) throws IOException {
        Path folder = Files.createDirectories(Objects.requireNonNull(file.getParent()));
        try (FileChannel lock = FileChannel.open(folder.resolve(".lock"), CREATE, WRITE)) {
            if (!acquire(lock)) {
                return false;
            }
            Reading<D> reading = parse();
            if (!isNewer(reading.document)) {
                change.accept(reading.document);
                write(reading.document.text().getBytes(UTF_8), reading.faults);
            }
            return true;
        }
    }

    /** Waiting would stall the game for as long as the other process is stopped. */
    private static boolean acquire(FileChannel lock) {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        } catch (IOException e) {
            // Some network folders have no locks, and writing is still atomic there.
            return true;
        }
    }

    private void write(byte[] content, List<String> faults) throws IOException {
        if (content.length > MAX_BYTES) {
            throw new IOException("it would be over 16 MiB");
        }
        try (AtomicFile draft = new AtomicFile(file)) {
            OutputStream out = draft.out();
            out.write(content);
            out.flush();
            if (faults.isEmpty()) {
                draft.publish();
            } else {
                report(Kind.DAMAGED, Objects.requireNonNullElse(draft.publishKeepingEarlier(), file), summary(faults));
            }
        }
    }

    private Reading<D> parse() throws IOException {
        if (!Files.exists(file)) {
            return new Reading<>(parser.apply(""), List.of());
        }
        if (Files.size(file) > MAX_BYTES) {
            return new Reading<>(parser.apply(""), List.of("it is over 16 MiB"));
        }
        try (BOMInputStream in = BOMInputStream.builder()
                .setPath(file)
                .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                .get()) {
            byte[] bytes = in.readAllBytes();
            Charset charset = Charset.forName(Objects.requireNonNullElse(in.getBOMCharsetName(), UTF_8.name()));
            String text = new String(bytes, charset);
            D document = parser.apply(text);
            List<String> faults = new ArrayList<>(document.faults());
            if (!Arrays.equals(text.getBytes(charset), bytes)) {
                faults.add(0, "it is not " + charset);
            }
            return new Reading<>(document, faults);
        }
    }

    private boolean isNewer(D document) {
        boolean newer = document.version() > Document.VERSION;
        if (newer) {
            report(Kind.NEWER, file, "its format is version " + document.version());
        }
        return newer;
    }

    private void report(Kind kind, Path where, String cause) {
        problems.accept(new Problem(kind, where.toString(), cause));
    }

    private static String summary(List<String> faults) {
        return faults.get(0) + (faults.size() > 1 ? ", and " + (faults.size() - 1) + " more" : "");
    }
}
