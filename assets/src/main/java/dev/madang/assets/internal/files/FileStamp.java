package dev.madang.assets.internal.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** Enough about a file to tell that it has changed. */
public record FileStamp(FileTime modified, long size) {
    private static final FileStamp MISSING = new FileStamp(FileTime.fromMillis(0), -1);

    public static FileStamp of(Path file) {
        try {
            BasicFileAttributes attributes = Files.readAttributes(file, BasicFileAttributes.class);
            return new FileStamp(attributes.lastModifiedTime(), attributes.size());
        } catch (IOException e) {
            return MISSING;
        }
    }
}
