package dev.madang.engine;

import java.io.IOException;
import java.nio.file.Path;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.nio.file.attribute.UserPrincipal;
import java.util.EnumSet;
import java.util.List;

/** Permissions for a new file or folder that keep every other user out from the start. */
public final class OwnerOnly {
    private record AccessList(String name, List<AclEntry> value) implements FileAttribute<List<AclEntry>> {}

    private OwnerOnly() {}

    public static boolean isPosix(Path place) {
        return place.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Returns permissions such as {@code rw-------}, or on Windows an access list that names only this user. */
    public static FileAttribute<?> attribute(Path place, String posixPermissions) throws IOException {
        if (isPosix(place)) {
            return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(posixPermissions));
        }
        UserPrincipal user = place.getFileSystem()
                .getUserPrincipalLookupService()
                .lookupPrincipalByName(System.getProperty("user.name"));
        AclEntry everything = AclEntry.newBuilder()
                .setType(AclEntryType.ALLOW)
                .setPrincipal(user)
                .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                .build();
        return new AccessList("acl:acl", List.of(everything));
    }
}
