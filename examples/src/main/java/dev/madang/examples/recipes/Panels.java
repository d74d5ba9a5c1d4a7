package dev.madang.examples.recipes;

import dev.madang.desktop.Anchor;
import dev.madang.desktop.Panel;
import dev.madang.desktop.Ui;
import dev.madang.world.Timer;
import dev.madang.world.World;

/** The game's UI. It reads the world, and asks the server for each change with a message. */
final class Panels {
    private final SaveSlot slot;
    private String draft = "";

    Panels(SaveSlot slot) {
        this.slot = slot;
    }

    void show(Ui ui, World world, Guest me) {
        Lobby lobby = world.first(Lobby.class);
        if (lobby != null) {
            ui.panel(Panel.at(Anchor.TOP).withTitle("Lobby"), () -> lobby(ui, lobby, me));
        } else {
            ui.panel(Panel.at(Anchor.BOTTOM_RIGHT).withTitle("Bag").withWidth(220), () -> inventory(ui, me));
        }
        if (world.hasAuthority() && (lobby == null || slot.exists())) {
            ui.panel(Panel.at(Anchor.TOP_RIGHT).withWidth(160), () -> saves(ui, world, lobby != null));
        }
        ui.panel(Panel.at(Anchor.BOTTOM_LEFT).withWidth(340), () -> chat(ui, world, me));
    }

    private static void lobby(Ui ui, Lobby lobby, Guest me) {
        for (Guest guest : lobby.players()) {
            ui.label(guest.name() + (guest.ready ? " is ready" : " is not ready"));
        }
        if (ui.button(me.ready ? "Not ready" : "Ready")) {
            me.send(new Guest.SetReady(!me.ready));
        }
        Timer countdown = lobby.countdown;
        if (countdown != null) {
            ui.label("Starting in " + (int) Math.ceil(countdown.secondsLeft(lobby.world())));
        }
    }

    private void chat(Ui ui, World world, Guest me) {
        for (ChatLog log : world.all(ChatLog.class)) {
            log.lines.forEach(line -> ui.label(line.speaker() + ": " + line.text()));
        }
        draft = ui.textField("", draft, Chat.MAX_LENGTH, "Say something");
        if (ui.submitted()) {
            me.send(new Chat.Say(draft));
            draft = "";
        }
    }

    private static void inventory(Ui ui, Guest me) {
        ui.label("E picks up and opens");
        me.inventory.counts.forEach((item, count) -> {
            if (ui.button("Drop " + item + " (" + count + ")")) {
                me.send(new Inventory.Drop(item));
            }
        });
    }

    private void saves(Ui ui, World world, boolean inLobby) {
        if (inLobby && ui.button("Continue")) {
            slot.load(world);
        }
        if (!inLobby && ui.button("Save")) {
            slot.save(world);
        }
        if (!slot.status().isEmpty()) {
            ui.label(slot.status());
        }
    }
}
