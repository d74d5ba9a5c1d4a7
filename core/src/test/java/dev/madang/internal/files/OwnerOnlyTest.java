package dev.madang.internal.files;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.jimfs.Configuration;
import com.google.common.jimfs.Jimfs;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on a disk in memory that has access lists, and whose files do not belong to the user's bare name. */
class OwnerOnlyTest {
    private static final Configuration WINDOWS = Configuration.windows().toBuilder()
            .setAttributeViews("basic", "owner", "acl")
            .setDefaultAttributeValue("owner:owner", "MINA\\mina")
            .build();

    @ParameterizedTest
    @ValueSource(strings = {"C:\\work", "C:\\work\\save.bin", "C:\\work\\not\\made\\yet", "relative.key"})
    void theAccessListNamesWhoeverOwnsNewFilesAndLeavesNothingBehind(String place) throws IOException {
        try (FileSystem disk = Jimfs.newFileSystem(WINDOWS)) {
            Path folder = disk.getPath("C:\\work");

            FileAttribute<?> access = OwnerOnly.attribute(disk.getPath(place), "rw-------");

            // Unlike Windows, this disk takes an access list only once the file exists.
            Path file = Files.setAttribute(Files.createFile(folder.resolve("new")), access.name(), access.value());
            assertThat(Files.getFileAttributeView(file, AclFileAttributeView.class)
                            .getAcl())
                    .extracting(AclEntry::principal)
                    .containsExactly(Files.getOwner(file));
            try (Stream<Path> files = Files.list(folder)) {
                assertThat(files.toList()).isEqualTo(List.of(file));
            }
        }
    }
}
