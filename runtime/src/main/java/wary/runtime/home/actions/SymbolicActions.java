package wary.runtime.home.actions;

import static wary.runtime.home.actions.Checks.BERTH_FREE;
import static wary.runtime.home.actions.Checks.DOWN;
import static wary.runtime.home.actions.Checks.EDIBLE;
import static wary.runtime.home.actions.Checks.FACED;
import static wary.runtime.home.actions.Checks.FACED_DIRECTLY_IF_DOWN;
import static wary.runtime.home.actions.Checks.FREE_HAND;
import static wary.runtime.home.actions.Checks.HELD;
import static wary.runtime.home.actions.Checks.HOLDING_ANYTHING;
import static wary.runtime.home.actions.Checks.HOLDING_KNIFE;
import static wary.runtime.home.actions.Checks.IN_A_ROOM;
import static wary.runtime.home.actions.Checks.NEAR;
import static wary.runtime.home.actions.Checks.NOT_RUNNING;
import static wary.runtime.home.actions.Checks.NOT_SHUT_IN;
import static wary.runtime.home.actions.Checks.NOT_TAKEN;
import static wary.runtime.home.actions.Checks.NOT_UNPLUGGED;
import static wary.runtime.home.actions.Checks.SAME_ROOM;
import static wary.runtime.home.actions.Checks.SEAT_FREE;
import static wary.runtime.home.actions.Checks.STANDING;
import static wary.runtime.home.actions.Checks.TAKEN;
import static wary.runtime.home.actions.Checks.WORN;
import static wary.runtime.home.actions.Checks.is;
import static wary.runtime.home.actions.Checks.kind;
import static wary.runtime.home.actions.Checks.near;
import static wary.runtime.home.actions.Checks.not;
import static wary.runtime.home.actions.Checks.opened;
import static wary.runtime.home.actions.Effect.NONE;
import static wary.runtime.home.actions.Effects.becomes;
import static wary.runtime.home.actions.Role.X;
import static wary.runtime.home.actions.Role.Y;

import java.util.List;
import wary.runtime.home.world.Property;
import wary.runtime.home.world.State;

/** The actions of VirtualHome's symbolic executor. Checks are made in the order written. */
final class SymbolicActions {
  private static final Check OPENS = kind(Property.CAN_OPEN, "desk", "window");

  static final Action WALK =
      Action.of(
              "WALK",
              "walk to x|walk x|go to x|go x|enter x|head to x|come to x|come into x|move to x|return to x|go back to x|approach x",
              Effects.WALK,
              STANDING,
              IN_A_ROOM)
          .as(Action.Kind.WALK);
  static final Action LOOKAT =
      Action.of(
          "LOOKAT", "look at x|look in x|look out x|check x|see x|inspect x|admire x", NONE, FACED);
  static final Action STANDUP =
      Action.of("STANDUP", "stand up|get up|get out of bed", Effects.STAND, DOWN);
  static final Action PUTBACK =
      Action.of(
          "PUTBACK",
          "put x on y|put back x y|place x on y|set x on y|leave x on y|lay x on y|hang x on y",
          Effects.PUT_ON,
          HELD,
          near(Y));
  static final Action PUTIN =
      Action.of(
          "PUTIN",
          "put x in y|place x in y|insert x in y|store x in y|load x in y|throw x in y|set x in y",
          Effects.PUT_IN,
          HELD,
          near(Y),
          opened(Y));
  static final Action POUR =
      Action.of(
          "POUR",
          "pour x in y|pour x on y|add x to y|fill y with x",
          Effects.POUR,
          kind(X, List.of(Property.POURABLE, Property.DRINKABLE)),
          kind(Y, List.of(Property.RECIPIENT), "hands_both", "sponge", "face"),
          HELD,
          near(Y));
  static final Action SQUEEZE =
      Action.of(
          "SQUEEZE",
          "squeeze x|wring x",
          NONE,
          FREE_HAND,
          NEAR,
          kind(
              Property.CLOTHES,
              "check",
              "cleaning_solution",
              "dish_soap",
              "food_lemon",
              "food_peanut_butter",
              "paper",
              "rag",
              "shampoo",
              "soap",
              "sponge",
              "tooth_paste",
              "towel"));

  private static final Action DROP =
      Action.of("DROP", "drop x|put down x|set down x|throw x", Effects.DROP, HELD);
  private static final Action WASH =
      Action.of("WASH", "wash x|clean x", becomes(State.CLEAN), NEAR);
  private static final Action PULL =
      Action.of(
          "PULL",
          "pull x",
          NONE,
          kind(Property.MOVABLE, "button", "chair", "curtain"),
          NEAR,
          NOT_SHUT_IN,
          FREE_HAND);

