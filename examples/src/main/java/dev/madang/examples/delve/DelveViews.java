package dev.madang.examples.delve;

import static dev.madang.desktop.Directions.ARROWS;
import static dev.madang.desktop.Directions.LEFT_STICK;
import static dev.madang.desktop.Directions.RIGHT_STICK;
import static dev.madang.desktop.Directions.WASD;

import dev.madang.assets.tiled.TileMap;
import dev.madang.desktop.Action;
import dev.madang.desktop.Align;
import dev.madang.desktop.Axis2D;
import dev.madang.desktop.Canvas;
import dev.madang.desktop.Input;
import dev.madang.desktop.Key;
import dev.madang.desktop.Particles;
import dev.madang.desktop.Sound;
import dev.madang.desktop.TileView;
import dev.madang.desktop.Views2D;
import dev.madang.desktop.graphics.Blend;
import dev.madang.desktop.graphics.Shader2D;
import dev.madang.desktop.graphics.SpriteSheet;
import dev.madang.math.Color;
import dev.madang.math.Colors;
import dev.madang.math.Maths;
import dev.madang.math.Vec2;
import dev.madang.world.World;
import java.util.List;
import java.util.stream.IntStream;

/** How the dungeon looks and sounds, and which keys play it. Monsters need no view, since they have sprite components. */
final class DelveViews extends Views2D {
    private final Axis2D move = actions().axis2D("Move", WASD, LEFT_STICK);
    private final Axis2D aim = actions().axis2D("Aim", ARROWS, RIGHT_STICK);

    /** In the order of the skills' table. */
    private final List<Action> skills = List.of(
            actions().button("Pick", Key.MOUSE_RIGHT, Key.LEFT_TRIGGER),
            actions().button("Cleave", Key.MOUSE_LEFT, Key.RIGHT_TRIGGER),
            actions().button("Lance", Key.Q, Key.PAD_WEST),
            actions().button("Quake", Key.E, Key.PAD_SOUTH),
            actions().button("Mend", Key.R, Key.PAD_EAST));

    private final Action openPack = actions().button("Pack", Key.I, Key.PAD_NORTH);
    private final Action talk = actions().button("Chat", Key.T, Key.PAD_BACK);

    private final Art art = new Art(assets());
    private final TileView tiles = TileView.load(assets(), Tiles.SET);
    private final SpriteSheet creatures = SpriteSheet.load(asset("creatures.json"));
    private final Shader2D hurtShader = Shader2D.load(asset("hurt.glsl"));
    private final Sound swing = Sound.load(asset("dash.wav"));
    private final Sound hit = Sound.load(asset("hit.wav"));
    private final Sound hurt = Sound.load(asset("hurt.wav"));
    private final Sound pickup = Sound.load(asset("pickup.wav"));
    private final Sound arrival = Sound.load(asset("level.wav"));
    private final Particles rubble = new Particles()
            .setColor(Color.hex(0x857A99), Color.hex(0x4A4257))
            .setSize(0.2f, 0.05f)
            .setLife(0.2f, 0.5f)
            .setSpeed(1, 4)
            .setDrag(4);

    private final Hud hud = new Hud(ui(), art, skills);
    private final CampPanel campPanel = new CampPanel(ui());
    private final ChatPanel chat = new ChatPanel(ui(), art);
    private final PackPanel pack = new PackPanel(ui(), art);
    private Scenery scenery = new Scenery();
    private boolean aimsWithCursor = true;
    private float lastHealth;
    private float pain;

    DelveViews() {
        window().setTitle("Delve").setSize(1280, 720).setMultisampling(1);
        camera().setHeight(15).setPixelExact(16).setBackground(Colors.BLACK);
        ui().setStyle(art.style);
        menus().setContinue(() -> settings().folder().resolve("delve.save")).allowSaving();

        control(Hero.class, this::controls);
        onAppear(Cave.class, this::enter);
        onAppear(Flash.class, this::react);
        addUpright(Loot.class, this::loot);
        addUpright(Hero.class, this::hero);
        add(Flash.class, DelveViews::flash);
    }

    @Override
    protected void drawBelow(Canvas canvas, World world) {
        if (world.localPlayer() instanceof Delver me && me.pawn() instanceof Hero hero) {
            camera().setCenter(
                            world.first(Camp.class) != null
                                    ? Camp.FIRE
                                    : hero.transform().xy());
            feel(hero);
        }
        scenery.draw(canvas, world.rules(Cave.class), tiles, time());
    }

