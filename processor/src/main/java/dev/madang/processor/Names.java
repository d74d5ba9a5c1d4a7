package dev.madang.processor;

import com.palantir.javapoet.ClassName;
import java.util.List;
import java.util.regex.Pattern;

/** The engine's types, by name: core is compiled with this processor, so the processor cannot depend on it. */
final class Names {
    static final String ACTOR = "dev.madang.world.Actor";
    static final String COMPONENT = "dev.madang.world.Component";
    static final String PAWN = "dev.madang.world.Pawn";
    static final String PLAYER = "dev.madang.world.Player";
    static final String GAME_RULES = "dev.madang.world.GameRules";
    static final String PREFAB = "dev.madang.world.Prefab";
    static final String REF = "dev.madang.world.Ref";
    static final String NAME = "dev.madang.state.Name";
    static final String DEFINITION = "dev.madang.state.Definition";
    /** A type's annotations are printed after its package. */
    static final Pattern ASSET_TYPES = Pattern.compile(
            "\\bdev\\.madang\\.assets\\.(model\\.|table\\.)?(@\\S+ )*(Asset|Assets|AssetFile|Clips|Scenery|Table)\\b");

    static final String SUBSCRIBE = "dev.madang.state.Subscribe";
    static final String TIMER = "dev.madang.world.Timer";
    static final String STATE_LIST = "dev.madang.state.StateList";
    static final String STATE_MAP = "dev.madang.state.StateMap";

    static final String STATE_GRID = "dev.madang.state.StateGrid";
    static final String REPLICATED = "dev.madang.state.Replicated";
    static final String SERVER_ONLY = "dev.madang.state.ServerOnly";
    static final String CLIENT_LOCAL = "dev.madang.state.ClientLocal";
    static final String PREDICTED = "dev.madang.state.Predicted";
    static final String PREDICTED_BY_ALL = "dev.madang.state.PredictedByAll";
    static final String NEEDED_FOR = "dev.madang.internal.codec.NeededFor";
    static final String RENAMED = "dev.madang.state.Renamed";
    static final String SMOOTH = "dev.madang.state.Smooth";
    static final String NETWORKED = "dev.madang.state.Networked";
    static final String RPC = "dev.madang.state.Rpc";

    static final List<String> SMOOTH_TYPES = List.of(
            "float",
            "float[]",
            "dev.madang.math.Vec2",
            "dev.madang.math.Vec3",
            "dev.madang.math.Quat",
            "dev.madang.math.Color");

    static final ClassName AUDIENCE = ClassName.get("dev.madang.state", "Audience");
    static final ClassName ROUTE = ClassName.get("dev.madang.state", "Route");
    static final ClassName ARRAY_CODEC = codec("ArrayCodec");
    static final ClassName CALLBACK = codec("Callback");
    static final ClassName FIELD_ACCESS = codec("FieldAccess");
    static final ClassName FORMER_NAME = codec("FormerName");
    static final ClassName MESSAGE_HANDLER = codec("MessageHandler");
    static final ClassName NEEDED_USE = codec("NeededFor").nestedClass("Use");
    static final ClassName SUBSCRIPTION = codec("Subscription");
    static final ClassName PACKING = codec("Packing");
    static final ClassName STATE_CODEC = codec("StateCodec");
    static final ClassName STATE_FIELD = codec("StateField");
    static final ClassName STATE_READER = codec("StateReader");
    static final ClassName STATE_TYPE = codec("StateType");
    static final ClassName STATE_WRITER = codec("StateWriter");
    static final ClassName VALUE_CODEC = codec("ValueCodec");
    static final ClassName VALUE_CODECS = codec("ValueCodecs");

    private Names() {}

    private static ClassName codec(String simpleName) {
        return ClassName.get("dev.madang.internal.codec", simpleName);
    }
}
