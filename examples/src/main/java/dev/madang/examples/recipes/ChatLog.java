package dev.madang.examples.recipes;

import dev.madang.state.Replicated;
import dev.madang.state.StateList;
import dev.madang.world.Service;

/** The last lines that were said in this level. They are state, so a player who joins late reads them too. */
final class ChatLog extends Service {
    record Line(String speaker, String text) {}

    static final int MAX_LINES = 6;

    @Replicated
    final StateList<Line> lines = new StateList<>();

    void append(Line line) {
        lines.add(line);
        if (lines.size() > MAX_LINES) {
            lines.remove(0);
        }
    }
}
