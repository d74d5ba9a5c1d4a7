package dev.madang.assets.table;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.madang.assets.Assets;
import dev.madang.assets.Warnings;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;

/** A table's file in a folder of its own, which a test saves again as a designer would. */
final class EditedFile {
    final Assets assets;

    private final Path path;

    EditedFile(String name, String content) {
        this(name, content.getBytes(UTF_8));
    }

    EditedFile(String name, byte[] content) {
        try {
            Path folder = Files.createTempDirectory("table");
            folder.toFile().deleteOnExit();
            Files.write(folder.resolve("icon.png"), new byte[1]).toFile().deleteOnExit();
            Files.write(folder.resolve("other.png"), new byte[1]).toFile().deleteOnExit();
            path = Files.write(folder.resolve(name), content);
            path.toFile().deleteOnExit();
            assets = Assets.in(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    <R extends Record> Table<R> read(String name, Class<R> type) {
        return Table.read(name, type, assets.file(path.getFileName().toString()));
    }

    /** Returns the warnings. Two edits may fall within a tick of the file system's clock, so each is dated a second on. */
    List<String> save(String content) {
        try {
            long before = Files.getLastModifiedTime(path).toMillis();
            Files.setLastModifiedTime(Files.writeString(path, content), FileTime.fromMillis(before + 1000));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return Warnings.during(assets::reloadChanged);
    }
}
