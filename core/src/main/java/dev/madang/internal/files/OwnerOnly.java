package dev.madang.internal.files;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.GroupPrincipal;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.nio.file.attribute.UserPrincipalNotFoundException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** Permissions for a new file or folder that keep every other user out from the start. */
public final class OwnerOnly {
    private static final String PROBE_PREFIX = ".owner";

    private record AccessList(String name, List<AclEntry> value) implements FileAttribute<List<AclEntry>> {}

    private OwnerOnly() {}

    public static boolean isPosix(Path place) {
        return place.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /**
     * Returns permissions such as {@code rw-------}, or on Windows an access list that names only this user.
     *
     * @param place the new file or folder, or a folder that it goes in; it need not exist
     */
    public static FileAttribute<?> attribute(Path place, String posixPermissions) throws IOException {
        if (isPosix(place)) {
            return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(posixPermissions));
        }
        UserPrincipal owner = ownerOfNewFiles(place);
        List<AclEntry> entries = new ArrayList<>(List.of(everythingFor(owner)));
        if (owner instanceof GroupPrincipal) {
            // What a program run as administrator creates belongs to that group, and the next ordinary run must read
            // it.
            userByFullName(place).ifPresent(user -> entries.add(everythingFor(user)));
        }
        return new AccessList("acl:acl", List.copyOf(entries));
    }

    /** A user's bare name will not do: Windows finds the computer by it, where the two are named alike. */
    private static UserPrincipal ownerOfNewFiles(Path place) throws IOException {
        Path folder = place.toAbsolutePath();
        while (!Files.isDirectory(folder) && folder.getParent() != null) {
            folder = folder.getParent();
        }
        Path probe;
        try {
            probe = Files.createTempFile(folder, PROBE_PREFIX, null);
        } catch (AccessDeniedException e) {
            // The root of a drive takes new folders, but no files.
            probe = Files.createTempDirectory(folder, PROBE_PREFIX);
        }
        try {
            return Files.getOwner(probe);
        } finally {
            Files.deleteIfExists(probe);
        }
    }

    private static Optional<UserPrincipal> userByFullName(Path place) throws IOException {
        String domain = System.getenv("USERDOMAIN");
        if (domain == null) {
            return Optional.empty();
        }
        try {
            return Optional.of(place.getFileSystem()
                    .getUserPrincipalLookupService()
                    .lookupPrincipalByName(domain + "\\" + System.getProperty("user.name")));
        } catch (UserPrincipalNotFoundException e) {
            // A service's account may have no such name, and it never runs without the group.
            return Optional.empty();
        }
    }

    private static AclEntry everythingFor(UserPrincipal user) {
        return AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(user)
                .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                .build();
    }
}
