package dev.tine.processor.check.memory;

import dev.tine.processor.check.order.Order;
import dev.tine.processor.check.order.Relation;
import dev.tine.processor.check.order.Strand;
import org.jspecify.annotations.Nullable;

/**
 * Objects that one call leaves for another: under a lock, in a volatile field or in a concurrent
 * collection. Whoever finds the object there comes after all that was done to it before. A call
 * that reaches it by another way does not, so nothing is forgotten until it has been found.
 */
public final class Handovers {
  private final Shadows shadows;

  Handovers(Shadows shadows) {
    this.shadows = shadows;
  }

  public void give(@Nullable Object value, Order order) {
    if (value != null && !Parts.isValue(value)) {
      shadows.of(value).giver = order.strand();
      order.tick();
    }
  }

  /** For what {@code computeIfAbsent} returns, which it may just have stored. */
  public void giveIfNew(@Nullable Object value, Order order) {
    Shadow shadow = value == null ? null : shadows.find(value);
    if (shadow == null || (shadow.giver == null && !shadow.handedOver)) {
      give(value, order);
    }
  }

  public void take(@Nullable Object value, Order order) {
    Shadow shadow = value == null ? null : shadows.find(value);
    Strand giver = shadow == null ? null : shadow.giver;
    if (giver != null && order.relation(giver) != Relation.BEFORE) {
      complete(value, giver.stamp());
    }
  }

  /** For a value that the next call may be passed unseen, as by {@code compute} of a map. */
  public void giveToAll(@Nullable Object value, Order order) {
    complete(value, order.strand().stamp());
    order.tick();
  }

  /** A part is excused only once, since it may be data that all calls share. */
  private void complete(@Nullable Object value, long stamp) {
    if (value == null || Parts.isValue(value)) {
      return;
    }
    Shadow whole = shadows.of(value);
    whole.giver = null;
    whole.handedOver = false;
    Parts.walk(
        value,
        part -> {
          Shadow shadow = shadows.of(part);
          if (shadow.handedOver) {
            return false;
          }
          shadow.handedOver = true;
          shadow.forgetUpTo(stamp);
          return true;
        });
  }
}