    @Override
    protected void drawAbove(Canvas canvas, World world) {
        Cave cave = world.rules(Cave.class);
        TileMap walls = cave.walls();
        rubble.update(canvas, deltaTime());
        if (walls != null) {
            scenery.darkness.draw(canvas, cave, walls, time());
        }
        for (Delver delver : cave.party()) {
            if (delver.pawn() instanceof Hero hero) {
                Vec2 at = hero.transform().xy();
                canvas.text(Art.colorOf(delver.number()), delver.name(), at.x(), at.y() + 0.95f, 0.36f, Align.CENTER);
            }
        }
        if (pain > 0) {
            canvas.applyShader(hurtShader.with("pain", pain));
        }
    }

    @Override
    protected void drawHud(Canvas canvas, World world) {
        if (world.localPlayer() instanceof Delver me && me.pawn() instanceof Hero hero) {
            Cave cave = world.rules(Cave.class);
            if (cave instanceof Dungeon dungeon) {
                hud.show(dungeon, me, hero, scenery.minimap);
            } else if (cave instanceof Camp camp) {
                campPanel.show(camp, me);
            }
            pack.show(me, hero, input().justPressed(openPack));
            chat.show(cave, me, input().justPressed(talk));
        }
    }

    private Controls controls(Input input, Hero hero) {
        Vec2 walk = input.value(move);
        Vec2 stick = input.value(aim);
        boolean hasStick = stick.length() > 0
                || input.gamepads().stream()
                        .anyMatch(pad -> input.gamepad(pad).value(move).length() > 0);
        aimsWithCursor = !hasStick && (aimsWithCursor || input.mouseMotion().length() > 0);
        Vec2 toward = aimsWithCursor ? input.cursor().minus(hero.transform().xy()) : stick.length() > 0 ? stick : walk;
        int held = IntStream.range(0, skills.size())
                .filter(i -> input.isHeld(skills.get(i)))
                .map(i -> 1 << i)
                .sum();
        return new Controls(walk, toward.normalized(), held);
    }

    private void enter(Cave cave) {
        scenery = new Scenery();
        if (cave instanceof Dungeon) {
            audio().play(arrival);
        }
    }

    private void feel(Hero me) {
        float health = me.abilities.get(Stats.HEALTH);
        pain = me.isDown() ? 1 : Math.max(0, pain - 2 * deltaTime());
        if (health < lastHealth) {
            pain = Math.max(pain, 0.45f);
            camera().shake(0.15f, 0.25f);
            audio().play(hurt);
        }
        lastHealth = health;
    }

    private void react(Flash flash) {
        Vec2 at = flash.transform().xy();
        switch (flash.kind) {
            case RUBBLE -> rubble.emit(at, 10);
            case DEATH -> scenery.stain(at);
            case SKILL, HIT, PICKUP -> {}
        }
        if (at.distanceTo(camera().center()) < Hero.SIGHT) {
            audio().play(
                            switch (flash.kind) {
                                case SKILL -> swing;
                                case RUBBLE, HIT, DEATH -> hit;
                                case PICKUP -> pickup;
                            });
        }
    }

    private void loot(Canvas canvas, Loot loot) {
        canvas.setOrder(-loot.transform().xy().y());
        canvas.sprite(art.icon(loot.stack.item().get().icon()), 0, 0.08f * Maths.sin(240 * time()), 0.75f, 0.75f);
    }

    private void hero(Canvas canvas, Hero hero) {
        if (hero.player() instanceof Delver delver) {
            Color color = Art.colorOf(delver.number());
            String pose = hero.isDown() ? "down" : hero.walking ? "walk" : "idle";
            canvas.setOrder(-hero.transform().xy().y());
            canvas.sprite(color, creatures.frame(pose, time()), 0, 0.2f, hero.aim.x() < 0 ? -1 : 1, 1);
        }
    }

    private static void flash(Canvas canvas, Flash flash) {
        float fade = 1 - flash.progress;
        canvas.setBlend(Blend.ADD);
        if (flash.skill != null) {
            Skill skill = flash.skill.get();
            float reach = skill.reach() * (1 - 0.5f * fade * fade);
            List<Vec2> edge = IntStream.rangeClosed(-12, 12)
                    .mapToObj(i -> Vec2.fromAngle(i * skill.spread() / 24).times(reach))
                    .toList();
            for (int i = 1; i < edge.size(); i++) {
                canvas.fillPolygon(
                        skill.color().withAlpha(0.25f * fade), List.of(Vec2.ZERO, edge.get(i - 1), edge.get(i)));
            }
            canvas.path(skill.color().withAlpha(fade), 0.12f, edge);
        } else if (flash.kind != Flash.Kind.RUBBLE) {
            Color color = flash.kind == Flash.Kind.PICKUP ? Art.GOLD : Colors.WHITE;
            canvas.fillStar(color.withAlpha(fade), 0.55f * fade, 0.15f * fade, 4);
        }
    }
}
