package dev.madang.net.server;

import dev.madang.engine.Engine;
import dev.madang.net.Authenticator;
import dev.madang.net.wire.VersionCodec;

/** What all of a server's connections share. */
record Venue(
        Engine engine,
        Directory directory,
        VersionCodec codec,
        Seating seating,
        Authenticator authenticator,
        Refusals refusals) {}