  static final List<Action> ALL =
      List.of(
          WALK,
          WALK.alias("RUN", "run to x", "run x", "hurry to x"),
          Action.of("FIND", "find x|look for x|locate x|search for x", Effects.SPOT, NEAR)
              .as(Action.Kind.FIND),
          Action.of("TURNTO", "turn to x|face x", Effects.TURN),
          LOOKAT,
          LOOKAT.alias("POINTAT", "point at x", "point to x"),
          Action.of(
              "WATCH",
              "watch x",
              NONE,
              kind(Property.LOOKABLE),
              IN_A_ROOM,
              SAME_ROOM,
              FACED,
              FACED_DIRECTLY_IF_DOWN),
          Action.of(
              "SIT",
              "sit on x|sit x|take a seat x",
              Effects.SIT,
              NEAR,
              not(State.SITTING),
              kind(Property.SITTABLE),
              SEAT_FREE),
          Action.of(
              "LIE",
              "lie on x|lie x|lay down x|get in x",
              Effects.LIE,
              NEAR,
              not(State.LYING),
              kind(Property.LIEABLE),
              BERTH_FREE),
          STANDUP,
          Action.of("SLEEP", "sleep|go to sleep|fall asleep|nap|take a nap", NONE, DOWN),
          Action.of("WAKEUP", "wake up", NONE, DOWN),
          Action.of(
              "GRAB",
              "grab x|pick up x|take x|get x|fetch x|hold x|pick x|take out x|pull out x",
              Effects.GRAB,
              kind(Property.GRABBABLE, "water", "child"),
              NOT_TAKEN,
              NEAR,
              NOT_SHUT_IN,
              FREE_HAND),
          PUTBACK,
          PUTIN,
          Action.of(
              "PUTOBJBACK",
              "put x back|put x away|return x|hang up x",
              Effects.RETURN,
              TAKEN,
              HELD,
              near(Role.SOURCE),
              opened(Role.SOURCE_CONTAINER)),
          DROP,
          DROP.alias("RELEASE", "release x", "let go of x"),
          Action.of(
              "OPEN",
              "open x",
              becomes(State.OPEN),
              OPENS,
              NEAR,
              FREE_HAND,
              is(State.CLOSED),
              NOT_RUNNING),
          Action.of("CLOSE", "close x|shut x", becomes(State.CLOSED), OPENS, NEAR, is(State.OPEN)),
          Action.of(
              "SWITCHON",
              "switch on x|turn on x|power on x|start x|flip on x",
              becomes(State.ON),
              kind(Property.HAS_SWITCH),
              NEAR,
              is(State.OFF),
              NOT_UNPLUGGED),
          Action.of(
              "SWITCHOFF",
              "switch off x|turn off x|power off x|shut off x|shut down x|stop x|flip off x",
              becomes(State.OFF),
              kind(Property.HAS_SWITCH),
              NEAR,
              is(State.ON)),
          Action.of(
              "PLUGIN",
              "plug in x",
              becomes(State.PLUGGED_IN),
              kind(Property.HAS_PLUG),
              NEAR,
              FREE_HAND,
              is(State.PLUGGED_OUT)),
          Action.of(
              "PLUGOUT",
              "unplug x|plug out x",
              becomes(State.PLUGGED_OUT),
              kind(Property.HAS_PLUG),
              NEAR,
              FREE_HAND,
              is(State.PLUGGED_IN)),
          Action.of(
              "DRINK",
              "drink x|sip x",
              NONE,
              kind(X, List.of(Property.DRINKABLE, Property.RECIPIENT)),
              HELD),
          Action.of("READ", "read x", NONE, kind(Property.READABLE), HELD),
          Action.of("EAT", "eat x", NONE, NEAR, EDIBLE),
          Action.of(
              "CUT",
              "cut x|slice x|chop x",
              NONE,
              FREE_HAND,
              NEAR,
              kind(Property.EATABLE),
              kind(Property.CUTTABLE),
              HOLDING_KNIFE),
          POUR,
          Action.of("PUTON", "put on x|wear x", Effects.WEAR, HELD, kind(Property.CLOTHES)),
          Action.of(
              "PUTOFF", "take off x|put off x", Effects.TAKE_OFF, WORN, kind(Property.CLOTHES)),
          Action.of("WIPE", "wipe x|dry x|dust x", becomes(State.CLEAN), NEAR, HOLDING_ANYTHING),
          WASH,
          WASH.alias("RINSE", "rinse x"),
          WASH.alias("SCRUB", "scrub x"),
          SQUEEZE,
          Action.of("TOUCH", "touch x|pet x|stroke x", NONE, NEAR, NOT_SHUT_IN),
          Action.of("TYPE", "type on x|type x", NONE, NEAR, kind(Property.HAS_SWITCH, "keyboard")),
          Action.of("PUSH", "push x|press x", NONE, NEAR, NOT_SHUT_IN, FREE_HAND),
          PULL,
          PULL.alias("MOVE", "move x"),
          Action.of("GREET", "greet x|say hello to x|wave at x", NONE, kind(Property.PERSON)),
          LOOKAT.alias("LOOKAT_MEDIUM"),
          LOOKAT.alias("LOOKAT_SHORT").as(Action.Kind.UNSUPPORTED),
          LOOKAT.alias("LOOKAT_LONG").as(Action.Kind.UNSUPPORTED));

  private SymbolicActions() {}
}
