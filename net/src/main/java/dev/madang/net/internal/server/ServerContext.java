package dev.madang.net.internal.server;

import dev.madang.internal.engine.Engine;
import dev.madang.net.Authenticator;
import dev.madang.net.internal.wire.VersionCodec;

/** What all of a server's connections share. */
record ServerContext(
        Engine engine,
        NetActors netActors,
        SharedInputs sharedInputs,
        VersionCodec codec,
        SnapshotPacker packer,
        SessionTable sessions,
        Authenticator authenticator,
        RefusalLog refusals) {}
