package dev.madang.storage;

/** Something that a sound file holds, and this build has no place for. Playback can do without it, and a save cannot. */
final class Misfit extends FileProblem {
    Misfit(String cause) {
        super(cause);
    }

    static Misfit unknown(String what) {
        return new Misfit("this build has no " + what + "; if it has a new name, mark it @Renamed");
    }
}
