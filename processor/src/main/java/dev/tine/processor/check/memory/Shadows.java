package dev.tine.processor.check.memory;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import org.jspecify.annotations.Nullable;

/** A weak identity table, so that the shadows of short-lived objects die with them. */
final class Shadows {
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Budget budget;
  private @Nullable Shadow[] buckets = new Shadow[16];
  private int size;

  Shadows(Budget budget) {
    this.budget = budget;
  }

  @Nullable Shadow find(Object target) {
    int hash = System.identityHashCode(target);
    Shadow each = buckets[bucket(hash)];
    while (each != null && !(each.hash == hash && each.refersTo(target))) {
      each = each.nextInBucket;
    }
    return each;
  }

  Shadow of(Object target) {
    Shadow known = find(target);
    if (known != null) {
      return known;
    }
    for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
      remove((Shadow) dead);
    }
    if (++size > buckets.length) {
      grow();
    }
    Shadow shadow = new Shadow(target, System.identityHashCode(target), collected);
    insert(shadow);
    return shadow;
  }

  private int bucket(int hash) {
    return hash & (buckets.length - 1);
  }

  private void insert(Shadow shadow) {
    shadow.nextInBucket = buckets[bucket(shadow.hash)];
    buckets[bucket(shadow.hash)] = shadow;
  }

  private void remove(Shadow dead) {
    budget.release(dead.places());
    size--;
    Shadow each = buckets[bucket(dead.hash)];
    if (each == dead) {
      buckets[bucket(dead.hash)] = dead.nextInBucket;
    }
    for (; each != null; each = each.nextInBucket) {
      if (each.nextInBucket == dead) {
        each.nextInBucket = dead.nextInBucket;
      }
    }
  }

  private void grow() {
    @Nullable Shadow[] old = buckets;
    buckets = new Shadow[2 * old.length];
    for (Shadow first : old) {
      for (Shadow each = first; each != null; ) {
        Shadow next = each.nextInBucket;
        insert(each);
        each = next;
      }
    }
  }
}
