package dev.madang.internal.storage;

/** Something that a sound file holds, and this build has no place for. Playback can do without it, and a save cannot. */
final class SchemaMismatch extends FileProblem {
    SchemaMismatch(String cause) {
        super(cause);
    }

    static SchemaMismatch unknown(String what) {
        return new SchemaMismatch("this build has no " + what + "; if it has a new name, mark it @Renamed");
    }
}
