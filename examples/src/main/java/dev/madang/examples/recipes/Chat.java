package dev.madang.examples.recipes;

import static dev.madang.state.Route.SERVER;

import dev.madang.state.Rpc;
import dev.madang.world.Component;
import dev.madang.world.Player;
import dev.madang.world.Timer;

/** Lets a player speak. The server adds the name, so nobody can speak as another. */
final class Chat extends Component {
    record Say(String text) {}

    static final int MAX_LENGTH = 120;

    private Timer pause = Timer.OVER;

    @Rpc(SERVER)
    void on(Say say) {
        String text = say.text().replaceAll("[\\p{Cc}\\p{Zl}\\p{Zp}]", " ").strip();
        if (actor() instanceof Player speaker
                && !text.isEmpty()
                && text.length() <= MAX_LENGTH
                && pause.isOver(world())) {
            pause = world().timer(0.5f);
            world().service(ChatLog.class).append(new ChatLog.Line(speaker.name(), text));
        }
    }
}
