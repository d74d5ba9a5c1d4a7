package dev.madang.testkit;

import java.util.List;

/** A reader of untrusted bytes, with the promise that it makes. */
interface FuzzTarget {
    /** Returns valid inputs, from which the fuzzer starts. */
    List<byte[]> seeds();

    /** Returns the reason that the input was refused with, or null if it was taken. Anything thrown is a finding. */
    String feed(byte[] input);

    static FuzzTarget named(String name) {
        return switch (name) {
            case "server" -> new PacketFuzz(true);
            case "client" -> new PacketFuzz(false);
            case "save" -> new SaveFuzz();
            case "replay" -> new ReplayFuzz();
            default -> throw new IllegalArgumentException(name + " is not server, client, save or replay");
        };
    }
}
