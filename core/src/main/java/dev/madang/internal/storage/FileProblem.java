package dev.madang.internal.storage;

import dev.madang.UserError;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Why a file cannot be read or written. The message is a clause that follows the file's name. */
public class FileProblem extends RuntimeException {
    private static final int MAX_LENGTH = 600;

    public FileProblem(String cause) {
        super(cause, null, false, false);
    }

    public static FileProblem of(IOException e) {
        if (e instanceof NoSuchFileException) {
            return new FileProblem("there is no such file or folder");
        }
        if (e instanceof AccessDeniedException) {
            return new FileProblem("permission is denied");
        }
        String reason = e instanceof FileSystemException inFile ? inFile.getReason() : e.getMessage();
        return new FileProblem(reason != null ? reason : e.toString());
    }

    public static FileProblem damaged(String detail) {
        return new FileProblem("it is damaged (" + detail + "); use another copy");
    }

    public static void requireSound(boolean condition, String detailIfDamaged) {
        if (!condition) {
            throw damaged(detailIfDamaged);
        }
    }

    public static void requireAtMost(long amount, long limit, String units) {
        if (amount > limit) {
            throw new FileProblem("it goes beyond the limit of " + limit + " " + units);
        }
    }

    /** Returns a line such as "Cannot load a.save: it is empty". */
    public String line(String verb, Path file) {
        return plain("Cannot " + verb + " " + file + ": ") + plain(String.valueOf(getMessage()));
    }

    /** Makes text that quotes a file into one short line. */
    public static String plain(String text) {
        return UserError.oneLine(text.length() > MAX_LENGTH ? text.substring(0, MAX_LENGTH) + "..." : text);
    }
}
