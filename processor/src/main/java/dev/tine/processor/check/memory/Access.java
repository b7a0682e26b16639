package dev.tine.processor.check.memory;

import dev.tine.processor.check.order.Locks;
import dev.tine.processor.check.order.Order;
import dev.tine.processor.check.order.Relation;
import dev.tine.processor.check.order.Strand;
import org.jspecify.annotations.Nullable;

/**
 * An immutable list of the reads, or of the writes, that a later access to one place could race
 * with. Without locks and spawns it nearly always has one entry, which all the places that one line
 * touched in one strand share.
 */
final class Access {
  /** How many entries are kept for accesses that differ only in their locks. */
  private static final int LOCK_SETS = 8;

  final Strand strand;
  final String site;
  final @Nullable Access older;

  Access(Strand strand, String site, @Nullable Access older) {
    this.strand = strand;
    this.site = site;
    this.older = older;
  }

  /** The entry of the list that may run at the same time as this access, the current one. */
  @Nullable Access rivalIn(@Nullable Access list, Order order) {
    for (Access other = list; other != null; other = other.older) {
      if (order.relation(other.strand) != Relation.BEFORE
          && !Locks.exclude(other.strand.locks(), strand.locks())) {
        return other;
      }
    }
    return null;
  }

  /** The list once this access, the current one, has happened. */
  Access addedTo(@Nullable Access list, Order order) {
    if (list == null) {
      return this;
    }
    if (list.older == null && strand.locks() == null && list.strand.locks() == null) {
      Relation relation = order.relation(list.strand);
      if (relation != Relation.LOOSE) {
        return relation == Relation.BEFORE ? this : list;
      }
    }
    if (isImpliedBy(list, order)) {
      return list;
    }
    Access kept = withoutImplied(list, order, LOCK_SETS);
    return kept == null ? this : new Access(strand, site, kept);
  }

  /** Whether whatever races with this access later also races with an entry of the list. */
  private boolean isImpliedBy(Access list, Order order) {
    int siblings = 0;
    Access other = list;
    for (int seen = 0; other != null && seen < LOCK_SETS; seen++, other = other.older) {
      if (order.relation(other.strand) == Relation.SIBLING) {
        if (Locks.cover(strand.locks(), other.strand.locks())) {
          return true;
        }
        siblings++;
      }
    }
    return siblings == LOCK_SETS;
  }

  private @Nullable Access withoutImplied(@Nullable Access list, Order order, int budget) {
    if (list == null || budget == 0) {
      return list;
    }
    Access rest = withoutImplied(list.older, order, budget - 1);
    if (order.relation(list.strand) == Relation.BEFORE
        && (budget == 1 || Locks.cover(list.strand.locks(), strand.locks()))) {
      return rest;
    }
    return rest == list.older ? list : new Access(list.strand, list.site, rest);
  }
}
