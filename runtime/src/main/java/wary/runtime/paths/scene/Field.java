package wary.runtime.paths.scene;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import wary.runtime.paths.geometry.Moment;
import wary.runtime.paths.geometry.Stroke;
import wary.runtime.work.Budget;

/** A problem's obstacles, prepared for exact collision tests in continuous time. Immutable. */
public final class Field {
  /** Up to this many, trying each is faster than an index. */
  private static final int FEW = 16;

  private final List<Body> bodies = new ArrayList<>();
  private final Body[] unindexed;
  private final @Nullable BoxTree index;
  private final double size;

  public Field(List<Obstacle> obstacles, BigDecimal robotRadius) {
    List<Body> loose = new ArrayList<>();
    List<Body> indexed = new ArrayList<>();
    double largest = 0;
    for (Obstacle obstacle : obstacles) {
      Body body = new Body(bodies.size(), obstacle, robotRadius);
      bodies.add(body);
      largest = Math.max(largest, body.size);
      (obstacles.size() <= FEW || body.moves ? loose : indexed).add(body);
    }
    unindexed = loose.toArray(new Body[0]);
    index = indexed.isEmpty() ? null : new BoxTree(indexed);
    size = largest;
  }

  public List<Body> bodies() {
    return Collections.unmodifiableList(bodies);
  }

  /** The largest coordinate of any obstacle at time 0. */
  public double size() {
    return size;
  }

  /**
   * The earliest; of obstacles that are met at once, the first in the list. Null if there is none.
   */
  public @Nullable Contact firstContact(Move move) {
    return firstContact(move, Set.of());
  }

  /** With any but the obstacles of these names. */
  public @Nullable Contact firstContact(Move move, Set<String> ignored) {
    return new Query(move, false, ignored).run().first;
  }

  /** Pays for the edges that it has to look at. */
  public boolean isFree(Move move, Budget budget) {
    Query query = new Query(move, true, Set.of()).run();
    budget.spend(query.work);
    return query.first == null;
  }

  private final class Query {
    private final Move move;
    private final boolean anyContact;
    private final Stroke stroke;
    private final Set<String> ignored;
    private @Nullable Contact first;
    private int firstIndex;
    private long work;

    Query(Move move, boolean anyContact, Set<String> ignored) {
      this.ignored = ignored;
      this.move = move;
      this.anyContact = anyContact;
      Stroke bare = Stroke.of(move.from(), move.to(), 0);
      stroke =
          new Stroke(
              bare.x(), bare.y(), bare.toX(), bare.toY(), Stroke.ROUNDING * (bare.size() + size));
    }

    Query run() {
      for (Body body : unindexed) {
        test(body);
      }
      if (index != null && !isDone()) {
        int tried =
            index.along(
                stroke,
                body -> {
                  test(body);
                  return !isDone();
                });
        work += tried;
      }
      return this;
    }

    private boolean isDone() {
      return anyContact && first != null;
    }

    private void test(Body body) {
      work++;
      Stroke relative =
          !body.moves
              ? stroke
              : new Stroke(
                  stroke.x() - move.start() * body.velocityX,
                  stroke.y() - move.start() * body.velocityY,
                  stroke.toX() - move.end() * body.velocityX,
                  stroke.toY() - move.end() * body.velocityY,
                  stroke.slack()
                      + Stroke.ROUNDING
                          * move.end()
                          * (Math.abs(body.velocityX) + Math.abs(body.velocityY)));
      if (isDone() || relative.surelyMisses(body.box) || ignored.contains(body.obstacle.name())) {
        return;
      }
      work += body.xs.length + (body.reach > 0 ? 20 : 0);
      Moment moment = body.contact(move, relative, anyContact);
      int order = moment == null ? 1 : first == null ? -1 : moment.compare(first.fraction());
      if (moment != null && (order < 0 || (order == 0 && body.index < firstIndex))) {
        first = new Contact(move, body.obstacle, moment);
        firstIndex = body.index;
      }
    }
  }
}
