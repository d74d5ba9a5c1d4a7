package dev.madang.net.internal.client;

/** How well a client has predicted, over all its levels and connections. */
final class PredictionStats {
    /** How far this player's actors, and the others, were drawn from the truth. */
    final Distances ownErrors = new Distances();

    final Distances otherErrors = new Distances();

    long corrections;
    long wrongGuesses;
    long rollbacks;
    long rerunTicks;
    String lastCorrection = "";

    void add(SnapshotCheck check) {
        String correction = check.correction();
        if (correction != null) {
            corrections++;
            wrongGuesses += check.isNews() ? 0 : 1;
            lastCorrection = correction;
        }
    }
}
